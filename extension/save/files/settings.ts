import * as v from 'valibot';

/** The settings of every destination that stores files. */
export const FileSettingsSchema = v.object({
  /** The first three are patterns for paths within the folder. */
  notes: v.string(),
  images: v.string(),
  appendTo: v.string(),
  /** The app that opens the notes. If it is absent, Pith looks for each app's own subfolder. */
  app: v.optional(v.picklist(['obsidian', 'logseq', 'other'])),
});

export type FileSettings = v.InferOutput<typeof FileSettingsSchema>;

export const FILE_DEFAULTS: FileSettings = { notes: 'Clippings', images: './images', appendTo: 'Inbox' };

/** A folder that cannot be read may be a vault, in which a page's code must not run. */
export const ASSUMED_APP = 'obsidian';

/** Logseq keeps pages and images apart, under these names. Paths that the user has set stay. */
export function pathsForLogseq({ notes, images, appendTo }: FileSettings): Partial<FileSettings> {
  const isDefault =
    notes === FILE_DEFAULTS.notes && images === FILE_DEFAULTS.images && appendTo === FILE_DEFAULTS.appendTo;
  return isDefault ? { notes: 'pages', images: 'assets', appendTo: 'pages/Inbox' } : {};
}
