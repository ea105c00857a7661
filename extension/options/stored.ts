import type { Phrase } from '../i18n/phrase.ts';
import type { SiteRule } from '../messaging/page-api.ts';
import { fingerprintsRecord } from '../storage/fingerprints.ts';
import { followRecords } from '../storage/follow-records.ts';
import { historyRecord } from '../storage/history.ts';
import { markSitesRecord } from '../storage/mark-sites.ts';
import { type MarkedPages, marksRecord, pagesOf } from '../storage/marks.ts';
import { destinationsRecord, tagsRecord } from '../storage/recent.ts';
import { listRecords } from '../storage/record.ts';
import { type Settings, settingsRecord } from '../storage/settings.ts';
import { siteRecord } from '../storage/sites.ts';
import { type Template, templatesRecord } from '../storage/templates.ts';

/** Everything in storage. */
export interface Stored {
  settings: Settings;
  templates: Template[];
  sites: Record<string, SiteRule>;
  marks: MarkedPages;
  historySize: number;
  tagCount: number;
  fingerprintKeys: string[];
  faults: { key: string; fault: Phrase }[];
}

const listMarks = followRecords(marksRecord);

export async function readStored(): Promise<Stored> {
  const [settings, templates, history, tags, destinations, sites, fingerprints, marks, markSites] = await Promise.all([
    settingsRecord.read(),
    templatesRecord.read(),
    historyRecord.read(),
    tagsRecord.read(),
    destinationsRecord.read(),
    listRecords(siteRecord),
    listRecords(fingerprintsRecord),
    listMarks(),
    markSitesRecord.read(),
  ]);
  const records = [
    { key: settingsRecord.key, ...settings },
    { key: templatesRecord.key, ...templates },
    { key: historyRecord.key, ...history },
    { key: tagsRecord.key, ...tags },
    { key: destinationsRecord.key, ...destinations },
    ...sites,
    ...fingerprints,
    ...marks,
    { key: markSitesRecord.key, ...markSites },
  ];
  return {
    settings: settings.value,
    templates: templates.value,
    sites: Object.fromEntries(sites.flatMap(({ name, value }) => (value ? [[name, value]] : []))),
    marks: pagesOf(marks),
    historySize: history.value.length,
    tagCount: tags.value.length,
    fingerprintKeys: fingerprints.filter(({ fault }) => !fault).map(({ key }) => key),
    faults: records.flatMap(({ key, fault }) => (fault ? { key, fault } : [])),
  };
}
