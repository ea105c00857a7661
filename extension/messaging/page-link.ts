import browser, { type Scripting, type Tabs } from 'webextension-polyfill';
import { pause } from '../../src/shared/pause.ts';
import { PDF_TYPE } from '../../src/shared/pdf.ts';
import { CodedError, rawMessageOf } from '../i18n/errors.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import { listEmulatedTracks } from './emulated-tracks.ts';
import type { MarkerApi } from './marker-api.ts';
import { openPort, type PageLink } from './page-port.ts';
import { explainRefusal, isGrantLate } from './refusal.ts';
import { type Caller, createCaller, type Reply, type Request } from './rpc.ts';
import { type ScriptName, scriptPath } from './scripts.ts';

/** The waits before each further try at a tab whose grant is late. */
const GRANT_WAITS_MS = [50, 100, 250, 600, 1000];

/** Stands in for the link to a page that is gone. */
export const NO_PAGE: PageLink = {
  call: createCaller(async () => ({ error: uiMessage('errorPageGone') })),
  lost: Promise.resolve(),
  close: () => {},
};

type Script = Pick<Scripting.ScriptInjection, 'func' | 'args' | 'files' | 'world'>;

/** Injects the content script and connects to it. Throws a `CodedError` if the browser refuses. */
export async function linkToPage(tab: Tabs.Tab): Promise<PageLink> {
  // It is always injected: checking first would cost the first click more than a second copy costs a later one.
  await enter(tab, { files: [scriptPath('content')] });
  return openPort(tab.id as number);
}

/** Injects the content script into one frame, and connects to it. The frame's host must be allowed. */
export async function linkToFrame(tabId: number, frameId: number): Promise<PageLink> {
  await execute(tabId, { files: [scriptPath('content')] }, [frameId]);
  return openPort(tabId, frameId);
}

/**
 * Connects again to a page that has been linked to. If the tab has left that page, every call fails. The `load` of the
 * page's identity tells it from a later page that Pith has read too.
 */
export function returnToPage(tabId: number, load = 0): PageLink {
  async function bringBack(): Promise<PageLink> {
    const func = (): number => (globalThis.pithArticleMemory ? Math.round(performance.timeOrigin) : 0);
    const found = await execute(tabId, { func });
    if (!found || (load && found !== load)) throw new CodedError('errorPageGone');
    await execute(tabId, { files: [scriptPath('content')] });
    return openPort(tabId);
  }

  // The wait is part of each call, so that a caller's time limit covers it.
  const link = bringBack().catch(() => NO_PAGE);
  return {
    call: (method, ...args) => link.then(({ call }) => call(method, ...args)),
    lost: link.then(({ lost }) => lost),
    close: () => void link.then(({ close }) => close()),
  };
}

/** Injects the marker if it is missing, which also paints the tab's marks, and connects to it. */
export async function linkToMarker(tab: Tabs.Tab): Promise<Caller<MarkerApi>> {
  const { isThere, contentType } = (await enter(tab, { func: probeMarker })) as ReturnType<typeof probeMarker>;
  if (contentType === PDF_TYPE) throw new CodedError('errorPdf');
  if (!isThere) await execute(tab.id as number, { files: [scriptPath('marker')] });
  const func = (request: Request): unknown => globalThis.pithMarker?.answer(request);
  return createCaller<MarkerApi>(async (request) => {
    const reply = (await execute(tab.id as number, { func, args: [request] })) as Reply | undefined;
    return reply ?? { error: uiMessage('errorPageGone') };
  });
}

export async function inject(tabId: number, script: ScriptName): Promise<void> {
  await execute(tabId, { files: [scriptPath(script)] });
}

export function emulatedTracksIn(tabId: number): Promise<unknown> {
  return execute(tabId, { func: listEmulatedTracks, world: 'MAIN' });
}

/** Runs `work`, and then closes the link. */
export async function withLink<T>(page: PageLink, work: (page: PageLink) => Promise<T>): Promise<T> {
  try {
    return await work(page);
  } finally {
    page.close();
  }
}

/** Runs in the page. A script left by an earlier version of the extension does not count. */
function probeMarker(): { isThere: boolean; contentType: string } {
  return { isThere: globalThis.pithMarker?.isAlive() ?? false, contentType: document.contentType };
}

/** Runs a script in a tab, and turns the browser's refusal into an error that the user can act on. */
async function enter(tab: Tabs.Tab, script: Script, tries = 0): Promise<unknown> {
  try {
    return await execute(tab.id as number, script);
  } catch (error) {
    const [complaint, wait] = [rawMessageOf(error), GRANT_WAITS_MS[tries]];
    if (wait && isGrantLate(tab.url, complaint)) {
      await pause(wait);
      return enter(tab, script, tries + 1);
    }
    const mayReadFiles = await browser.extension.isAllowedFileSchemeAccess();
    throw new CodedError(explainRefusal(tab.url, complaint, mayReadFiles));
  }
}

async function execute(tabId: number, script: Script, frameIds?: number[]): Promise<unknown> {
  const target = { tabId, ...(frameIds && { frameIds }) };
  const [frame] = await browser.scripting.executeScript({ target, injectImmediately: true, ...script });
  // Firefox reports a failure in the result, where Chromium rejects.
  if (!frame || frame.error) throw frame?.error ?? new CodedError('errorPageGone');
  return frame.result;
}
