import type { Mark } from '../../src/marks/types.ts';
import { bundleScript } from '../build/engine.ts';
import { timeList } from './list.ts';
import { add, printTimes, type Rig, type Samples } from './rig.ts';
import { queriesFrom, seededTexts, type TextOf } from './texts.ts';

const BLOCKS = 2000;
const MARKS = 200;
const OPENINGS = 10;
const LIBRARY = { pages: 5000, marksOnEach: 20 };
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

  const textOf = seededTexts();
  await store(library(marks[0] as Mark, textOf));
  const bytes = (await options.evaluate('chrome.storage.local.getBytesInUse()')) as number;
  await options.evaluate('void setTimeout(close)');
  const title = `${LIBRARY.pages * LIBRARY.marksOnEach} marks, half of them Chinese, in ${(bytes / 1e6).toFixed(1)} MB`;
  printTimes(title, await timeList(rig, queriesFrom(textOf), 1));
  const page = await rig.openOwnPage('welcome');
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

function library(sample: Mark, textOf: TextOf): object {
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
  return Object.fromEntries(records);
}
