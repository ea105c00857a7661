import type { Tabs } from 'webextension-polyfill';
import type { PageMark } from '../../src/marks/types.ts';
import type { Phrase } from '../i18n/phrase.ts';
import type { Setup } from '../messaging/page-api.ts';
import { fingerprintsRecord } from './fingerprints.ts';
import { marksNear } from './marks.ts';
import type { Loaded } from './record.ts';
import { type Settings, settingsRecord } from './settings.ts';
import { hostInWords, siteOf, siteRecord } from './sites.ts';

/** Reads what is stored for a tab's page. `faults` has the reason for each record that could not be used. */
export async function loadSetup(
  tab: Tabs.Tab,
): Promise<{ setup: Setup; settings: Settings; marks: Loaded<PageMark[]>; faults: Phrase[] }> {
  const site = siteOf(tab.url ?? '');
  const [settings, rule, fingerprints, marks] = await Promise.all([
    settingsRecord.read(),
    siteRecord(site).read(),
    fingerprintsRecord(site).read(),
    marksNear(tab.url ?? ''),
  ]);
  const { method, threshold, style, siteTemplate } = settings.value;
  return {
    setup: {
      defaults: { method, threshold },
      style,
      site: hostInWords(site),
      isPrivate: tab.incognito,
      rule: rule.value,
      fingerprints: siteTemplate && site ? fingerprints.value.pages : undefined,
    },
    settings: settings.value,
    marks,
    faults: [settings, rule, fingerprints, marks].flatMap((record) => record.fault ?? []),
  };
}
