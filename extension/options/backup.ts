import * as v from 'valibot';
import { CodedError, messageOf } from '../i18n/errors.ts';
import { FORMAT_VERSION, withStorageLock, writeRecords } from '../storage/record.ts';
import { SettingsSchema, settingsRecord } from '../storage/settings.ts';
import { SiteRuleSchema, siteRecord } from '../storage/sites.ts';
import { TemplatesSchema, templatesRecord } from '../storage/templates.ts';
import { checkRules } from './check-rules.ts';
import type { Stored } from './stored.ts';

const FORMAT = 'pith-options';
const MAX_IMPORT_MB = 10;

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const Backup = v.object({
  version: v.literal(FORMAT_VERSION),
  settings: SettingsSchema,
  templates: TemplatesSchema,
  sites: v.record(v.pipe(v.string(), v.nonEmpty()), SiteRuleSchema),
});

export function exportOptions({ settings, templates, sites }: Stored): string {
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, settings, templates, sites }, null, 2)}\n`;
}

/** Checks the whole file, then writes once. Templates and site rules that the file does not have stay. */
export async function importOptions(file: File): Promise<void> {
  if (file.size > MAX_IMPORT_MB * 1024 * 1024) throw new CodedError('importTooLarge', MAX_IMPORT_MB);
  const { settings, templates, sites } = parseBackup(await file.text());
  const siteRecords = Object.entries(sites).map(([site, rule]) => ({ record: siteRecord(site), rule }));
  await withStorageLock(async () => {
    await Promise.all([settingsRecord.readSound(), ...siteRecords.map(({ record }) => record.readSound())]);
    const byId = new Map([...(await templatesRecord.readSound()), ...templates].map((entry) => [entry.id, entry]));
    await writeRecords({
      [settingsRecord.key]: settings,
      [templatesRecord.key]: [...byId.values()],
      ...Object.fromEntries(siteRecords.map(({ record, rule }) => [record.key, rule])),
    });
  });
}

function parseBackup(text: string): v.InferOutput<typeof Backup> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new CodedError('importNotJson', messageOf(error));
  }
  if (!v.is(Header, json)) throw new CodedError('importNotPith');
  if (json.version > FORMAT_VERSION) throw new CodedError('importNewer');
  const parsed = v.safeParse(Backup, json);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new CodedError('importInvalid', v.getDotPath(issue) ?? '', String(issue.expected), issue.received);
  }
  Object.values(parsed.output.sites).forEach(checkRules);
  return parsed.output;
}
