import type { Tabs } from 'webextension-polyfill';
import { favouritesOf, type Target } from '../destinations/targets.ts';
import type { OpenOptions } from '../messaging/page-api.ts';
import { linkToMarker, linkToPage, withLink } from '../messaging/page-link.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { destinationsRecord } from '../storage/history.ts';
import { loadPageConfig } from '../storage/page-config.ts';
import { pickTemplate, templatesRecord } from '../storage/templates.ts';
import { pagesOf } from './link-notes.ts';
import { matchTemplate } from './match-template.ts';

interface CaptureOptions extends Omit<OpenOptions, 'isShown'> {
  /** Whether other notes of the save may link to this one. */
  isLinked?: boolean;
}

/** Captures a tab as the popup would, with no shading. `named` overrides the target of the main button. */
export async function captureTab(
  tab: Tabs.Tab,
  { isLinked, ...options }: CaptureOptions,
  named?: Target,
): Promise<{ target: Target; capture: TabCapture }> {
  const { config, settings, marks } = await loadPageConfig(tab);
  if (marks.value.length > 0) await linkToMarker(tab);
  return withLink(await linkToPage(tab), async (page) => {
    const { draft, identified } = await page.call('open', config, { ...options, isShown: false });
    const { identity } = identified;
    const asked = { tabId: tab.id as number, pageUrl: tab.url ?? '', identity, pageAnswers: {}, warnings: [] };
    const { value: templates } = await templatesRecord.read();
    const templateMatch = await matchTemplate(templates, asked, page);
    const template = pickTemplate(templates, templateMatch.id, draft.templateId);
    const target = named ?? favouritesOf(settings.destinations, (await destinationsRecord.read()).value, template).main;
    const capture = await page.call('capture', target.action.takesImages ?? false);
    const warnings = [...capture.warnings, ...(marks.error ? [marks.error] : [])];
    const pages = isLinked ? pagesOf(capture) : undefined;
    return { target, capture: { ...asked, ...capture, pages, templateMatch, warnings } };
  });
}
