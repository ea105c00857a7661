// Reads and writes this device's side of sync. The caller must hold the storage lock from the read to the write.
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import { listRecords, StoredRecord, writeRecords } from '../storage/record.ts';
import { settingsRecord } from '../storage/settings.ts';
import { siteRecord } from '../storage/sites.ts';
import { type Template, templatesRecord } from '../storage/templates.ts';
import { DEFAULT_ITEMS, itemsOf, type Records, splitName, toJson, withItem } from './items.ts';
import { ABSENT, type Item, ItemSchema, placeOf } from './merge.ts';

/** Other devices' versions are kept here too, so that a conflict outlasts an emptied `storage.sync`. */
export const itemsRecord = new StoredRecord<Record<string, Item>>('syncItems', v.record(v.string(), ItemSchema), {});

export interface Local {
  records: Records;
  /** The items as they are stored, and as the merge should take them. */
  stored: Record<string, Item>;
  known: Map<string, Item>;
  /** The keys of the records that are damaged or newer. */
  unreadable: string[];
}

export function isSynced(key: string): boolean {
  return [settingsRecord.key, templatesRecord.key].includes(key) || key.startsWith(siteRecord('').key);
}

export function recordKeyOf(name: string): string {
  const [kind, id] = splitName(name);
  return kind === 'site' ? siteRecord(id).key : kind === 'template' ? templatesRecord.key : settingsRecord.key;
}

export async function readLocal(): Promise<Local> {
  const lists = [settingsRecord, templatesRecord];
  const [stored, sites, items] = await Promise.all([
    browser.storage.local.get(lists.map(({ key }) => key)),
    listRecords(siteRecord),
    itemsRecord.readOrThrow(),
  ]);
  const unreadable = [
    ...lists.filter((record) => record.parse(stored[record.key]).error),
    ...sites.filter(({ error }) => error),
  ].map(({ key }) => key);
  // Losing a record is not the user's change, so its items start again as on a new device, and come back.
  const lost = [...unreadable, ...lists.map(({ key }) => key).filter((key) => stored[key] === undefined)];
  const known = Object.entries(items).map(([name, item]): [string, Item] => [
    name,
    lost.includes(recordKeyOf(name))
      ? { value: DEFAULT_ITEMS.get(name) ?? ABSENT, clock: {}, versions: item.versions }
      : item,
  ]);
  return {
    records: {
      settings: settingsRecord.parse(stored[settingsRecord.key]).value,
      templates: templatesRecord.parse(stored[templatesRecord.key]).value,
      sites: Object.fromEntries(sites.flatMap(({ name, value }) => (value ? [[name, value]] : []))),
    },
    stored: items,
    known: new Map(known),
    unreadable,
  };
}

/** Stores the items, and in the same write the records that they change. */
export async function writeLocal({ records, stored, unreadable }: Local, items: Map<string, Item>): Promise<void> {
  const values = itemsOf(records);
  let next = records;
  for (const [name, { value }] of items) if (value !== (values.get(name) ?? ABSENT)) next = withItem(next, name, value);
  const placeIn = ({ id }: Template): number => placeOf(items.get(`template:${id}`) as Item);
  const templates = next.templates.toSorted((a, b) => placeIn(a) - placeIn(b) || (a.id < b.id ? -1 : 1));

  const before = byKey(records, stored);
  const after = byKey({ ...next, templates }, Object.fromEntries(items));
  const changed = Object.entries(after).filter(([key, value]) => toJson(value) !== toJson(before[key]));
  const blocked = changed.find(([key]) => unreadable.includes(key));
  if (blocked) throw new CodedError('syncUnreadable', blocked[0]);
  const deleted = Object.keys(before).filter((key) => !(key in after));
  // If the background stops between these two, the next merge finds a deletion that agrees with the other device's.
  if (deleted.length > 0) await browser.storage.local.remove(deleted);
  if (changed.length > 0) await writeRecords(Object.fromEntries(changed));
}

function byKey({ settings, templates, sites }: Records, items: Record<string, Item>): Record<string, unknown> {
  return {
    [settingsRecord.key]: settings,
    [templatesRecord.key]: templates,
    ...Object.fromEntries(Object.entries(sites).map(([site, rule]) => [siteRecord(site).key, rule])),
    [itemsRecord.key]: items,
  };
}
