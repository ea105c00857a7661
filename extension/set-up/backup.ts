import * as v from 'valibot';
import { withImported } from '../../src/marks/import.ts';
import { withoutFence } from '../../src/note/fenced-json.ts';
import { checkRule, type Rules } from '../../src/select/rules.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import { withDestinations } from '../destinations/kinds.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import type { Clip } from '../messaging/clip-store.ts';
import { ClipSchema, callClips } from '../storage/clips.ts';
import {
  asPage,
  MARKS_FORMAT,
  MarkedAddress,
  type MarkedPage,
  MarkedPageSchema,
  type MarkedPages,
  marksOf,
  marksRecord,
  readMarksOrThrow,
} from '../storage/marks.ts';
import { toStored } from '../storage/migrate.ts';
import { FORMAT_VERSION, withStorageLock, writeRecords } from '../storage/record.ts';
import { SettingsSchema, settingsRecord } from '../storage/settings.ts';
import { SiteRuleSchema, siteRecord } from '../storage/sites.ts';
import { TemplatesSchema, templatesRecord } from '../storage/templates.ts';

const FORMAT = 'pith-options';
const QUOTED_LENGTH = 60;

const Header = v.object({ format: v.picklist([FORMAT, MARKS_FORMAT]), version: v.number() });
const Backup = v.object({
  version: v.literal(FORMAT_VERSION),
  settings: v.optional(SettingsSchema),
  templates: TemplatesSchema,
  sites: v.record(v.pipe(v.string(), v.nonEmpty()), SiteRuleSchema),
  marks: v.optional(v.record(MarkedAddress, MarkedPageSchema), {}),
  clips: v.optional(v.array(ClipSchema), []),
});

type Contents = v.InferOutput<typeof Backup>;

/** Whether a record of this key belongs in a backup. */
export function isBackedUp(key: string): boolean {
  const isListed = [siteRecord, marksRecord].some((recordOf) => key.startsWith(recordOf('').key));
  return key === settingsRecord.key || key === templatesRecord.key || isListed;
}

/** `unreadable` holds damaged records as they are stored, for repair by hand. An import ignores them. */
export function exportOptions(
  { settings, templates, sites, marks, clips }: Omit<Contents, 'version'>,
  unreadable?: Record<string, unknown>,
): string {
  const stored = toStored(settingsRecord.key, settings);
  const backup = {
    format: FORMAT,
    version: FORMAT_VERSION,
    settings: stored,
    templates,
    sites,
    marks,
    clips,
    unreadable,
  };
  if (Object.keys(marks).length === 0) Reflect.deleteProperty(backup, 'marks');
  if (clips.length === 0) Reflect.deleteProperty(backup, 'clips');
  // The defaults that replace damaged settings must not overwrite valid ones on import.
  if (unreadable?.[settingsRecord.key] !== undefined) Reflect.deleteProperty(backup, 'settings');
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** Checks the whole file first. The destinations, model, templates, rules, marks and clips that it lacks stay. */
export async function importOptions(file: File): Promise<void> {
  const { settings, templates, sites, marks, clips } = parseBackup(await readJsonFile(file));
  const siteRecords = Object.entries(sites).map(([site, rule]) => ({ record: siteRecord(site), rule }));
  await withStorageLock(async () => {
    const { destinations, model } = await settingsRecord.readOrThrow();
    await Promise.all(siteRecords.map(({ record }) => record.readOrThrow()));
    const byId = new Map([...(await templatesRecord.readOrThrow()), ...templates].map((entry) => [entry.id, entry]));
    await writeRecords({
      ...(settings && {
        [settingsRecord.key]: {
          ...(model && { model }),
          ...settings,
          destinations: withDestinations(destinations, settings.destinations),
        },
      }),
      [templatesRecord.key]: [...byId.values()],
      ...Object.fromEntries(siteRecords.map(({ record, rule }) => [record.key, rule])),
      ...(await withMarksAdded(marks)),
    });
  });
  await addImported(clips);
}

/** Imports only the clips and the marks, from a backup or an export of their list. Returns how many the file has. */
export async function importClipsAndMarks(file: File): Promise<{ clips: number; marks: number }> {
  const { marks, clips } = parseBackup(await readJsonFile(file));
  await withStorageLock(async () => writeRecords(await withMarksAdded(marks)));
  await addImported(clips);
  return { clips: clips.length, marks: Object.values(marks).reduce((sum, page) => sum + page.marks.length, 0) };
}

export function failImport(error: unknown): never {
  const reason = uiMessageOf(error);
  throw reason.code === 'importLacksClips' ? error : new CodedError('importFailed', reason);
}

/** The clips have a database of their own, so they can fail when the rest of the file is in. */
async function addImported(clips: Clip[]): Promise<void> {
  if (clips.length === 0) return;
  const cleaned = clips.map((clip) => ({ ...clip, url: publicAddress(clip.url) }));
  await callClips('addClips', cleaned).catch((error: unknown) => {
    throw new CodedError('importLacksClips', uiMessageOf(error));
  });
}

/** Merges `pages` with the stored marks. The caller must hold the storage lock, and write the result. */
async function withMarksAdded(pages: MarkedPages): Promise<Record<string, MarkedPage>> {
  const entries = Object.entries(pages).filter(([, { marks }]) => marks.length > 0);
  const stored = await readMarksOrThrow(entries.map(([address]) => address));
  return Object.fromEntries(
    entries.map(([address, page], index) => [
      marksRecord(address).key,
      asPage(withImported(stored[index] ?? [], marksOf(address, page))),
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

/** Throws for the first rule that is neither CSS nor XPath. */
export function checkRules({ keep, drop }: Rules): void {
  for (const rule of [...keep, ...drop]) checkRule(document, rule);
}

/** This leaves room for several times 100,000 marks. A browser cannot hold a much longer string. */
const MAX_IMPORT_MB = 500;

export async function readJsonFile(file: File): Promise<unknown> {
  if (file.size > MAX_IMPORT_MB * 1024 * 1024) throw new CodedError('importTooLarge', MAX_IMPORT_MB);
  const text = await file.text();
  try {
    return JSON.parse(withoutFence(text));
  } catch {
    throw new CodedError('importNotJson');
  }
}
