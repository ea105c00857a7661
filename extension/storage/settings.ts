import * as v from 'valibot';
import { DEFAULT_STYLE } from '../../src/markdown/types.ts';
import { DEFAULT_METHOD, DEFAULT_THRESHOLD, METHODS } from '../../src/score/types.ts';
import { migrateSettings, SETTINGS_KEY } from './migrate.ts';
import { StoredRecord } from './record.ts';

export const SCORE_FIELDS = {
  method: v.picklist(METHODS),
  threshold: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
};

const StoredSettings = v.object({
  ...SCORE_FIELDS,
  style: v.object({
    bullet: v.picklist(['-', '*', '+']),
    emphasis: v.picklist(['*', '_']),
    links: v.picklist(['inline', 'reference', 'none']),
    images: v.boolean(),
  }),
  obsidian: v.object({
    vault: v.string(),
    folder: v.string(),
    appendTo: v.string(),
    mayUseClipboard: v.optional(v.boolean()),
  }),
  /** Patterns for paths within the chosen folder. */
  folder: v.optional(v.object({ notes: v.string(), images: v.string(), appendTo: v.string() })),
  /** `notebook` is an id. If `port` is empty, Joplin's usual ports are tried. */
  joplin: v.optional(v.object({ notebook: v.string(), port: v.string() })),
  /** Whether to leave out text that repeats across a site. */
  siteTemplate: v.boolean(),
  history: v.boolean(),
});

export const SettingsSchema = v.pipe(
  StoredSettings,
  v.transform(migrateSettings<v.InferOutput<typeof StoredSettings>>),
);

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  method: DEFAULT_METHOD,
  threshold: DEFAULT_THRESHOLD,
  style: DEFAULT_STYLE,
  obsidian: { vault: '', folder: '', appendTo: '' },
  dropRepeats: false,
  history: true,
};

export type FolderSettings = NonNullable<Settings['folder']>;
export type JoplinSettings = NonNullable<Settings['joplin']>;

export const DEFAULT_FOLDER: FolderSettings = { notes: 'Clippings', images: './images', appendTo: 'Inbox' };
export const DEFAULT_JOPLIN: JoplinSettings = { notebook: '', port: '' };

export const settingsRecord = new StoredRecord(SETTINGS_KEY, SettingsSchema, DEFAULT_SETTINGS);
