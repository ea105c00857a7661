import { expect, test } from 'vitest';
import { useRevealer } from '../support/reveal.ts';
import { CODE, ENTRIES, GRID, OPERATIONS } from '../support/widgets.ts';

const tab = useRevealer();
const entriesIn = (markdown) => markdown.match(/^Entry .*/gm);
const tableIn = (markdown) => markdown.match(/(?:^\|.*\n)+/gm);
const tableOf = ([header, ...rows]) => [
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join(''),
];
const codeIn = (markdown) => Array.from(markdown.matchAll(/^```.*\n([^`]*)\n```$/gm), ([, code]) => code);
const TOP_ROW = `(() => {
  const top = Math.max(0, box.getBoundingClientRect().top);
  const rows = [...list.children].map((row) => [row.dataset.index, Math.round(row.getBoundingClientRect().top - top)]);
  return rows.filter(([, offset]) => offset >= 0).sort((a, b) => a[1] - b[1])[0];
})()`;

test.each([
  ['in a box', '/tanstack', ''],
  ['in a box, from the middle', '/tanstack', 'box.scrollTop = 3000'],
  ['in the window, from the middle', '/tanstack-window', 'scrollTo(0, 3000)'],
])('TanStack Virtual %s gives 200 of 200 rows', async (_, path, start) => {
  await tab.show(path);
  await tab.inPage(start);
  const place = await tab.inPage(TOP_ROW);
  const { markdown, progress, ...result } = await tab.run();
  expect(entriesIn(markdown)).toEqual(ENTRIES);
  expect(result).toMatchObject({ rows: 200, folds: 0, end: 'done', unread: [] });
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(await tab.inPage(TOP_ROW)).toEqual(place);
});

test('a stop and the limit keep what they have, and the next run goes on', async () => {
  await tab.show('/tanstack');
  const stopped = await tab.run({ stopAt: 40 });
  expect(stopped).toMatchObject({ end: 'stopped', unread: [{ reason: 'rows' }] });
  expect(entriesIn(stopped.markdown)).toEqual(ENTRIES.slice(0, stopped.rows));
  expect(await tab.inPage('[box.scrollTop, scrollY]')).toEqual([0, 0]);
  const limited = await tab.run({ maxRows: 50 });
  expect(limited).toMatchObject({ rows: 50, end: 'row-limit', unread: [{ reason: 'rows' }] });
  expect(entriesIn(limited.markdown)).toEqual(ENTRIES.slice(0, stopped.rows + 50));
  const rest = await tab.run();
  expect(rest).toMatchObject({ rows: 150 - stopped.rows, end: 'done', unread: [] });
  expect(entriesIn(rest.markdown)).toEqual(ENTRIES);
});

test('AG Grid gives one table with all rows and columns, until it is sorted or filtered', async () => {
  await tab.show('/ag-grid');
  const viewport = 'document.querySelector("[role=grid]")';
  await tab.inPage(`${viewport}.scrollTo(300, 2000)`);
  const result = await tab.run();
  expect(tableIn(result.markdown)).toEqual(tableOf(GRID));
  expect(result).toMatchObject({ rows: 200, end: 'done', unread: [] });
  expect(await tab.inPage(`[${viewport}.scrollLeft, ${viewport}.scrollTop, scrollY]`)).toEqual([300, 2000, 0]);

  await tab.inPage(
    'grid.setGridOption("animateRows", false); grid.applyColumnState({ state: [{ colId: "c0", sort: "desc" }] })',
  );
  expect(await tab.note()).toMatchObject({ isSame: true, unread: [{ reason: 'rows' }] });
  await tab.inPage('grid.resetColumnState(); grid.setGridOption("quickFilterText", "r1c")');
  await expect.poll(() => tab.inPage(`${viewport}.ariaRowCount`), { timeout: 60_000 }).not.toBe('201');
  expect(await tab.note()).toMatchObject({ isSame: true, unread: [{ reason: 'rows' }] });
});

test('AG Grid has the right counts at the limit', async () => {
  await tab.show('/ag-grid');
  const result = await tab.run({ maxRows: 30 });
  expect(tableIn(result.markdown)).toEqual(tableOf(GRID.slice(0, 31)));
  expect(result).toMatchObject({ end: 'row-limit', unread: [{ reason: 'rows', rows: { drawn: 30, total: 200 } }] });
});

test.each([
  ['Monaco', '/monaco', '', 'editor.getScrollTop()'],
  [
    'Monaco, with wrapped lines and from far down,',
    '/monaco',
    'editor.updateOptions({ wordWrap: "wordWrapColumn", wordWrapColumn: 20 }); editor.setScrollTop(6005)',
    'editor.getScrollTop()',
  ],
  ['CodeMirror', '/codemirror', '', 'editor.scrollDOM.scrollTop'],
  ['CodeMirror, from the middle,', '/codemirror', 'editor.scrollDOM.scrollTop = 4000', 'editor.scrollDOM.scrollTop'],
])('%s gives 50 of 50 functions', async (_, path, start, position) => {
  await tab.show(path);
  await tab.inPage(start);
  const before = await tab.inPage(position);
  const result = await tab.run();
  expect(codeIn(result.markdown)).toEqual([CODE]);
  expect(result.markdown).not.toMatch(/^\d+$/m);
  expect(result).toMatchObject({ end: 'done', unread: [] });
  expect(Math.abs((await tab.inPage(position)) - before)).toBeLessThanOrEqual(1);
  expect(await tab.inPage('scrollY')).toBe(0);
});

test('Swagger UI opens every operation, and tries none', async () => {
  await tab.show('/swagger');
  const { markdown, ...result } = await tab.run();
  expect(markdown.match(/^Operation \d.*/gm)).toEqual(OPERATIONS.map(({ description }) => description));
  expect(result).toMatchObject({ end: 'done', unread: [] });
  expect(await tab.inPage('document.querySelectorAll(".execute,.modal-ux").length')).toBe(0);
  expect(tab.requests.filter((request) => !request.includes('favicon'))).toEqual([]);
});
