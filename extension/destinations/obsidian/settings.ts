import * as v from 'valibot';

export const SettingsSchema = v.object({
  vault: v.string(),
  /** The folder and the note to append to are path patterns. */
  folder: v.string(),
  appendTo: v.string(),
  mayUseClipboard: v.optional(v.boolean()),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULTS: Settings = { vault: '', folder: '', appendTo: '' };
