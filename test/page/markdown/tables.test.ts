import { testConversions } from './support.ts';

const HEAD = '<tr><th>A</th><th>B</th></tr>';
const under = (...rows: string[]) => ['| A | B |', '| --- | --- |', ...rows].join('\n');

testConversions([
  [
    'pipes in text, code, links and math',
    `<table>${HEAD}<tr><td>a|b <code>c|d</code></td><td><a href="/?q=x|y">e</a> <span data-tex="|x|"></span></td></tr></table>`,
    under('| a\\|b `c\\|d` | [e](https://example.com/?q=x%7Cy) $\\vert x\\vert$ |'),
  ],
  [
    'blocks in cells',
    `<table>${HEAD}<tr><td><ol start="3"><li>a</li><li>b</li></ol></td><td><h4>T</h4><pre>x &lt;y&gt;\nz</pre></td></tr></table>`,
    under('| 3. a<br>4. b | T<br>`x <y>`<br>`z` |'),
  ],
  [
    'a table in a cell',
    `<table>${HEAD}<tr><td>a</td><td><table><tr><td>b</td><td>c</td></tr><tr><td>d</td><td>e</td></tr></table></td></tr></table>`,
    under('| a | b c<br>d e |'),
  ],
  [
    'a header of two rows',
    '<table><thead><tr><th rowspan="2">A</th><th colspan="2">B</th></tr><tr><th>x</th><th>y</th></tr></thead><tr><td>1</td><td>2</td><td>3</td></tr></table>',
    '| A | B |  |\n| --- | --- | --- |\n|  | x | y |\n| 1 | 2 | 3 |',
  ],
  [
    'a cell merged both ways',
    '<table><tr><th>A</th><th>B</th><th>C</th></tr><tr><td rowspan="2" colspan="2">a</td><td>b</td></tr><tr><td>c</td></tr></table>',
    '| A | B | C |\n| --- | --- | --- |\n| a |  | b |\n|  |  | c |',
  ],
  [
    'a span to the end of its group',
    `<table>${HEAD}<tr><td rowspan="0">a</td><td>b</td></tr><tr><td>c</td></tr><tbody><tr><td>d</td><td>e</td></tr></tbody></table>`,
    under('| a | b |', '|  | c |', '| d | e |'),
  ],
  ['an absurd span', `<table>${HEAD}<tr><td colspan="100000" rowspan="100000">a</td></tr></table>`, under('| a |  |')],
  [
    'a row longer than the header',
    `<table>${HEAD}<tr><td>a</td><td>b</td><td>c</td></tr></table>`,
    '| A | B |  |\n| --- | --- | --- |\n| a | b | c |',
  ],
  [
    'no header',
    '<table><caption>Sizes</caption><tr><th>a</th><td>b</td></tr><tr><th>c</th><td>d</td></tr></table>',
    'Sizes\n\n|  |  |\n| --- | --- |\n| a | b |\n| c | d |',
  ],
  [
    'a first row in bold',
    '<table><tr><td><b>A</b></td><td><strong>B</strong></td></tr><tr><td>a</td><td>b</td></tr></table>',
    under('| a | b |'),
  ],
  [
    'an empty corner',
    '<table><tr><td></td><th>B</th></tr><tr><th>a</th><td>b</td></tr></table>',
    '|  | B |\n| --- | --- |\n| a | b |',
  ],
  [
    'a footer before the body',
    `<table><thead>${HEAD}</thead><tfoot><tr><td>y</td><td>z</td></tr></tfoot><tbody><tr><td>a</td><td>b</td></tr></tbody></table>`,
    under('| a | b |', '| y | z |'),
  ],
  [
    'alignment',
    `<table>${HEAD}<tr><td align="center">a</td><td style="text-align: right">1</td></tr></table>`,
    '| A | B |\n| :---: | ---: |\n| a | 1 |',
  ],
  [
    'an ARIA table',
    '<div role="table"><div role="row"><span role="columnheader">A</span><span role="columnheader">B</span></div><div role="row"><span role="cell">a</span><span role="cell">b</span></div></div>',
    under('| a | b |'),
  ],
  [
    'a table in a list item',
    `<ul><li>x<table>${HEAD}<tr><td>a</td><td>b</td></tr></table></li></ul>`,
    '- x\n\n  | A | B |\n  | --- | --- |\n  | a | b |',
  ],
  ['one cell is layout', '<table><tr><td><p>a</p><p>b</p></td></tr></table>', 'a\n\nb'],
  ['one column is layout', '<table><tr><td>a</td></tr><tr><td>b</td></tr></table>', 'a\n\nb'],
  [
    'a presentation table is layout',
    '<table role="presentation"><tr><td>a</td><td>b</td></tr><tr><td>c</td><td>d</td></tr></table>',
    'a\n\nb\n\nc\n\nd',
  ],
  [
    'a presentation table with a header in each row is data',
    '<table role="presentation"><tr><th>a</th><td>b</td></tr><tr><th>c</th><td>d</td></tr></table>',
    '|  |  |\n| --- | --- |\n| a | b |\n| c | d |',
  ],
  [
    'data inside layout',
    `<table><tr><td>menu</td><td><table>${HEAD}<tr><td>a</td><td>b</td></tr></table></td></tr><tr><td>x</td><td>y</td></tr></table>`,
    `menu\n\n${under('| a | b |')}\n\nx\n\ny`,
  ],
  [
    'labels over figures',
    '<table><tr><td>Route<td>Time<td>Fare<tr><td>a<td>Noon<td>€4<tr><td>b<td>Dusk<td>€5</table>',
    '| Route | Time | Fare |\n| --- | --- | --- |\n| a | Noon | €4 |\n| b | Dusk | €5 |',
  ],
]);
