import type { PageIdentity } from '../../src/identity/identity.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { SaveOutcome } from './save-result.ts';

/** Where a note is within its destination. */
export interface NoteLocation {
  /** The file or the notebook, as the user would look for it. */
  path?: string;
  /** The address that opens the note. */
  link?: string;
}

/** The history's record of one saved note. It has none of the note's text. */
export interface Clip extends NoteLocation {
  id: string;
  time: number;
  title: string;
  /** The name that the site gives itself. */
  site: string;
  /** The page's address without credentials. It is empty if it would be unsafe or useless as a link. */
  url: string;
  tags: string[];
  outcome: SaveOutcome;
  /** The destination's title at that time. It is empty for the clipboard and for downloads. */
  destination: string;
  /** A manual has none, since it is not one page. */
  page?: PageIdentity;
}

/** The clips that are stored under one key. */
export interface ClipRecord {
  key: string;
  clips: Clip[];
  /** An unreadable record has no clips, but the reason and its stored form. */
  error?: UiMessage;
  stored?: unknown;
}

export interface ClipStore {
  /** Without `keys`, it reads every record. */
  readClips(keys?: string[]): Promise<ClipRecord[]>;
  countClipRecords(): Promise<number>;
  /** Stores all of the clips or none. Of two that differ only in their time, the later one stays. */
  addClips(clips: Clip[]): Promise<void>;
  removeClip(clip: Clip): Promise<void>;
  removeClipRecord(key: string): Promise<void>;
  /** Deletes every clip, including the older ones that are only hashes. */
  clearHistory(): Promise<void>;
}
