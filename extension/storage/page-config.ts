import type { Tabs } from 'webextension-polyfill';
import type { PageMark } from '../../src/marks/types.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { PageConfig } from '../messaging/page-api.ts';
import { fingerprintsRecord } from './fingerprints.ts';
import { marksNear } from './marks.ts';
import type { Loaded } from './record.ts';
import { type Settings, settingsRecord } from './settings.ts';
import { displayHost, siteOf, siteRecord } from './sites.ts';

/** Reads the stored data for a tab's page. `errors` has the reason for each record that could not be used. */
export async function loadPageConfig(
  tab: Tabs.Tab,
): Promise<{ config: PageConfig; settings: Settings; marks: Loaded<PageMark[]>; errors: UiMessage[] }> {
  const site = siteOf(tab.url ?? '');
  const [settings, rule, fingerprints, marks] = await Promise.all([
    settingsRecord.read(),
    siteRecord(site).read(),
    fingerprintsRecord(site).read(),
    marksNear(tab.url ?? ''),
  ]);
  const { method, threshold, style, dropRepeats } = settings.value;
  return {
    config: {
      defaults: { method, threshold },
      style,
      site: displayHost(site),
      isPrivate: tab.incognito,
      rule: rule.value,
      fingerprints: dropRepeats && site ? fingerprints.value.pages : undefined,
    },
    settings: settings.value,
    marks,
    errors: [settings, rule, fingerprints, marks].flatMap((record) => record.error ?? []),
  };
}
