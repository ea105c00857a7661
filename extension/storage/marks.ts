import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { addressesOf, applyChanges, type Changed, type MarkChange } from '../../src/marks/changes.ts';
import { COLORS, type Mark, type PageMark } from '../../src/marks/types.ts';
import { pathOf } from '../../src/shared/address/compare.ts';
import { CodedError } from '../i18n/errors.ts';
import { PageIdentitySchema } from './page-identity.ts';
import {
  type Listed,
  type Loaded,
  listRecords,
  readRecords,
  StoredRecord,
  withStorageLock,
  writeRecords,
} from './record.ts';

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
  earlier: v.optional(v.array(v.number())),
  created: Time,
  page: v.optional(PageIdentitySchema),
  title: v.optional(v.string()),
}) satisfies v.GenericSchema<Mark>;

/** Any other would be another page at each visit, or would be unsafe to link to. */
export const MarkedAddress = v.pipe(v.string(), v.regex(/^(?:https?|file):\/\//), v.url());
export const MarkedPageSchema = v.object({ title: v.string(), marks: v.array(MarkSchema) });

export type MarkedPage = v.InferOutput<typeof MarkedPageSchema>;
/** By address. */
export type MarkedPages = Record<string, MarkedPage>;

const UNMARKED: MarkedPage = { title: '', marks: [] };

export function marksRecord(address: string): StoredRecord<MarkedPage> {
  return new StoredRecord(`marks:${address}`, MarkedPageSchema, UNMARKED);
}

/** The pages of the sound records. */
export function pagesOf(records: Listed<MarkedPage>[]): MarkedPages {
  const sound = records.filter(({ fault, name }) => !fault && v.is(MarkedAddress, name));
  return Object.fromEntries(sound.map(({ name, value }) => [name, value]));
}

export function marksOf(address: string, { title, marks }: MarkedPage): PageMark[] {
  return marks.map((mark) => ({ ...mark, address, title: mark.title ?? title }));
}

/** The reverse. A mark stores a title only where that is not the record's, as in an app that keeps its address. */
export function asPage(marks: PageMark[]): MarkedPage {
  const title = marks[0]?.title ?? '';
  const own = marks.map(({ title: its, ...mark }) => (its === title ? mark : { ...mark, title: its }));
  return v.parse(MarkedPageSchema, { title, marks: own });
}

/** The marks of every address that may be another spelling of this one. Only the page can tell which are its own. */
export async function marksNear(url: string): Promise<Loaded<PageMark[]>> {
  const path = pathOf(url);
  const records = await listRecords(marksRecord, (address) => address.startsWith(path) && pathOf(address) === path);
  return {
    value: records.flatMap(({ name, value }) => marksOf(name, value)),
    fault: records.find(({ fault }) => fault)?.fault,
  };
}

/** Stores all of the changes or none. No other record gives way to them. */
export async function changeMarks(changes: MarkChange[]): Promise<Changed> {
  const addresses = addressesOf(changes);
  if (!addresses.every((address) => v.is(MarkedAddress, address))) throw new CodedError('marksNoAddress');
  return withStorageLock(async () => {
    const changed = applyChanges((await readSoundMarks(addresses)).flat(), changes);
    const pages = addresses.map((address) => ({
      key: marksRecord(address).key,
      page: asPage(changed.marks.filter((mark) => mark.address === address)),
    }));
    const kept = pages.filter(({ page }) => page.marks.length > 0);
    await writeRecords(Object.fromEntries(kept.map(({ key, page }) => [key, page])));
    await browser.storage.local.remove(pages.filter((each) => !kept.includes(each)).map(({ key }) => key));
    return changed;
  });
}

/** For each address its marks, for a caller that is about to replace them. */
export async function readSoundMarks(addresses: string[]): Promise<PageMark[][]> {
  return (await readRecords(marksRecord, addresses)).map(({ name, value, fault }) => {
    if (fault) throw CodedError.of(fault);
    return marksOf(name, value);
  });
}
