import browser from 'webextension-polyfill';
import { type Listed, listRecords, type StoredRecord } from './record.ts';

/**
 * Lists a kind of record again and again, and reads only those that have changed since the last time. Marks can run to
 * a hundred megabytes. Call it before adding a listener that asks for the list, so that it hears of a change first.
 */
export function followRecords<T>(recordOf: (name: string) => StoredRecord<T>): () => Promise<Listed<T>[]> {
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
