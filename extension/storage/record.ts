import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { CodedError, messageOf } from '../i18n/errors.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';

export const FORMAT_VERSION = 1;

const Envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

export interface Loaded<T> {
  /** The stand-in, where the record is missing or at fault. */
  value: T;
  /** Why the record cannot be used. */
  fault?: Phrase;
}

/** One key of local storage, with a format version and a schema. A record at fault is never overwritten. */
export class StoredRecord<T> {
  readonly key: string;
  readonly #schema: v.GenericSchema<unknown, T>;
  readonly #standIn: T;

  constructor(key: string, schema: v.GenericSchema<unknown, T>, standIn: T) {
    this.key = key;
    this.#schema = schema;
    this.#standIn = standIn;
  }

  async read(): Promise<Loaded<T>> {
    return this.parse((await browser.storage.local.get(this.key))[this.key]);
  }

  parse(stored: unknown): Loaded<T> {
    if (stored === undefined) return { value: this.#standIn };
    const envelope = v.safeParse(Envelope, stored);
    if (envelope.success && envelope.output.version > FORMAT_VERSION) {
      return { value: this.#standIn, fault: phrase('storageNewer', this.key) };
    }
    const data = envelope.success ? v.safeParse(this.#schema, envelope.output.data) : envelope;
    return data.success
      ? { value: data.output as T }
      : { value: this.#standIn, fault: phrase('storageDamaged', this.key) };
  }

  /** The value, for a caller that is about to replace it. */
  async readSound(): Promise<T> {
    const { value, fault } = await this.read();
    if (fault) throw CodedError.of(fault);
    return value;
  }

  update<Next extends T>(change: (value: T) => Next): Promise<Next> {
    return withStorageLock(async () => {
      const next = change(await this.readSound());
      await writeRecords({ [this.key]: v.parse(this.#schema, next) });
      return next;
    });
  }

  remove(): Promise<void> {
    return removeRecords([this.key]);
  }
}

/** Storage has no transactions. This lock spans the worker and every page of the extension. */
export function withStorageLock<T>(work: () => Promise<T>): Promise<T> {
  return navigator.locks.request('storage', work);
}

/** Writes all of them or none. */
export async function writeRecords(values: Record<string, unknown>): Promise<void> {
  const records = Object.entries(values).map(([key, data]) => [key, { version: FORMAT_VERSION, data }]);
  try {
    await browser.storage.local.set(Object.fromEntries(records));
  } catch (error) {
    const message = messageOf(error);
    throw /quota/i.test(message) ? new CodedError('storageFull') : new CodedError('storageFailed', message);
  }
}

export function removeRecords(keys: string[]): Promise<void> {
  return withStorageLock(() => browser.storage.local.remove(keys));
}

export interface Listed<T> extends Loaded<T> {
  key: string;
  /** The key's ending. */
  name: string;
}

/** Reads a kind of record that is kept once for each site or page, and whose keys differ only in that ending. */
export async function listRecords<T>(
  recordOf: (name: string) => StoredRecord<T>,
  isWanted = (_name: string): boolean => true,
): Promise<Listed<T>[]> {
  const prefix = recordOf('').key;
  const keys = (await browser.storage.local.getKeys()).filter((key) => key.startsWith(prefix));
  return readRecords(recordOf, keys.map((key) => key.slice(prefix.length)).filter(isWanted));
}

export async function readRecords<T>(
  recordOf: (name: string) => StoredRecord<T>,
  names: string[],
): Promise<Listed<T>[]> {
  const stored = names.length > 0 ? await browser.storage.local.get(names.map((name) => recordOf(name).key)) : {};
  return names.map((name) => {
    const record = recordOf(name);
    return { key: record.key, name, ...record.parse(stored[record.key]) };
  });
}

/** Keeps the scripts in pages from reading storage, which has every site's comments. Only a newer Chrome can. */
export async function closeStorageToPages(): Promise<void> {
  const area = browser.storage.local as { setAccessLevel?(level: { accessLevel: string }): Promise<void> };
  await Promise.allSettled([area.setAccessLevel?.({ accessLevel: 'TRUSTED_CONTEXTS' })]);
}
