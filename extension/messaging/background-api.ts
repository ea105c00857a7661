import browser from 'webextension-polyfill';
import type { Changed, MarkChange } from '../../src/marks/changes.ts';
import type { PageMark } from '../../src/marks/types.ts';
import type { PromptAnswer } from '../../src/prompts/answers.ts';
import type { LanguageModel } from '../../src/prompts/model.ts';
import type { PromptRequest } from '../../src/prompts/request.ts';
import type { Destination } from '../destinations/destination.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { ClipStore } from './clip-store.ts';
import type { FramePlace, FrameResult } from './frames.ts';
import type { Capture, RuleChange, SiteRule } from './page-api.ts';
import { createCaller } from './rpc.ts';
import type { SaveStatus } from './save-result.ts';
import type { ScriptName } from './scripts.ts';

/** The user's answer to a conflict between devices. */
export interface SyncChoice {
  name: string;
  /** The joined clocks of the other devices' versions that were shown. */
  shown: Record<string, number>;
  /** Without a value, this device's stays. */
  value?: string;
}

export interface SyncApi {
  /** Turns sync on or off for this device. */
  setSync(isOn: boolean): Promise<void>;
  /** Does nothing while sync is off. */
  syncNow(): Promise<void>;
  chooseSynced(choice: SyncChoice): Promise<void>;
  /** Hides the popup's line until there is a new problem. */
  dismissSync(): Promise<void>;
  deleteDamagedSync(): Promise<void>;
  /** Empties `storage.sync`. No device takes that for a deletion. */
  clearSync(): Promise<void>;
}

/** `key` is that of a clip's answers in session storage, where the results go. */
export interface PromptsApi {
  sendPrompts(key: string, model: LanguageModel, request: PromptRequest): void;
  cancelPrompts(key: string): void;
  /** Ends a request that is recorded as waiting, if the background was stopped during it. */
  checkPrompts(key: string): Promise<void> | undefined;
  editAnswer(key: string, prompt: string, answer: PromptAnswer): Promise<void>;
}

/** The background's methods for the extension's own pages, for work that must finish even if they close. */
export interface ApiForExtensionPages extends SyncApi, ClipStore, PromptsApi {
  /** Lists the destinations that lack nothing for a save. */
  readyDestinations(): Promise<Destination[]>;
  /** Adds a destination, or stores its new state. */
  keepDestination(destination: Destination): Promise<void>;
  removeDestination(destination: Destination): Promise<void>;
  /** Merges `change` into the stored settings. */
  changeSettings(change: object): Promise<void>;
  /** Sets whether marks show automatically on a host. The caller must ask for the host permission. */
  setMarkSite(host: string, isWanted: boolean): Promise<void>;
}

/** The background's methods for content scripts, which act only on the sender's own tab and site. */
export interface ApiForContentScripts {
  save(target: string, capture: Capture): Promise<SaveStatus>;
  /** Adds to the site's rule, and takes the `withdrawn` selectors out of it. */
  rememberSite(added: SiteRule, withdrawn: string[]): Promise<RuleChange>;
  undoRemember(change: RuleChange): Promise<void>;
  /** Returns the marks of every address with the same path. `error` names a record that could not be read. */
  readMarks(address: string): Promise<{ marks: PageMark[]; error?: UiMessage; isPrivate: boolean }>;
  /** Stores the changes, and returns all marks of the affected addresses. */
  changeMarks(changes: MarkChange[]): Promise<Changed>;
  /** Reads the tab's frames at these places, where the user has allowed their host. */
  readFrames(places: FramePlace[], images: boolean): Promise<FrameResult[]>;
  /** Inserts the style sheet that colours the marks. */
  styleMarks(): Promise<void>;
  /** Injects another of the extension's scripts into the sender's page. */
  inject(script: ScriptName): Promise<void>;
  /** Returns what `listEmulatedTracks` finds in the tab. The page can forge it. */
  emulatedTracks(): Promise<unknown>;
  pause(milliseconds: number): Promise<void>;
}

export const callBackground = createCaller<ApiForExtensionPages & ApiForContentScripts>((request) =>
  browser.runtime.sendMessage(request),
);
