import { testConversions } from './support.ts';

const under = (...rows: string[]) => ['| A | B |', '| --- | --- |', ...rows].join('\n');
const cell = (text: string, more = '') =>
  `<div role=${/[A-Z]/.test(text) ? 'columnheader' : 'gridcell'} ${more}>${text}</div>`;
const row = (texts: string, more = '') =>
  `<div role=row ${more}>${[...texts].map((text) => cell(text)).join('')}</div>`;
const indexed = (index: number, column: number, texts: string) =>
  `<div role=row aria-rowindex=${index}>${[...texts].map((text, at) => cell(text, `aria-colindex=${column + at}`)).join('')}</div>`;
const grid = (...parts: string[]) => `<div role=grid>${parts.join('')}</div>`;
const HEAD = '<div><table><thead><tr><th>A<th>B<th></table></div>';
const body = (rows: string) => `<div><div><table>${rows}</table></div></div>`;

testConversions([
  [
    'rows out of order, with a pinned column in a box of its own',
    grid(
      indexed(1, 1, 'AB'),
      `<div>${indexed(3, 2, 'd')}${indexed(2, 2, 'b')}</div>`,
      indexed(3, 1, 'c'),
      indexed(2, 1, 'a'),
    ),
    under('| a | b |', '| c | d |'),
  ],
  [
    'copies of the header and of a pinned column',
    `<div role=treegrid>${indexed(1, 1, 'AB')}${indexed(2, 1, 'ab')}${indexed(1, 1, 'AB')}${indexed(2, 1, 'a')}</div>`,
    under('| a | b |'),
  ],
  ['a row that lacks its first cell', grid(indexed(1, 1, 'AB'), indexed(2, 2, 'b')), under('|  | b |')],
  ['indexes that start again under the header', grid(indexed(1, 1, 'AB'), indexed(1, 1, 'ab')), under('| a | b |')],
  [
    'rows and cells placed by their styles',
    grid(
      row('AB'),
      `<div>${row('cd', 'style="top:0px;transform:translateY(40px)"')}`,
      `<div role=row style="top:0px">${cell('b', 'style=left:90px')}${cell('a', 'style=left:0px')}</div></div>`,
    ),
    under('| a | b |', '| c | d |'),
  ],
  [
    'a toolbar, the title of a group and a pager',
    grid('<div>Tools</div>', row('AB'), '<div>North</div>', row('ab'), '<div>Page 1</div>'),
    `Tools\n\n${under('| North |  |', '| a | b |')}\n\nPage 1`,
  ],
  [
    'a header, rows and totals in three tables',
    `<div>${HEAD}${body('<tr aria-hidden=true style="height:0"><td>A<td>B<tr><td>a<td>b')}${body('<tr><td>c<td>d')}</div>`,
    under('| a | b |', '| c | d |'),
  ],
  [
    'a table of rows that repeats the header',
    `<div>${HEAD}${body('<thead><tr><th>A<th>B<tbody><tr><td>a<td>b')}</div>`,
    under('| a | b |'),
  ],
  [
    'a pinned column that lies over a hidden one',
    `<div>${HEAD}${body('<tr><td><td>b')}<div>${HEAD}${body('<tr><td>a<td>')}</div></div>`,
    under('| a | b |'),
  ],
  [
    'two whole tables stay apart',
    '<div><table><tr><th>A<th>B<tr><td>a<td>b</table><table><tr><td>c<td>d<tr><td>e<td>f</table></div>',
    `${under('| a | b |')}\n\n|  |  |\n| --- | --- |\n| c | d |\n| e | f |`,
  ],
]);
