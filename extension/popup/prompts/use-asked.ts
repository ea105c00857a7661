import { useEffect } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { callBackground } from '../../messaging/background-api.ts';
import { type Asked, readAsked } from '../../prompts/asked.ts';
import type { Presenter } from '../presenter.ts';

/** A background that was stopped during a request gives no news of that. */
const CHECK_MS = 3000;

/** Follows what has been asked about a clip, and tells the presenter, so that the note is composed again. */
export function useAsked(presenter: Presenter, key: string): Asked | undefined {
  const { asked } = presenter.state;
  useEffect(() => {
    let isFollowed = true;
    const load = (): Promise<unknown> => readAsked(key).then((read) => isFollowed && presenter.showAsked(read));
    const onChanged = (changes: object): unknown => key in changes && load();
    browser.storage.session.onChanged.addListener(onChanged);
    void load();
    return () => {
      isFollowed = false;
      browser.storage.session.onChanged.removeListener(onChanged);
    };
  }, [presenter, key]);

  const isWaiting = asked?.request?.state === 'waiting';
  useEffect(() => {
    const timer = isWaiting ? setInterval(() => callBackground('checkPrompts', key), CHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isWaiting, key]);
  return asked;
}
