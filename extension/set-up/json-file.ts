import { CodedError } from '../i18n/errors.ts';

/** Room for several times 100,000 marks. A browser cannot hold a much longer text. */
const MAX_IMPORT_MB = 500;

export async function readJsonFile(file: File): Promise<unknown> {
  if (file.size > MAX_IMPORT_MB * 1024 * 1024) throw new CodedError('importTooLarge', MAX_IMPORT_MB);
  const text = await file.text();
  try {
    return JSON.parse(text);
  } catch {
    throw new CodedError('importNotJson');
  }
}
