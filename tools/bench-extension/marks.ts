import type { Page } from 'puppeteer-core';
import type { Mark } from '../../src/marks/types.ts';
import { seededRandom } from '../bench/page-edits.ts';
import { bundleScript } from '../build/engine.ts';
import { add, printTimes, type Rig, type Samples } from './rig.ts';

const BLOCKS = 2000;
const MARKS = 200;
const OPENINGS = 10;
const LIBRARY = { pages: 5000, marksOnEach: 20, words: 20_000, characters: 3000 };
const QUERIES = 40;
const RECORDS_AT_ONCE = 500;

export async function measureMarks(rig: Rig): Promise<void> {
  const options = await rig.openOwnPage('options');
  async function store(records: object): Promise<void> {
    await options.evaluate('chrome.storage.local.clear()');
    const entries = Object.entries(records);
    for (let at = 0; at < entries.length; at += RECORDS_AT_ONCE) {
      const some = Object.fromEntries(entries.slice(at, at + RECORDS_AT_ONCE));
      await options.evaluate(`chrome.storage.local.set(JSON.parse(${JSON.stringify(JSON.stringify(some))}))`);
    }
  }

  const script = await bundleScript(new URL('./marks-in-page.ts', import.meta.url), 'bench');
  const first = await rig.openPage(BLOCKS);
  const made = await first.evaluate(`(() => {${script}\n;return bench.makeMarks(${MARKS});})()`);
  const { marks, costs } = made as { marks: Mark[]; costs: number[] };
  await store({ [`marks:${first.url()}`]: { version: 1, data: { title: '', marks } } });
  await first.close();
  printTimes(`${MARKS} marks on ${BLOCKS} blocks, first in their tab`, {
    'making one': costs,
    ...(await restore(rig)),
  });

  const { records, terms } = library(marks[0] as Mark);
  await store(records);
  const bytes = (await options.evaluate('chrome.storage.local.getBytesInUse()')) as number;
  await options.evaluate('void setTimeout(close)');
  const title = `${LIBRARY.pages * LIBRARY.marksOnEach} marks, half of them Chinese, in ${(bytes / 1e6).toFixed(1)} MB`;
  const page = await rig.openOwnPage('marks');
  printTimes(title, await search(page, terms));
  await page.evaluate('chrome.storage.local.clear()');
  await page.close();
}

async function restore(rig: Rig): Promise<Samples> {
  const samples: Samples = {};
  for (let opening = 0; opening < OPENINGS * 2; opening++) {
    const page = await rig.openPage(BLOCKS);
    const isEdited = opening % 2 === 1;
    if (isEdited) await page.evaluate(editEveryTenth);
    const spans = await rig.spansDuring(page, async () => {
      const popup = await rig.openPopup(page);
      const painted = await page.evaluate("CSS.highlights.get('pith-mark-yellow').size");
      if (!isEdited && painted !== MARKS) throw new Error(`${painted} marks are painted.`);
      await popup.locator('[name=clipMarks]').click();
      await popup.waitForSelector('.preview blockquote');
      await popup.evaluate('void setTimeout(close)');
    });
    const total = spans.marks?.reduce((sum, span) => sum + span) ?? Number.NaN;
    add(
      samples,
      isEdited ? 'the same, with every tenth paragraph edited' : 'reading the page, finding and painting them',
      total,
    );
    if (!isEdited) add(samples, 'converting the body with its marks', spans.markdown?.[0] ?? Number.NaN);
    if (!isEdited) add(samples, 'converting the marks alone', spans.markdown?.at(-1) ?? Number.NaN);
    await page.close();
  }
  return samples;
}

function editEveryTenth(): void {
  for (const [index, { firstChild }] of document.querySelectorAll('p').entries())
    if (index % 10 === 0) (firstChild as Text).insertData(20, ' anew ');
}

/** Words and characters are drawn so that a few are very common, as in real text. */
function library(sample: Mark): { records: object; terms: string[] } {
  const random = seededRandom(1);
  const rank = (size: number): number => Math.floor(size ** random());
  const word = (): string => (Math.imul(rank(LIBRARY.words), 2654435761) >>> 8).toString(36);
  const character = (): string => String.fromCharCode(0x4e00 + rank(LIBRARY.characters));
  const textOf = (isChinese: boolean, words: number): string =>
    isChinese ? Array.from({ length: words * 2 }, character).join('') : Array.from({ length: words }, word).join(' ');
  const records = Array.from({ length: LIBRARY.pages }, (_, page) => {
    const isChinese = page % 2 === 0;
    const marks = Array.from({ length: LIBRARY.marksOnEach }, (_, index) => {
      const text = textOf(isChinese, 25);
      const anchor = {
        before: textOf(isChinese, 24).slice(0, 48),
        after: textOf(isChinese, 24).slice(0, 48),
        position: index,
      };
      const comment = index % 4 === 0 ? textOf(isChinese, 10) : '';
      return {
        ...sample,
        title: undefined,
        id: `${page}-${index}`,
        text,
        fragment: encodeURIComponent(text.slice(0, 20)),
        anchor,
        comment,
      };
    });
    return [
      `marks:https://${isChinese ? 'z' : 'y'}/${page}`,
      { version: 1, data: { title: textOf(isChinese, 5), marks } },
    ];
  });
  const terms = Array.from({ length: QUERIES }, (_, index) => textOf(index % 2 === 0, 1 + (index % 3 === 0 ? 1 : 0)));
  // A query's first character is timed too, since it matches the most marks.
  return { records: Object.fromEntries(records), terms: terms.flatMap((term) => [term.slice(0, 1), term]) };
}

async function search(page: Page, terms: string[]): Promise<Samples> {
  await page.waitForSelector('blockquote');
  const samples: Samples = { 'opening the page, to the first marks': [await page.evaluate(() => performance.now())] };
  await page.evaluate(timeQuery, 'first');
  add(samples, 'the same, to the end of indexing', await page.evaluate(() => performance.now()));
  for (const term of terms) {
    await page.evaluate(timeQuery, '');
    add(samples, 'a key, to the new list', await page.evaluate(timeQuery, term));
  }
  return samples;
}

/** The count changes with the list, since no query here matches every mark. */
function timeQuery(query: string): Promise<number> {
  const field = document.querySelector('input') as HTMLInputElement;
  const count = document.querySelector('.count') as HTMLElement;
  const start = performance.now();
  field.value = query;
  field.dispatchEvent(new Event('input'));
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (count.textContent.includes('100,000') === Boolean(query)) return;
      observer.disconnect();
      // Reading a size lays the list out.
      resolve(document.body.offsetHeight && performance.now() - start);
    });
    observer.observe(count, { subtree: true, characterData: true, childList: true });
  });
}
