import { expect } from 'vitest';
import { selectWords } from '../../support/select.ts';
import type { Driver } from './driver.ts';
import { article } from './pages.ts';
import { eventually } from './scope.ts';

export const ESSAY = `
  <p id="moon">The moon pulls the sea toward itself, and the water follows at a distance. Sailors knew this long before anyone could explain it.</p>
  <h2>Spring tides</h2>
  <p id="spring">Twice a month the sun and the moon <em>line up</em> <a href="/syzygy">in the sky</a>, and the range grows wide.</p>
  <p id="harbour">Harbours then empty to the mud, and boats lie on their sides until evening comes round again.</p>
  <p><img id="chart" src="/chart.png" alt="A tide chart" width="200" height="120"></p>
  <h2>潮汐表</h2>
  <p id="chinese">渔民很早就学会了查看潮汐表。大潮的时候，退潮后的滩涂格外宽阔，正好赶海。小潮的时候则留在家里补网。</p>`;

export function essay(body = ESSAY, more = {}) {
  return article('Tides', body, more);
}

/** Returns the actions and checks on marks in the current tab. */
export function marksIn(browser: Driver) {
  const inPanel = (selector: string) => eventually(() => browser.inBar(selector, 'pith-marks'));
  const stored = async () =>
    Object.entries(await browser.storage()).flatMap(([key, record]) =>
      key.startsWith('marks:') ? record.data.marks : [],
    );
  return {
    inPanel,
    stored,
    select: (from: string, to = from) => browser.page.evaluate(selectWords, from, to),
    async mark(from: string, to = from) {
      const before = (await stored()).length;
      await this.select(from, to);
      await browser.runCommand('highlight-selection');
      await eventually(async () => expect(await stored()).toHaveLength(before + 1));
    },
    /** Opens the panel by the shortcut, on the last mark, and types there. */
    async comment(text: string) {
      await browser.runCommand('highlight-selection');
      await this.hasFocus('textarea');
      await browser.type(text);
      await eventually(async () => expect(JSON.stringify(await stored())).toContain(`${text}"`));
      await browser.pressKey('Escape');
    },
    click: async (selector: string) => browser.movePointer(await inPanel(selector), true),
    hasFocus: (selector: string) => eventually(async () => expect((await inPanel(selector)).hasFocus).toBe(true)),
    says: (selector: string, text: string) =>
      eventually(async () => expect((await inPanel(selector)).text).toContain(text)),
    isPainted: (text: string, color = 'yellow') =>
      eventually(async () => expect((await browser.highlighted(`pith-mark-${color}`)).replace(/\s+/g, ' ')).toBe(text)),
  };
}
