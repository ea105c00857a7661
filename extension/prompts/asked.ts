// Keeps a clip's answers in session storage, where every window and save finds them and no page can read them.
import browser from 'webextension-polyfill';
import type { PromptAnswers } from '../../src/prompts/answers.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { TabCapture } from '../messaging/save-result.ts';

/** What a language model has been asked about one clip, and what came of it. */
export interface Asked {
  /** These may have been edited by the user. */
  answers: PromptAnswers;
  /** Every prompt that has been sent. None of them is sent again unless the user asks. */
  sent: string[];
  /** The latest request. */
  request?: {
    host: string;
    state: 'waiting' | 'answered' | 'cancelled' | 'failed';
    /** Why the request failed, or what its answers do not cover. */
    warnings: UiMessage[];
  };
}

const PREFIX = 'answers:';
const MAX_CLIPS = 200;

/** A page makes up its own `sourceId`, so the tab is part of the key. */
export function askedKey({ sourceId, tabId }: Pick<TabCapture, 'sourceId' | 'tabId'>): string {
  return `${PREFIX}${sourceId}:${tabId}`;
}

export async function readAsked(key: string): Promise<Asked> {
  return ((await browser.storage.session.get(key))[key] as Asked | undefined) ?? { answers: {}, sent: [] };
}

export function updateAsked(key: string, change: (asked: Asked) => Partial<Asked>): Promise<void> {
  return navigator.locks.request(key, async () => {
    const asked = await readAsked(key);
    await browser.storage.session.set({ [key]: { ...asked, ...change(asked) } });
  });
}

/** A `sourceId` starts with its time, so the keys sort by age. */
export async function forgetOldest(): Promise<void> {
  const keys = (await browser.storage.session.getKeys()).filter((key) => key.startsWith(PREFIX));
  await browser.storage.session.remove(keys.sort().slice(0, -MAX_CLIPS));
}

export function unanswered(prompts: string[], answers: PromptAnswers = {}): string[] {
  return prompts.filter((prompt) => !Object.hasOwn(answers, prompt));
}
