import * as v from 'valibot';
import { Secret } from '../../storage/access.ts';

/** `notebook` is an id. If `port` is empty, Joplin's usual ports are tried. */
export const SettingsSchema = v.object({
  notebook: v.string(),
  /** The notebook's path when Pith last saw it, so that the popup can show it without asking Joplin. */
  notebookPath: v.optional(v.array(v.string())),
  port: v.string(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULTS: Settings = { notebook: '', port: '' };

export const TOKEN = new Secret<string>('joplinToken');
