// Loads other pages of the tab's origin, with the user's cookies.
import { Busy, orBusy, RequestQueue, refusalOf } from '../../src/assemble/requests.ts';
import type { LoadedPage } from '../../src/contents/contents.ts';
import { unclobbered } from '../../src/shared/dom-clobbering.ts';
import type { Clipping } from '../content/clipping.ts';
import type { Engine } from '../content/rest.ts';
import { CodedError } from '../i18n/errors.ts';
import { snapshotOf } from '../in-page/snapshot.ts';
import { fetchPage, PAGE_SECONDS } from './fetch-page.ts';
import { HiddenFrame } from './frame.ts';
import { wait } from './wait.ts';

const SCRIPTS = 'script:is(:not([type]),[type=""],[type=module i],[type*=javascript i])';
/** A body of fewer characters may be a placeholder, such as "Loading…". */
const PLACEHOLDER_LENGTH = 200;
/** A page whose body seems to be still to come gets this long to change. */
const LATE_BODY_MS = 3000;

export interface ReadPage extends LoadedPage {
  clipping: Clipping;
  /** True if the page has next to no text, and has scripts that could not run. */
  mayNeedScripts: boolean;
}

export interface Reading<Result> {
  engine: Engine;
  /** A page is read once its scripts have not changed it for this many milliseconds. */
  quiet: number;
  /** A shorter body is taken to be still coming. */
  usualLength?: number;
  /** The page's document is gone once this has resolved. */
  use(page: ReadPage): Result | Promise<Result>;
}

const queue = new RequestQueue(wait);

/** Gets a page as the server sends it. */
export async function parsePage(url: string, signal: AbortSignal): Promise<LoadedPage | undefined> {
  checkAddress(url);
  return queue.run(() => fetchPage(url, signal), signal);
}

/** The page is fetched first, since a frame tells neither its type nor how long the server wants Pith to wait. */
export async function readPage<Result>(url: string, reading: Reading<Result>): Promise<Result> {
  const { signal } = reading.engine;
  checkAddress(url);
  return queue.run(async () => {
    const fetched = await fetchPage(url, signal);
    const hasScripts = !fetched || unclobbered(fetched.document).querySelector(SCRIPTS) !== null;
    const target = { url: fetched?.url ?? url, isFetched: fetched !== undefined };
    const scripted = hasScripts && (await inFrame(signal, (frame) => visit(frame, target, reading)));
    if (scripted) return scripted.result;
    if (!fetched) throw new CodedError('pageUnreachable');
    return inFrame(signal, async (frame) => {
      const document = await frame.show(fetched, PAGE_SECONDS);
      if (!document) throw new CodedError('pageUnreachable');
      const page = clip({ document, url: fetched.url }, reading.engine);
      return reading.use({ ...page, mayNeedScripts: hasScripts && keptLength(page.clipping) < PLACEHOLDER_LENGTH });
    });
  }, signal);
}

export function keptLength({ snapshot, selection }: Clipping): number {
  return snapshot.blocks.reduce((sum, { index, text }) => sum + (selection.kept[index] ? text.length : 0), 0);
}

function checkAddress(url: string): void {
  const refusal = refusalOf(url, location.href);
  if (refusal) throw new CodedError(refusal === 'action' ? 'pageAction' : 'pageElsewhere');
}

async function inFrame<Result>(signal: AbortSignal, work: (frame: HiddenFrame) => Promise<Result>): Promise<Result> {
  const frame = new HiddenFrame(signal);
  try {
    return await work(frame);
  } finally {
    frame.remove();
  }
}

/** Resolves to undefined if the page cannot be had in a frame. */
async function visit<Result>(
  frame: HiddenFrame,
  { url, isFetched }: { url: string; isFetched: boolean },
  { engine, quiet, usualLength = 0, use }: Reading<Result>,
): Promise<{ result: Result } | undefined> {
  if (!(await frame.visit(url, PAGE_SECONDS))) return undefined;
  const status = frame.errorStatus;
  if (status) {
    const error = orBusy(new CodedError('pageRefused', String(status)), status, undefined);
    if (!isFetched) throw error;
    // A server that limits its requests may refuse this second one, and the fetched page then has to do.
    if (error instanceof Busy) queue.holdBack(error);
    return undefined;
  }
  const end = performance.now() + LATE_BODY_MS;
  for (;;) {
    await frame.settle(quiet);
    // A script may have sent the frame elsewhere.
    const { document } = frame;
    if (!document) return undefined;
    const page = clip({ document, url: unclobbered(document).URL }, engine);
    const isWhole = keptLength(page.clipping) >= Math.max(usualLength, PLACEHOLDER_LENGTH);
    if (!isWhole && (await frame.changesWithin(end - performance.now()))) continue;
    // Some pages blank themselves in a frame.
    return page.clipping.isEmpty ? undefined : { result: await use(page) };
  }
}

function clip({ document, url }: LoadedPage, engine: Engine): ReadPage {
  return { document, url, clipping: engine.clipOther(document, snapshotOf(document, { url })), mayNeedScripts: false };
}
