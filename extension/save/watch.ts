// The background runs each save. The popup or a task tab watches it over a port, and does what needs a window.
import browser, { type Permissions } from 'webextension-polyfill';
import { type MessageKey, type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { answerOn } from '../messaging/port.ts';
import { answer } from '../messaging/rpc.ts';
import type { Question, SaveRequest, SaveStatus, TabCapture } from '../messaging/save-result.ts';
import { copyText } from './clipboard.ts';

/** This is sent as the port's name, so the background can save even if the popup closes at once. */
export interface SavePortInfo {
  id: string;
  isTab: boolean;
  /** Without a request, the port joins the save that has this id. */
  request?: Omit<SaveRequest, 'capture'>;
}

export interface Progress {
  done: number;
  total: number;
  /** Whether the user can end this step early, and keep what it has. */
  mayStop?: boolean;
}

/** A question that waits for the user, who cancels the save by giving no answer. */
export interface OpenQuestion {
  question: Question;
  answer(given: MessageKey | undefined): void;
}

/** What a window shows of a save. Only a task tab is given a request, or asked for a permission. */
export interface SaveView {
  /** Without a capture, the background reads the tab. */
  capture(): Promise<TabCapture | undefined>;
  showProgress(progress: Progress): void;
  /** Resolves to nothing if the user cancels the save. */
  choose(question: Question): Promise<MessageKey | undefined>;
  /** Keeps the request, so that the note is at hand for another try. */
  takeOver?(request: SaveRequest): void;
  hasStopped?(): boolean;
  ask?(permissions: Permissions.Permissions, reason: UiMessage): Promise<boolean>;
}

export interface WatcherApi extends Required<SaveView> {
  /** Returns false if the browser refuses. */
  copy(text: string): Promise<boolean>;
  openApp(url: string): void;
  end(status: SaveStatus): void;
}

/** A background that is stopped this often during one save is given up on. */
const MAX_CONNECTIONS = 3;

/** Starts or joins a save, and resolves to how it ended. */
export async function watchSave({ request, ...info }: SavePortInfo, view: SaveView): Promise<SaveStatus> {
  // Connecting again starts a background that was stopped, which then finds out what became of the save.
  for (let count = 0; count < MAX_CONNECTIONS; count++) {
    const status = await connect(count === 0 ? { ...info, request } : info, view);
    if (status) return status;
  }
  return { error: uiMessage('errorInterrupted') };
}

function connect(info: SavePortInfo, view: SaveView): Promise<SaveStatus | undefined> {
  return new Promise((end) => {
    const port = browser.runtime.connect({ name: JSON.stringify(info) });
    const closing = new AbortController();
    answerOn(port, (request) => answer({ ...view, copy, openApp, end } as WatcherApi, request), closing.signal);
    port.onDisconnect.addListener(() => {
      closing.abort();
      end(undefined);
    });
  });
}

function copy(text: string): Promise<boolean> {
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => copyText(text),
  );
}

function openApp(url: string): void {
  document.body.append(Object.assign(document.createElement('iframe'), { hidden: true, src: url }));
}
