import browser from 'webextension-polyfill';
import { findTarget } from '../destinations/targets.ts';
import { CodedError } from '../i18n/errors.ts';
import type { ReaderCommand } from '../messaging/reader.ts';
import { currentFavourites, saveTo } from '../popup/saving.ts';
import type { ReaderPresenter } from './reader-presenter.ts';

/** Lets Pith's shortcuts and its context menu act on the article, although the tab is not the page's. */
export function listenForCommands(presenter: ReaderPresenter): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) => {
    // The page's scripts send their requests for the background to every page of the extension.
    const isCommand = !sender.tab && 'picture' in (message as object);
    return isCommand ? presenter.run(() => run(presenter, message as ReaderCommand)) : undefined;
  });
}

async function run(presenter: ReaderPresenter, { name, picture }: ReaderCommand): Promise<unknown> {
  if (name === 'highlight-selection') return (await presenter.marks.marker()).api.markSelection();
  if (name === 'highlight-picture') return (await presenter.marks.marker()).api.markPicture(picture);
  if (name === 'read-page') return presenter.showPage();
  const target =
    name === 'save-page'
      ? currentFavourites(presenter).main
      : findTarget(/^(.*)-page$/.exec(name)?.[1], presenter.state.settings.destinations);
  if (!target) throw new CodedError('errorNotInReader');
  return saveTo(presenter, target);
}
