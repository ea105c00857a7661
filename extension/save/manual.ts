// Saves the pages of a manual, which the tab loads one after another.

import { addressesIn, gapsAfter, withOnly } from '../../src/assemble/manual.ts';
import { PAGES_AT_ONCE } from '../../src/assemble/requests.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import { writerOf } from '../destinations/writers.ts';
import { uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { OtherPage, PageConfig } from '../messaging/page-api.ts';
import { linkToPage, withLink } from '../messaging/page-link.ts';
import type { PageLink } from '../messaging/page-port.ts';
import type { ManualRequest, SaveStatus, TabCapture } from '../messaging/save-result.ts';
import { loadPageConfig } from '../storage/page-config.ts';
import { templatesRecord } from '../storage/templates.ts';
import { composeNote } from './compose.ts';
import { type Delivery, deliver } from './deliver.ts';
import { capturesOf, type ReadManual } from './manual-notes.ts';
import { matchTemplate } from './match-template.ts';
import { mapWithProgress, withinSeconds } from './progress.ts';
import { tabOrThrow } from './tabs.ts';

/** This covers the waits that a server may ask for, and a tab that shows a dialog. */
const SECONDS_PER_PAGE = 240;

export async function saveManual(tabId: number, request: ManualRequest, delivery: Delivery): Promise<SaveStatus> {
  const { user, target, isBatch } = delivery;
  // A destination that is not set up or not reachable should fail before hundreds of pages are read.
  await writerOf(target.destination).open({ ...target, user, isBatch, notes: [] });
  const tab = await tabOrThrow(tabId);
  const { config } = await loadPageConfig(tab);
  const addresses = addressesIn(request.entries);
  const { start, pages } = await withLink(await linkToPage(tab), async (link) => {
    const start = await startCapture(link, tabId, config, request.title);
    return { start, pages: await readPages(addresses, link, start, delivery) };
  });

  const items = [...pages].flatMap(([url, page]) =>
    'code' in page ? { subject: publicAddress(url), reason: page } : [],
  );
  const problems = items.length > 0 ? [{ title: uiMessage('tabsProblems'), items }] : [];
  const read = [...pages.values()].flatMap((page) => ('code' in page ? [] : page));
  if (read.length === 0) return { error: uiMessage('manualNone'), problems };
  for (const [{ warnings }, next] of gapsAfter(read, request.listed)) warnings.push(uiMessage('manualGap', next));
  const unread = addresses.filter((url) => !pages.has(url));
  const entries = withOnly(request.entries, new Set(pages.keys()));
  const captures = capturesOf({ ...request, entries, start, pages, unread }, target.action.isBook);
  const { summary, count: notes, problems: more = [], ...rest } = await deliver(captures, delivery);
  const saved = read.length - (captures.length - notes);
  const included = uiMessage('manualIncluded', Math.max(saved, 0), addresses.length);
  return {
    result: { ...rest, summary: uiMessage('twoSentences', summary, included), problems: [...problems, ...more] },
  };
}

/** Makes a capture with no body from the tab's page, which decides the template and answers its queries first. */
async function startCapture(link: PageLink, tabId: number, config: PageConfig, title: string): Promise<TabCapture> {
  const options = { isShown: false, part: 'page', skipsRest: true } as const;
  const { meta, pageUrl, identified, draft } = await link.call('open', config, options);
  const asked = { tabId, pageUrl, identity: identified.identity, pageAnswers: {}, warnings: [] };
  const capture: TabCapture = {
    ...asked,
    meta: { ...meta, title, description: '' },
    document: [],
    style: config.style,
    quotations: '',
    text: '',
    images: [],
    // The title, the file name and an edited note are those of the one page.
    draft: { ...draft, title: undefined, fileName: undefined, note: undefined, discarded: undefined },
    isPrivate: config.isPrivate,
    templateMatch: await matchTemplate((await templatesRecord.read()).value, asked, link),
  };
  await composeNote(capture);
  return capture;
}

/** The result lacks the pages that come after the user has stopped. */
async function readPages(
  addresses: string[],
  link: PageLink,
  { style, pageAnswers = {} }: TabCapture,
  { user, target }: Delivery,
): Promise<ReadManual['pages']> {
  const queries = Object.keys(pageAnswers).map((key) => JSON.parse(key));
  // A `blob:` address ends with its page, but a drawing that is written into the page does not.
  const options = { style: { ...style, inPageImages: target.action.takesImages }, queries };
  const tooSlow = uiMessage('pageTooSlow', SECONDS_PER_PAGE);
  const reading = { ...user, showProgress: (done: number, total: number) => user.showProgress(done, total, true) };
  const results = await mapWithProgress(addresses, PAGES_AT_ONCE, reading, async (url) => {
    user.throwIfCancelled();
    if (await user.hasStopped()) return [];
    const page = await withinSeconds(SECONDS_PER_PAGE, link.call('readOther', url, options), tooSlow).catch(
      uiMessageOf,
    );
    return [[url, page]] as [string, OtherPage | UiMessage][];
  });
  user.showProgress(0, 0);
  return new Map(results.flat());
}
