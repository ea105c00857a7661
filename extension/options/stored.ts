import type { UiMessage } from '../i18n/ui-message.ts';
import type { SiteRule } from '../messaging/page-api.ts';
import { fingerprintsRecord } from '../storage/fingerprints.ts';
import { destinationsRecord, historyRecord, tagsRecord } from '../storage/history.ts';
import { type MarkedPages, markSitesRecord, marksRecord, pagesOf } from '../storage/marks.ts';
import { recentPathsRecord } from '../storage/recent-paths.ts';
import { listRecords, watchRecords } from '../storage/record.ts';
import { type Settings, settingsRecord } from '../storage/settings.ts';
import { siteRecord } from '../storage/sites.ts';
import { type Template, templatesRecord } from '../storage/templates.ts';
import { itemsRecord } from '../sync/local.ts';
import type { Item } from '../sync/merge.ts';
import { type Status, statusRecord } from '../sync/status.ts';

/** The stored data that the options page shows. */
export interface Stored {
  settings: Settings;
  templates: Template[];
  sites: Record<string, SiteRule>;
  marks: MarkedPages;
  historySize: number;
  tagCount: number;
  pathCount: number;
  fingerprintKeys: string[];
  /** This is absent while sync is off. */
  syncStatus?: Status;
  syncItems: Record<string, Item>;
  errors: { key: string; error: UiMessage }[];
}

const listMarks = watchRecords(marksRecord);

export async function readStored(): Promise<Stored> {
  const readingRest = Promise.all([statusRecord.read(), itemsRecord.read(), recentPathsRecord.read()]);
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
  const [syncStatus, syncItems, paths] = await readingRest;
  const records = [
    { key: settingsRecord.key, ...settings },
    { key: templatesRecord.key, ...templates },
    { key: historyRecord.key, ...history },
    { key: tagsRecord.key, ...tags },
    { key: recentPathsRecord.key, ...paths },
    { key: destinationsRecord.key, ...destinations },
    ...sites,
    ...fingerprints,
    ...marks,
    { key: markSitesRecord.key, ...markSites },
    { key: statusRecord.key, ...syncStatus },
    { key: itemsRecord.key, ...syncItems },
  ];
  return {
    settings: settings.value,
    templates: templates.value,
    sites: Object.fromEntries(sites.flatMap(({ name, value }) => (value ? [[name, value]] : []))),
    marks: pagesOf(marks),
    historySize: history.value.length,
    tagCount: tags.value.length,
    pathCount: paths.value.length,
    fingerprintKeys: fingerprints.filter(({ error }) => !error).map(({ key }) => key),
    syncStatus: syncStatus.value,
    syncItems: syncItems.value,
    errors: records.flatMap(({ key, error }) => (error ? { key, error } : [])),
  };
}
