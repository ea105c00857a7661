import { CodedError } from '../i18n/errors.ts';

/** Room for a backup of a storage that is full of marks. */
const MAX_IMPORT_MB = 50;

export async function readJsonFile(file: File): Promise<unknown> {
  if (file.size > MAX_IMPORT_MB * 1024 * 1024) throw new CodedError('importTooLarge', MAX_IMPORT_MB);
  const text = await file.text();
  try {
    return JSON.parse(text);
  } catch {
    throw new CodedError('importNotJson');
  }
}
