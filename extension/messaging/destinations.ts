import type { MessageKey } from '../i18n/phrase.ts';

/** What every context may know of a destination. How it delivers is in `extension/save/destinations`. */
export interface DestinationFacts {
  label: MessageKey;
  /** Short enough for the popup's row of buttons. */
  button: MessageKey;
  /** Where a save from the popup runs: the clipboard needs the click, a slow save must outlast it, a zip takes a tab. */
  runsIn: 'popup' | 'background' | 'task';
  /** Whether it keeps the images' files, and so can take those that exist only in the page. */
  takesImages?: true;
  setUp?: 'folder' | 'joplin';
}

/** The names are stored, and are the start of the manifest's commands. */
const FACTS = {
  copy: { label: 'copy', button: 'copy', runsIn: 'popup' },
  download: { label: 'download', button: 'download', runsIn: 'popup' },
  folder: { label: 'saveToFolder', button: 'saveToFolder', runsIn: 'background', takesImages: true, setUp: 'folder' },
  'folder-append': {
    label: 'folderAppend',
    button: 'folderAppendButton',
    runsIn: 'background',
    takesImages: true,
    setUp: 'folder',
  },
  joplin: { label: 'saveToJoplin', button: 'saveToJoplin', runsIn: 'background', takesImages: true, setUp: 'joplin' },
  'obsidian-new': { label: 'obsidianNew', button: 'obsidianNewButton', runsIn: 'popup' },
  'obsidian-append': { label: 'obsidianAppend', button: 'obsidianAppendButton', runsIn: 'popup' },
  'obsidian-daily': { label: 'obsidianDaily', button: 'obsidianDailyButton', runsIn: 'popup' },
  text: { label: 'copyText', button: 'copyTextButton', runsIn: 'popup' },
  images: { label: 'downloadImages', button: 'downloadImagesButton', runsIn: 'task', takesImages: true },
} satisfies Record<string, DestinationFacts>;

export type DestinationName = keyof typeof FACTS;

export const DESTINATIONS: Record<DestinationName, DestinationFacts> = FACTS;
export const DESTINATION_NAMES = Object.keys(FACTS) as DestinationName[];

/** Firefox can write a file, but cannot read one to add to it. */
export const OFFERED = DESTINATION_NAMES.filter(
  (name) => name !== 'folder-append' || import.meta.env.MODE !== 'firefox',
);

/** Those that always have a button, in the popup and in the bar. */
export const FIXED: DestinationName[] = ['copy', 'download'];

export const OTHERS = OFFERED.filter((name) => !FIXED.includes(name));
