import type { MessageKey } from '../i18n/ui-message.ts';

/** Describes a destination for every context. The code that writes to it is in `extension/save/destinations`. */
export interface DestinationInfo {
  label: MessageKey;
  /** A label that is short enough for the popup's row of buttons. */
  button: MessageKey;
  /** Where a popup's save runs. Copying needs the popup's click, a slow save must outlive it, and a zip needs a tab. */
  runsIn: 'popup' | 'background' | 'task';
  /** True if the destination stores image files, and so can take images that exist only inside the page. */
  takesImages?: true;
  setUp?: 'folder' | 'joplin';
}

/** These keys must not change: they are stored, and the manifest's command names start with them. */
const INFO = {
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
} satisfies Record<string, DestinationInfo>;

export type DestinationName = keyof typeof INFO;

export const DESTINATIONS: Record<DestinationName, DestinationInfo> = INFO;
export const DESTINATION_NAMES = Object.keys(INFO) as DestinationName[];

/** Firefox cannot read a file, so it cannot append to one. */
export const AVAILABLE_DESTINATIONS = DESTINATION_NAMES.filter(
  (name) => name !== 'folder-append' || import.meta.env.MODE !== 'firefox',
);

/** These destinations always have a button, in the popup and in the bar. */
export const FIXED_DESTINATIONS: DestinationName[] = ['copy', 'download'];

export const MORE_DESTINATIONS = AVAILABLE_DESTINATIONS.filter((name) => !FIXED_DESTINATIONS.includes(name));

export interface Favourites {
  /** The destination of the main button. */
  main: DestinationName;
  /** The destination of the button beside Copy and Download. */
  other: DestinationName;
}

/** Prefers the template's destination, and then those in `recent`, which has the newest first. */
export function favouritesOf(recent: string[], template?: { destination?: DestinationName }): Favourites {
  const ranked = [template?.destination, ...recent] as DestinationName[];
  return {
    main: ranked.find((name) => AVAILABLE_DESTINATIONS.includes(name)) ?? 'copy',
    other: ranked.find((name) => MORE_DESTINATIONS.includes(name)) ?? 'folder',
  };
}
