import type { Tabs } from 'webextension-polyfill';
import { DESTINATIONS, type DestinationName } from '../messaging/destinations.ts';
import type { OpenOptions } from '../messaging/page-api.ts';
import { linkToMarker, linkToPage, withLink } from '../messaging/page-link.ts';
import type { SaveOrder } from '../messaging/save-result.ts';
import { destinationsRecord } from '../storage/recent.ts';
import { loadSetup } from '../storage/setup.ts';
import { templatesRecord } from '../storage/templates.ts';
import { fitTemplate } from './fit-template.ts';
import { favouritesOf } from './main-destination.ts';
import { pickTemplate } from './pick-template.ts';

/** What the popup would save, corrections and edits included, with no highlight. Unless it is `named`, where to as well. */
export async function orderUnseen(
  tab: Tabs.Tab,
  part: OpenOptions['part'],
  named?: DestinationName,
): Promise<SaveOrder> {
  const { setup, marks } = await loadSetup(tab);
  if (marks.value.length > 0) await linkToMarker(tab);
  return withLink(await linkToPage(tab), async (page) => {
    const { draft, identified } = await page.call('open', setup, { isShown: false, part });
    const asked = {
      tabId: tab.id as number,
      pageUrl: tab.url ?? '',
      identity: identified.identity,
      known: {},
      warnings: [],
    };
    const { value: templates } = await templatesRecord.read();
    const fit = await fitTemplate(templates, asked, page);
    const template = pickTemplate(templates, fit.id, draft.templateId);
    const destination = named ?? favouritesOf((await destinationsRecord.read()).value, template).main;
    const capture = await page.call('capture', DESTINATIONS[destination].takesImages ?? false);
    const warnings = [...capture.warnings, ...(marks.fault ? [marks.fault] : [])];
    return { destination, capture: { ...asked, ...capture, fit, warnings } };
  });
}
