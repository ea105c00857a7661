import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { CodedError, rawMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { toStored } from './migrate.ts';

export const FORMAT_VERSION = 1;

const Envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

export interface Loaded<T> {
  /** The value is the fallback if the record is missing or unreadable. */
  value: T;
  /** The reason why the record is unreadable. */
  error?: UiMessage;
}

/** One key of local storage, with a format version and a schema. An unreadable record is never overwritten. */
export class StoredRecord<T> {
  readonly key: string;
  readonly #schema: v.GenericSchema<unknown, T>;
  readonly #fallback: T;

  constructor(key: string, schema: v.GenericSchema<unknown, T>, fallback: T) {
    this.key = key;
    this.#schema = schema;
    this.#fallback = fallback;
  }

  async read(): Promise<Loaded<T>> {
    return this.parse((await browser.storage.local.get(this.key))[this.key]);
  }

  parse(stored: unknown): Loaded<T> {
    if (stored === undefined) return { value: this.#fallback };
    const envelope = v.safeParse(Envelope, stored);
    if (envelope.success && envelope.output.version > FORMAT_VERSION) {
      return { value: this.#fallback, error: uiMessage('storageNewer', this.key) };
    }
    const data = envelope.success ? v.safeParse(this.#schema, envelope.output.data) : envelope;
    return data.success
      ? { value: data.output as T }
      : { value: this.#fallback, error: uiMessage('storageDamaged', this.key) };
  }

  /** Throws if the record is unreadable. Use this before replacing the value. */
  async readOrThrow(): Promise<T> {
    const { value, error } = await this.read();
    if (error) throw CodedError.of(error);
    return value;
  }

  update<Next extends T>(change: (value: T) => Next): Promise<Next> {
    return withStorageLock(async () => {
      const next = change(await this.readOrThrow());
      await writeRecords({ [this.key]: v.parse(this.#schema, toStored(this.key, next)) });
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

/** Writes all of the records or none. */
export async function writeRecords(values: Record<string, unknown>): Promise<void> {
  const wrap = (key: string, value: unknown): object => ({ version: FORMAT_VERSION, data: toStored(key, value) });
  const records = Object.entries(values).map(([key, value]) => [key, wrap(key, value)]);
  try {
    await browser.storage.local.set(Object.fromEntries(records));
  } catch (error) {
    throw writeFailure(error);
  }
}

export function writeFailure(error: unknown): CodedError {
  const reason = rawMessageOf(error) || String(error);
  return /quota/i.test(reason) ? new CodedError('storageFull') : new CodedError('storageFailed', reason);
}

export function removeRecords(keys: string[]): Promise<void> {
  return withStorageLock(() => browser.storage.local.remove(keys));
}

export interface Listed<T> extends Loaded<T> {
  key: string;
  /** The part of the key after its prefix: a site or an address. */
  name: string;
}

/** Reads all records of a kind that is stored once for each site or page, under a common key prefix. */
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

/** Keeps content scripts from reading storage, which has every site's comments. Only newer Chromes support this. */
export async function closeStorageToPages(): Promise<void> {
  const { local, sync } = browser.storage;
  const areas = [local, sync] as { setAccessLevel?(level: { accessLevel: string }): Promise<void> }[];
  await Promise.allSettled(areas.map((area) => area.setAccessLevel?.({ accessLevel: 'TRUSTED_CONTEXTS' })));
}

/**
 * Returns a cached `listRecords` that parses only changed records, since marks can reach a hundred megabytes. Call it
 * before adding a storage listener that uses the list, so that the cache is updated first.
 */
export function watchRecords<T>(recordOf: (name: string) => StoredRecord<T>): () => Promise<Listed<T>[]> {
  const prefix = recordOf('').key;
  let listing: Promise<Listed<T>[]> | undefined;
  browser.storage.onChanged.addListener((changes) => {
    const keys = Object.keys(changes).filter((key) => key.startsWith(prefix));
    if (keys.length === 0) return;
    listing = listing?.then((records) => [
      ...records.filter(({ key }) => !(key in changes)),
      ...keys.flatMap((key) => {
        const [name, stored] = [key.slice(prefix.length), changes[key]?.newValue];
        return stored === undefined ? [] : { key, name, ...recordOf(name).parse(stored) };
      }),
    ]);
  });
  return () => {
    listing ??= listRecords(recordOf);
    return listing;
  };
}
