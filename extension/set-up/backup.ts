import * as v from 'valibot';
import { withImported } from '../../src/marks/import.ts';
import { CodedError } from '../i18n/errors.ts';
import {
  asPage,
  MARKS_FORMAT,
  MarkedAddress,
  type MarkedPage,
  MarkedPageSchema,
  type MarkedPages,
  marksOf,
  marksRecord,
  readSoundMarks,
} from '../storage/marks.ts';
import { FORMAT_VERSION, withStorageLock, writeRecords } from '../storage/record.ts';
import { SettingsSchema, settingsRecord } from '../storage/settings.ts';
import { SiteRuleSchema, siteRecord } from '../storage/sites.ts';
import { TemplatesSchema, templatesRecord } from '../storage/templates.ts';
import { checkRules } from './check-rules.ts';
import { readJsonFile } from './json-file.ts';

const FORMAT = 'pith-options';
const QUOTED_LENGTH = 60;

const Header = v.object({ format: v.picklist([FORMAT, MARKS_FORMAT]), version: v.number() });
const Backup = v.object({
  version: v.literal(FORMAT_VERSION),
  settings: v.optional(SettingsSchema),
  templates: TemplatesSchema,
  sites: v.record(v.pipe(v.string(), v.nonEmpty()), SiteRuleSchema),
  marks: v.optional(v.record(MarkedAddress, MarkedPageSchema), {}),
});

type Contents = v.InferOutput<typeof Backup>;

/** Whether a record of this key belongs in a backup. */
export function isBackedUp(key: string): boolean {
  const isListed = [siteRecord, marksRecord].some((recordOf) => key.startsWith(recordOf('').key));
  return key === settingsRecord.key || key === templatesRecord.key || isListed;
}

/** `unreadable` has the records at fault as they are stored, for whoever can mend them. An import passes over it. */
export function exportOptions(
  { settings, templates, sites, marks }: Omit<Contents, 'version'>,
  unreadable?: Record<string, unknown>,
): string {
  const backup = { format: FORMAT, version: FORMAT_VERSION, settings, templates, sites, marks, unreadable };
  if (Object.keys(marks).length === 0) Reflect.deleteProperty(backup, 'marks');
  // The stand-in for damaged settings must not replace sound ones at an import.
  if (unreadable?.[settingsRecord.key] !== undefined) Reflect.deleteProperty(backup, 'settings');
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** Checks the whole file, then writes once. Templates, site rules and marks that the file does not have stay. */
export async function importOptions(file: File): Promise<void> {
  const { settings, templates, sites, marks } = parseBackup(await readJsonFile(file));
  const siteRecords = Object.entries(sites).map(([site, rule]) => ({ record: siteRecord(site), rule }));
  await withStorageLock(async () => {
    await Promise.all([settingsRecord.readSound(), ...siteRecords.map(({ record }) => record.readSound())]);
    const byId = new Map([...(await templatesRecord.readSound()), ...templates].map((entry) => [entry.id, entry]));
    await writeRecords({
      ...(settings && { [settingsRecord.key]: settings }),
      [templatesRecord.key]: [...byId.values()],
      ...Object.fromEntries(siteRecords.map(({ record, rule }) => [record.key, rule])),
      ...(await withMarksAdded(marks)),
    });
  });
}

/** Takes the marks of an export of either kind, and nothing else. Gives how many the file has. */
export async function importMarks(file: File): Promise<number> {
  const { marks } = parseBackup(await readJsonFile(file));
  await withStorageLock(async () => writeRecords(await withMarksAdded(marks)));
  return Object.values(marks).reduce((sum, page) => sum + page.marks.length, 0);
}

/** The records that hold both what is stored and `pages`. The caller holds the lock, and writes them. */
async function withMarksAdded(pages: MarkedPages): Promise<Record<string, MarkedPage>> {
  const entries = Object.entries(pages).filter(([, { marks }]) => marks.length > 0);
  const stored = await readSoundMarks(entries.map(([address]) => address));
  return Object.fromEntries(
    entries.map(([address, page], place) => [
      marksRecord(address).key,
      asPage(withImported(stored[place] ?? [], marksOf(address, page))),
    ]),
  );
}

function parseBackup(json: unknown): Contents {
  if (!v.is(Header, json)) throw new CodedError('importNotPith');
  if (json.version > FORMAT_VERSION) throw new CodedError('importNewer');
  const parsed = v.safeParse(Backup, json.format === MARKS_FORMAT ? { templates: [], sites: {}, ...json } : json);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const path = v.getDotPath(issue) ?? '';
    if (issue.input === undefined) throw new CodedError('importMissing', path);
    throw new CodedError('importInvalid', path, JSON.stringify(issue.input).slice(0, QUOTED_LENGTH));
  }
  Object.values(parsed.output.sites).forEach(checkRules);
  return parsed.output;
}
