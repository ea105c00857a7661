import * as v from 'valibot';
import { FILE_DEFAULTS, FileSettingsSchema } from '../../save/files/settings.ts';
import { Secret } from '../../storage/access.ts';

export const SettingsSchema = v.object({
  ...FileSettingsSchema.entries,
  /** The address of a folder on the server. It ends in a slash, and has no password. */
  address: v.string(),
  user: v.string(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULTS: Settings = { ...FILE_DEFAULTS, address: '', user: '' };

/** The password goes only to the origin that it was typed for, even if an import changes the address. */
export const PASSWORD = new Secret<{ origin: string; password: string }>('webdavPassword');
