import * as v from 'valibot';
import browser from 'webextension-polyfill';
import type { PageIdentity } from '../../src/identity/identity.ts';
import { addressesOf, applyChanges, type Changed, type MarkChange } from '../../src/marks/changes.ts';
import { COLORS, type Mark, type PageMark } from '../../src/marks/types.ts';
import { pathOf } from '../../src/shared/address/compare.ts';
import { CodedError } from '../i18n/errors.ts';
import {
  type Listed,
  type Loaded,
  listRecords,
  readRecords,
  StoredRecord,
  withStorageLock,
  writeRecords,
} from './record.ts';

/** The `format` of an export from the list of clips and marks. */
export const MARKS_FORMAT = 'pith-marks';

/** The largest time that a `Date` can hold. */
const LATEST_TIME = 8.64e15;
export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME));

export const PageIdentitySchema = v.object({
  path: v.string(),
  parameters: v.array(v.string()),
  headline: v.string(),
  length: v.number(),
  samples: v.string(),
  count: v.number(),
  digest: v.string(),
  load: v.number(),
}) satisfies v.GenericSchema<PageIdentity>;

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

/** Other kinds of address would name another page on each visit, or would be unsafe to link to. */
export const MarkedAddress = v.pipe(v.string(), v.regex(/^(?:https?|file):\/\//), v.url());
export const MarkedPageSchema = v.object({ title: v.string(), marks: v.array(MarkSchema) });

export type MarkedPage = v.InferOutput<typeof MarkedPageSchema>;
/** The keys are addresses. */
export type MarkedPages = Record<string, MarkedPage>;

const UNMARKED: MarkedPage = { title: '', marks: [] };

export function marksRecord(address: string): StoredRecord<MarkedPage> {
  return new StoredRecord(`marks:${address}`, MarkedPageSchema, UNMARKED);
}

/** Returns the pages of the valid records. */
export function pagesOf(records: Listed<MarkedPage>[]): MarkedPages {
  const valid = records.filter(({ error, name }) => !error && v.is(MarkedAddress, name));
  return Object.fromEntries(valid.map(({ name, value }) => [name, value]));
}

export function marksOf(address: string, { title, marks }: MarkedPage): PageMark[] {
  return marks.map((mark) => ({ ...mark, address, title: mark.title ?? title }));
}

/** Reverses `marksOf`. A mark stores a title only if it differs from the record's, as in an app with one address. */
export function asPage(marks: PageMark[]): MarkedPage {
  const title = marks[0]?.title ?? '';
  const own = marks.map(({ title: markTitle, ...mark }) =>
    markTitle === title ? mark : { ...mark, title: markTitle },
  );
  return v.parse(MarkedPageSchema, { title, marks: own });
}

/** Reads the marks of every address with the same path. Only the page can tell which of them are its own. */
export async function marksNear(url: string): Promise<Loaded<PageMark[]>> {
  const path = pathOf(url);
  const records = await listRecords(marksRecord, (address) => address.startsWith(path) && pathOf(address) === path);
  const value = records.flatMap((record) => marksOf(record.name, record.value));
  return { value, error: records.find(({ error }) => error)?.error };
}

/** Stores all of the changes or none. Other records are never evicted to make room. */
export async function changeMarks(changes: MarkChange[]): Promise<Changed> {
  const addresses = addressesOf(changes);
  if (!addresses.every((address) => v.is(MarkedAddress, address))) throw new CodedError('marksNoAddress');
  return withStorageLock(async () => {
    const changed = applyChanges((await readMarksOrThrow(addresses)).flat(), changes);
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

/** Reads each address's marks before they are replaced, and throws if a record is unreadable. */
export async function readMarksOrThrow(addresses: string[]): Promise<PageMark[][]> {
  return (await readRecords(marksRecord, addresses)).map(({ name, value, error }) => {
    if (error) throw CodedError.of(error);
    return marksOf(name, value);
  });
}

/** The hosts on which the user wants marks to show automatically. A permission for images does not add a host. */
export const markSitesRecord = new StoredRecord<string[]>('markSites', v.array(v.string()), []);

export function hostPattern(host: string): string {
  return `*://${host}/*`;
}

/** Returns the hosts in `markSitesRecord` for which Pith has the permission. */
export async function allowedMarkSites(): Promise<string[]> {
  const { value: hosts } = await markSitesRecord.read();
  const isAllowed = (host: string): Promise<boolean> => browser.permissions.contains({ origins: [hostPattern(host)] });
  const answers = await Promise.all(hosts.map(isAllowed));
  return hosts.filter((_, index) => answers[index]);
}
