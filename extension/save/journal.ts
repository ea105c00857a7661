// Records the saves that are under way, so that a background that was stopped can deal with them when it starts again.
import { createStore, del, entries, set } from 'idb-keyval';
import browser from 'webextension-polyfill';
import type { Destination } from '../destinations/destination.ts';
import type { SaveRequest, SaveResult } from '../messaging/save-result.ts';
import type { SavedPage } from './record-save.ts';

/** A commit that is under way. */
export interface Commit {
  destination: Destination;
  trace: unknown;
  fileName: string;
  /** What to report and to record if the note turns out to be whole. */
  result: SaveResult;
  pages: (SavedPage & { tabId: number })[];
}

export interface Unfinished {
  id: string;
  /** This is absent if the browser itself was closed. */
  request?: SaveRequest;
  commit?: Commit;
}

/** A commit is kept on disk, so that it is undone even after a crash. A request has the note, and stays in memory. */
const commits = createStore('saves', 'commits');
const KEY = /^(request|commit):(.*)$/;

export class Journal {
  readonly #id: string;

  constructor(id: string) {
    this.#id = id;
  }

  /** If a capture exceeds the quota, the earlier request stays, and the tab is read again when it is needed. */
  async hold(request: SaveRequest): Promise<void> {
    await this.#remember('request', request).catch(() => {});
  }

  log(commit: Commit): Promise<void> {
    const isPrivate = commit.pages.some((page) => page.isPrivate);
    return isPrivate ? this.#remember('commit', commit) : set(this.#id, commit, commits);
  }

  async clearLog(): Promise<void> {
    await Promise.all([browser.storage.session.remove(`commit:${this.#id}`), del(this.#id, commits)]);
  }

  async close(): Promise<void> {
    await browser.storage.session.remove(`request:${this.#id}`);
    await this.clearLog();
  }

  /** The value is stored as JSON, since Chromium would silently cut off a deeply nested document. */
  #remember(part: 'request' | 'commit', value: object): Promise<void> {
    return browser.storage.session.set({ [`${part}:${this.#id}`]: JSON.stringify(value) });
  }
}

export async function unfinishedSaves(): Promise<Unfinished[]> {
  const [inMemory, onDisk] = await Promise.all([browser.storage.session.get(), entries<string, Commit>(commits)]);
  const saves = new Map<string, Unfinished>(onDisk.map(([id, commit]) => [id, { id, commit }]));
  for (const [key, json] of Object.entries(inMemory)) {
    const [, part, id] = KEY.exec(key) ?? [];
    if (part && id) saves.set(id, { id, ...saves.get(id), [part]: JSON.parse(json as string) });
  }
  return [...saves.values()];
}
