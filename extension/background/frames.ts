// Reads a tab's frames of other sites. Their content goes to Pith's script in the top page, never through a window.
import browser, { type Runtime } from 'webextension-polyfill';
import { FRAME_SECONDS, type FramePlace, type FrameResult, frameHost, MAX_FRAMES } from '../messaging/frames.ts';
import { linkToFrame } from '../messaging/page-link.ts';
import { hostPattern } from '../storage/marks.ts';
import { parseFrameContent } from './frame-content.ts';

interface Wanted extends FramePlace {
  result: FrameResult;
  reading?: Promise<void>;
}

/** Returns one result for each place, within the time limit. */
export async function readFrames(tabId: number, places: FramePlace[], images: boolean): Promise<FrameResult[]> {
  const all = await Promise.all(places.slice(0, MAX_FRAMES).map(checkPermission));
  const allowed = all.filter(({ result }) => result !== 'not-allowed');
  if (allowed.length > 0) await readAllowed(tabId, allowed, images);
  return all.map(({ result }) => result);
}

async function checkPermission({ url, path, frameId }: FramePlace): Promise<Wanted> {
  const host = frameHost(url);
  const isAllowed = host !== '' && (await browser.permissions.contains({ origins: [hostPattern(host)] }));
  return { url, path, frameId, result: isAllowed ? 'failed' : 'not-allowed' };
}

/** Each frame reports by itself, since the result of a script in all frames waits for the slowest of them. */
async function readAllowed(tabId: number, wanted: Wanted[], images: boolean): Promise<void> {
  const token = crypto.randomUUID();
  const lifetime = new AbortController();
  const ended = new Promise((resolve) => lifetime.signal.addEventListener('abort', resolve));
  const timer = setTimeout(() => lifetime.abort(), FRAME_SECONDS * 1000);
  const readings = (): Promise<unknown> => Promise.all(wanted.map(({ reading }) => reading));

  async function read(frame: Wanted, frameId: number): Promise<void> {
    const link = await linkToFrame(tabId, frameId);
    void ended.then(link.close);
    frame.result = parseFrameContent(await link.call('readAsFrame', frameHost(frame.url), images));
  }

  function onReport(message: unknown, { tab, frameId, url = '' }: Runtime.MessageSender): undefined {
    const report = message as { token?: unknown; path?: unknown } | null;
    if (report?.token !== token || tab?.id !== tabId || !frameId) return;
    const frame = wanted.find((each) => !each.reading && isSameFrame(each, url, frameId, report.path));
    if (!frame) return;
    // A frame that cannot be read keeps the result `failed`, which the user is told of.
    frame.reading = read(frame, frameId).catch(() => {});
    if (wanted.every(({ reading }) => reading)) void readings().then(() => lifetime.abort());
  }

  browser.runtime.onMessage.addListener(onReport);
  const target = { tabId, allFrames: true };
  const asking = browser.scripting.executeScript({ target, injectImmediately: true, func: reportPlace, args: [token] });
  await Promise.race([asking.then(readings, readings), ended]);
  browser.runtime.onMessage.removeListener(onReport);
  clearTimeout(timer);
  lifetime.abort();
}

/** `url` and `frameId` come from the browser. Frames in shadow roots share one path, so only their whole address tells them apart. */
function isSameFrame(place: FramePlace, url: string, frameId: number, path: unknown): boolean {
  if (frameHost(url) !== frameHost(place.url)) return false;
  if (place.frameId !== undefined) return frameId === place.frameId;
  if (JSON.stringify(path) !== JSON.stringify(place.path)) return false;
  return !place.path.includes(-1) || url === place.url;
}

/** Runs in each frame that Pith may enter, and reads nothing of it. It can use no code outside itself. */
async function reportPlace(token: string): Promise<void> {
  const path: number[] = [];
  for (let view: Window = window; view !== view.parent; view = view.parent) {
    let index = view.parent.length - 1;
    while (index >= 0 && view.parent[index] !== view) index--;
    path.unshift(index);
  }
  const { runtime } = (globalThis as unknown as { chrome: typeof browser }).chrome;
  if (path.length > 0) await runtime.sendMessage({ token, path });
}
