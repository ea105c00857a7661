import type { Tabs } from 'webextension-polyfill';
import { DESTINATIONS, type DestinationName, favouritesOf } from '../messaging/destinations.ts';
import type { OpenOptions } from '../messaging/page-api.ts';
import { linkToMarker, linkToPage, withLink } from '../messaging/page-link.ts';
import type { SaveRequest } from '../messaging/save-result.ts';
import { destinationsRecord } from '../storage/history.ts';
import { loadPageConfig } from '../storage/page-config.ts';
import { pickTemplate, templatesRecord } from '../storage/templates.ts';
import { matchTemplate } from './match-template.ts';

/** Builds the request that the popup would send, with no shading. `named` overrides the main destination. */
export async function requestFromTab(
  tab: Tabs.Tab,
  part: OpenOptions['part'],
  named?: DestinationName,
): Promise<SaveRequest> {
  const { config, marks } = await loadPageConfig(tab);
  if (marks.value.length > 0) await linkToMarker(tab);
  return withLink(await linkToPage(tab), async (page) => {
    const { draft, identified } = await page.call('open', config, { isShown: false, part });
    const { identity } = identified;
    const asked = { tabId: tab.id as number, pageUrl: tab.url ?? '', identity, pageAnswers: {}, warnings: [] };
    const { value: templates } = await templatesRecord.read();
    const templateMatch = await matchTemplate(templates, asked, page);
    const template = pickTemplate(templates, templateMatch.id, draft.templateId);
    const destination = named ?? favouritesOf((await destinationsRecord.read()).value, template).main;
    const capture = await page.call('capture', DESTINATIONS[destination].takesImages ?? false);
    const warnings = [...capture.warnings, ...(marks.error ? [marks.error] : [])];
    return { destination, capture: { ...asked, ...capture, templateMatch, warnings } };
  });
}
