import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { applyChanges, type Changed, type MarkChange } from '../../src/marks/changes.ts';
import { COLORS, type Mark } from '../../src/marks/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { type Listed, listRecords, readEverything, StoredRecord, withStorageLock, writeRecords } from './record.ts';

/** The `format` of an export of marks alone. */
export const MARKS_FORMAT = 'pith-marks';

const LATEST_TIME = 8.64e15;

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME));

const MarkSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  text: v.string(),
  markdown: v.optional(v.string()),
  headings: v.array(v.string()),
  fragment: v.string(),
  anchor: v.object({
    exact: v.optional(v.string()),
    before: v.string(),
    after: v.string(),
    position: v.number(),
    lookalikes: v.optional(
      v.object({
        count: v.number(),
        errors: v.number(),
        fit: v.number(),
        rank: v.number(),
        distance: v.number(),
      }),
    ),
  }),
  color: v.picklist(COLORS),
  comment: v.string(),
  created: Time,
}) satisfies v.GenericSchema<Mark>;

/** Any other would be another page at each visit, or would be unsafe to link to. */
export const MarkedAddress = v.pipe(v.string(), v.regex(/^(?:https?|file):\/\//), v.url());
export const MarkedPageSchema = v.object({ title: v.string(), marks: v.array(MarkSchema) });

export type MarkedPage = v.InferOutput<typeof MarkedPageSchema>;
/** By address. */
export type MarkedPages = Record<string, MarkedPage>;

const UNMARKED: MarkedPage = { title: '', marks: [] };

/** `address` is a `markedAddress`. */
export function marksRecord(address: string): StoredRecord<MarkedPage> {
  return new StoredRecord(`marks:${address}`, MarkedPageSchema, UNMARKED);
}

export async function listMarks(
  everything = readEverything(),
): Promise<{ pages: MarkedPages; records: Listed<MarkedPage>[] }> {
  const records = await listRecords(marksRecord, everything);
  const sound = records.filter(({ fault, name }) => !fault && v.is(MarkedAddress, name));
  return { pages: Object.fromEntries(sound.map(({ name, value }) => [name, value])), records };
}

/** Stores all of the changes or none. No other record gives way to them. */
export async function changeMarks(address: string, title: string, changes: MarkChange[]): Promise<Changed> {
  if (!v.is(MarkedAddress, address)) throw new CodedError('marksNoAddress');
  const record = marksRecord(address);
  return withStorageLock(async () => {
    const stored = await record.readSound();
    const changed = applyChanges(stored.marks, changes);
    const page = v.parse(MarkedPageSchema, { title: stored.title || title, marks: changed.marks });
    await (page.marks.length > 0 ? writeRecords({ [record.key]: page }) : browser.storage.local.remove(record.key));
    return changed;
  });
}

/** The records that hold both what is stored and `pages`. The caller holds the lock, and writes them. */
export async function withMarksAdded(pages: MarkedPages): Promise<Record<string, MarkedPage>> {
  const merged = Object.entries(pages).map(async ([address, { title, marks }]) => {
    const record = marksRecord(address);
    const stored = await record.readSound();
    const all = applyChanges(
      stored.marks,
      marks.map((after) => ({ after })),
    ).marks;
    return [record.key, { title: stored.title || title, marks: all }] as const;
  });
  return Object.fromEntries((await Promise.all(merged)).filter(([, { marks }]) => marks.length > 0));
}
