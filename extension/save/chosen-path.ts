// Keeps the paths that the user types for a clip. A draft stays in its page, which must not be able to choose where a
// note goes, so it has only a key to session storage.
import browser from 'webextension-polyfill';
import { pathOf } from '../../src/note/path.ts';
import type { Draft } from '../messaging/draft.ts';
import { addRecentPath } from '../storage/recent-paths.ts';

const PREFIX = 'path:';

/** Gives the path as it was typed, or nothing if the user has left it alone. */
export async function typedPath({ paths }: Draft, targetName = ''): Promise<string | undefined> {
  if (!paths?.[targetName]) return undefined;
  const key = PREFIX + paths[targetName];
  return (await browser.storage.session.get(key))[key] as string | undefined;
}

export function keepTypedPath(key: string, typed: string): Promise<void> {
  return browser.storage.session.set({ [PREFIX + key]: typed });
}

export async function chosenPath(draft: Draft, targetName?: string): Promise<string[] | undefined> {
  const typed = await typedPath(draft, targetName);
  return typed === undefined ? undefined : pathOf([typed]);
}

/** Adds the path of a save that has succeeded to the suggestions. */
export async function rememberPath(draft: Draft, targetName: string): Promise<void> {
  const path = await chosenPath(draft, targetName);
  if (path?.length) await addRecentPath(targetName, path.join('/'));
}
