import type { Page } from 'puppeteer-core';
import type { Clip, ClipStore } from '../../extension/messaging/clip-store.ts';
import { shortHash } from '../../src/identity/identity.ts';
import { timeList } from './list.ts';
import { add, printTimes, type Rig, type Samples } from './rig.ts';
import { queriesFrom, seededTexts, type TextOf } from './texts.ts';

const CLIPS = 20_000;
const SITES = 500;
const CLIPS_AT_ONCE = 1000;
const OPENINGS = 10;
const SAVES = 40;

export async function measureClips(rig: Rig): Promise<void> {
  const textOf = seededTexts();
  const clips = Array.from({ length: CLIPS }, (_, index) => clipNumbered(index, textOf));
  const page = await rig.openOwnPage('welcome');
  const few = await timeSaves(page, clips.slice(0, SAVES), 'the first clips');
  for (let at = SAVES; at < CLIPS - SAVES; at += CLIPS_AT_ONCE)
    await timeCall(page, 'addClips', clips.slice(at, Math.min(at + CLIPS_AT_ONCE, CLIPS - SAVES)));
  const many = await timeSaves(page, clips.slice(-SAVES), 'the last clips');
  const list = await timeList(rig, queriesFrom(textOf), OPENINGS);
  printTimes(`${CLIPS} clips, half of them Chinese`, { ...list, ...few, ...many });
  await timeCall(page, 'clearHistory');
  await page.close();
}

/** Every other clip has one and the same path, as the articles of some large sites do. */
function clipNumbered(index: number, textOf: TextOf): Clip {
  const isChinese = index % 2 === 0;
  const title = textOf(isChinese, 9);
  const path = isChinese ? 'https://articles.test/s' : `https://site${index % SITES}.test/posts/${index}`;
  const parameters = isChinese ? [`id=${index}`] : [];
  const file = `Clippings/${title}`;
  const hashes = { path: shortHash(path), parameters: parameters.map(shortHash), headline: shortHash(title) };
  return {
    id: crypto.randomUUID(),
    time: Date.UTC(2020, 0) + index * 3_600_000,
    title,
    site: textOf(isChinese, 2),
    url: [path, ...parameters].join('?'),
    tags: [textOf(isChinese, 1), textOf(isChinese, 1)],
    outcome: 'stored',
    destination: 'Folder',
    path: `Notes/${file}.md`,
    link: `obsidian://open?vault=Notes&file=${encodeURIComponent(file)}`,
    page: { ...hashes, length: 9000, samples: 'abcd'.repeat(24), count: 90, digest: shortHash(file), load: index },
  };
}

/** Times what a save writes to the history, and what the popup reads from it to say "Clipped". */
async function timeSaves(page: Page, clips: Clip[], label: string): Promise<Samples> {
  const samples: Samples = {};
  for (const clip of clips) {
    add(samples, `recording one of ${label}`, await timeCall(page, 'addClips', [clip]));
    const key = `${clip.page?.path} ${clip.page?.headline}`;
    add(samples, `looking up one of ${label}`, await timeCall(page, 'readClips', [key]));
  }
  return samples;
}

/** The time includes the message to the background and back. */
async function timeCall(page: Page, method: keyof ClipStore, ...args: unknown[]): Promise<number> {
  return (await page.evaluate(`(async (request) => {
    const start = performance.now();
    const { error, result } = await chrome.runtime.sendMessage(request);
    if (error || result?.[0]?.clips.length === 0) throw new Error(JSON.stringify(error ?? result));
    return performance.now() - start;
  })(${JSON.stringify({ method, args })})`)) as number;
}
