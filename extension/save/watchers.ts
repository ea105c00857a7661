// Reaches the user for one save: in the popup while that is open, and otherwise in a task tab.
import pTimeout from 'p-timeout';
import browser, { type Runtime } from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import { returnToPage, withLink } from '../messaging/page-link.ts';
import { type Link, linkOver } from '../messaging/port.ts';
import type { SaveRequest, SaveStatus, TabCapture } from '../messaging/save-result.ts';
import { openTask } from '../messaging/task.ts';
import { callOwnDocument } from './own-document.ts';
import { CLIPBOARD } from './permissions.ts';
import { Cancelled, type User } from './user.ts';
import type { WatcherApi } from './watch.ts';

const IS_FIREFOX = import.meta.env.MODE === 'firefox';
/** A task tab that has not connected by this time was closed while it loaded. */
const TAB_LOADING_MS = 60_000;

interface Watcher extends Link<WatcherApi> {
  isTab: boolean;
  isOpen: boolean;
}

/** The save that is being watched. */
export interface Watched {
  readonly id: string;
  readonly request: SaveRequest;
  onMoved(): void;
}

export class Watchers {
  readonly #save: Watched;
  #current: Watcher | undefined;
  #onArrival: (() => void) | undefined;

  constructor(save: Watched) {
    this.#save = save;
  }

  get hasTab(): boolean {
    return this.#current?.isTab ?? false;
  }

  get hasHadWindow(): boolean {
    return this.#current !== undefined;
  }

  /** Makes the popup or a task tab the one that watches. Any earlier one is told that the save has moved. */
  add(port: Runtime.Port, isTab: boolean): void {
    void this.end({ moved: true });
    // This listener comes before the link's, so that a call that fails is known to have lost its window.
    port.onDisconnect.addListener(() => {
      watcher.isOpen = false;
    });
    const watcher = { ...linkOver<WatcherApi>(port, uiMessage('saveCancelled')), isTab, isOpen: true };
    this.#current = watcher;
    this.#onArrival?.();
  }

  /** Waits for a window to connect, but no longer than this. */
  async arrival(milliseconds: number): Promise<void> {
    const arriving = new Promise<void>((resolve) => {
      this.#onArrival = resolve;
    });
    if (!this.#current?.isOpen) await pTimeout(arriving, { milliseconds, message: false });
  }

  /** Resolves to the capture that the window has, unless it has closed. */
  capture(): Promise<TabCapture | undefined> {
    return this.#ifOpen((watcher) => watcher.call('capture'));
  }

  /** Reports how the save ended, and resolves to whether a window has taken the report. */
  async end(status: SaveStatus): Promise<boolean> {
    const isTold = await this.#ifOpen(async (watcher) => {
      await watcher.call('end', status);
      watcher.isOpen = false;
      watcher.close();
      return true;
    });
    return isTold ?? false;
  }

  /** Hands the save over to a task tab, unless one has it. Throws `Cancelled` if that tab is closed. */
  async moveToTab(): Promise<void> {
    if (!this.hasTab) {
      await this.end({ moved: true });
      this.#save.onMoved();
      await Promise.all([this.arrival(TAB_LOADING_MS), openTask({ name: 'save', id: this.#save.id })]);
    }
    await this.#ifOpen((tab) => tab.call('takeOver', this.#save.request));
    if (!this.#current?.isOpen) throw new Cancelled();
  }

  readonly user: User = {
    ask: async (permissions, reason) =>
      (await browser.permissions.contains(permissions)) || this.#inTab((tab) => tab.call('ask', permissions, reason)),
    choose: async (question) => {
      const { answer } = await this.#inWindow(async (watcher) => ({ answer: await watcher.call('choose', question) }));
      if (!answer) throw new Cancelled();
      return answer;
    },
    showProgress: (done, total, mayStop) =>
      void this.#ifOpen((watcher) => watcher.call('showProgress', { done, total, mayStop })),
    hasStopped: async () => (await this.#ifOpen((watcher) => watcher.call('hasStopped'))) ?? true,
    copy: async (text) => {
      if (!(await this.#copy(text))) throw new CodedError('errorClipboard');
    },
    // In the article's own tab, a missing app would replace the article with an error page. Chromium prompts in a
    // new tab and then closes it. Firefox would leave that tab open, so a window of Pith's gets a frame.
    openApp: async (url) => {
      await (IS_FIREFOX ? this.#inWindow((watcher) => watcher.call('openApp', url).then(() => true)) : openBeside(url));
    },
    throwIfCancelled: () => {
      if (this.hasTab && !this.#current?.isOpen) throw new Cancelled();
    },
  };

  /** Without the clipboard permission, only a document with recent user input may copy. */
  async #copy(text: string): Promise<boolean> {
    if ((await this.#ifOpen((watcher) => watcher.call('copy', text))) || (await callOwnDocument('copy', text)))
      return true;
    const { tabIds, capture } = this.#save.request;
    // The page could read the note, so it helps only if the save began there and has nothing of another site's.
    if (!this.hasHadWindow && !capture?.fromFrames)
      return withLink(returnToPage(tabIds[0] as number), (page) => page.call('copy', text));
    return (await this.user.ask(CLIPBOARD, uiMessage('clipboardReason'))) && callOwnDocument('copy', text);
  }

  /** Resolves to undefined if no window is open, or if it closes before it answers. */
  async #ifOpen<Result>(work: (watcher: Watcher) => Promise<Result>): Promise<Result | undefined> {
    const watcher = this.#current;
    if (!watcher?.isOpen) return undefined;
    return work(watcher).catch((error: unknown) => (watcher.isOpen ? Promise.reject(error) : undefined));
  }

  async #inWindow<Result>(work: (watcher: Watcher) => Promise<Result>): Promise<Result> {
    return (await this.#ifOpen(work)) ?? this.#inTab(work);
  }

  async #inTab<Result>(work: (watcher: Watcher) => Promise<Result>): Promise<Result> {
    await this.moveToTab();
    const result = await this.#ifOpen(work);
    if (result === undefined) throw new Cancelled();
    return result;
  }
}

async function openBeside(url: string): Promise<void> {
  const [opener] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  const besideOpener = opener && { windowId: opener.windowId, index: opener.index + 1, openerTabId: opener.id };
  await browser.tabs.create({ url, ...besideOpener });
}
