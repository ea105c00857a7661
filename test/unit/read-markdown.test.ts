import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plainTextOf } from '../../src/document/contents.ts';
import { linesOf } from '../../src/document/nodes.ts';
import { Format, type Run } from '../../src/document/runs.ts';
import { readMarkdown } from '../../src/markdown/read/read.ts';
import { renderBody } from '../../src/markdown/render.ts';
import { DEFAULT_STYLE } from '../../src/markdown/types.ts';
import { clipHtml } from '../../src/node/index.ts';

const CASES = new URL('../cases/', import.meta.url);

function rewritten(markdown: string): string {
  return renderBody(readMarkdown(markdown), DEFAULT_STYLE).markdown;
}

function runsIn(markdown: string): Run[] {
  return linesOf(readMarkdown(markdown)).flatMap(({ runs }) => runs);
}

/** A bare address is read as a link, which is then written in angle brackets. */
function withBareAddresses(markdown: string): string {
  return markdown.replace(/<(https?:[^\s>]+)>/g, '$1');
}

describe('what Pith writes', () => {
  test.each(readdirSync(CASES).filter((name) => name.endsWith('.html')))('%s is written the same again', (name) => {
    const { markdown } = clipHtml(readFileSync(new URL(name, CASES)), { url: 'https://example.com/a/b' });
    expect(withBareAddresses(rewritten(markdown))).toBe(withBareAddresses(markdown));
  });

  test.each([
    'A ==marked **word**== and <mark>another</mark>, H<sub>2</sub>O, x<sup>2</sup>, ~~gone~~.',
    '==[Signed](https://example.com/?key=YQ==) link==',
    '<ruby>漢<rt>kan</rt></ruby><strong>“字”。x“</strong>y',
    '*Both $a*b$ and $c_1$ hold.*',
    '$$\na \\$ b\n\nc\n$$',
    '> [!WARNING]\n> Hot.\n>\n> - Very',
    '> [!TIP]\n>\n> ```js\n> go()\n> ```',
    '- [x] Done\n- [ ] Open\n  - Nested',
    '- [x] Done\n\n  More\n\n- [ ] Open',
    '1. One\n5) Five\n6) Six\n2. Two',
    '|  |  |\n| --- | ---: |\n| a<br>b | `c \\| d` |',
    'Said.[^1]\n\n[^1]: First.\n\n    ```\n    code\n    ```\n\n[^2]: Second.',
    '## <a id="part-2"></a>Part\n\nSee [it](#part-2).',
    'One  \nTwo \\*three\\* \\&amp; \\[^1] \\=\\=x\\=\\=',
  ])('%j is written the same again', (markdown) => {
    expect(rewritten(markdown)).toBe(markdown);
  });

  test('syntax becomes nodes and formats', () => {
    const nodes = readMarkdown('> [!NOTE]\n> ==a==\n\n$$\nx\n$$\n\n|  |\n| - |\n| $y$ |\n\n[^1]: Note');
    expect(nodes).toMatchObject([
      { kind: 'callout', type: 'NOTE', children: [{ runs: [{ text: 'a', formats: Format.marked }], blocks: [] }] },
      { kind: 'formula', tex: 'x' },
      { kind: 'table', hasHeader: false, children: [{ children: [{ runs: [{ kind: 'formula', tex: 'y' }] }] }] },
      { kind: 'footnote', label: '1' },
    ]);
  });
});

describe('what a user writes', () => {
  test.each([
    ['[a][1] and [b]\n\n[1]: https://a.test/\n[b]: https://b.test/', '[a](https://a.test/) and [b](https://b.test/)'],
    ['Title\n=====\nsoft\nbreak &copy; &#38;lt;', '# Title\n\nsoft break © \\&lt;'],
    ['见 https://a.test/x_(y)，好[^1]', '见 [https://a.test/x\\_(y)](https://a.test/x_%28y%29)，好[^1]'],
    ['> [!tip]- My *title*\n> Body', '> [!tip]\n> **My _title_**\n>\n> Body'],
    ['Text\n$$\nx\n$$\nMore\n\n$$y$$', 'Text\n\n$$\nx\n$$\n\nMore\n\n$$\ny\n$$'],
    ['A[^n]\n[^n]: One\nline\n[^m]: Two\n\n[^n]: Again', 'A[^n]\n\n[^n]: One line\n\n    Again\n\n[^m]: Two'],
    ['> Quoted[^1]\n>\n> [^1]: Inside\n\nAfter', '> Quoted[^1]\n\nAfter\n\n[^1]: Inside'],
    ['<details><summary>Sum</summary>\n<b>Bold</b> <u>text</u></details>', 'Sum  \n**Bold** text'],
    ['<pre><code>a &lt; b\n\n  c</code></pre>', '```\na < b\n\n  c\n```'],
    ['<a href="https://a.test/?a&amp;b">x</a> <img src=p.png alt="P">', '[x](https://a.test/?a&b) ![P](p.png)'],
    ['<a id="x"></a>One\n\n<a id="x"></a>Two', '<a id="x"></a>One\n\nTwo'],
  ])('%j', (markdown, expected) => {
    expect(rewritten(markdown)).toBe(expected);
  });

  test.each([
    'It costs $5 and $6, or $5-$6.',
    'A List<String> and <!-- a comment --> stay.',
    '<script>alert(1)</script>',
    'Match [^a-z] if a == b, as [[Other note]] says.',
    '[!NOTE] is no callout here.',
  ])('%j stays text', (markdown) => {
    expect(
      runsIn(markdown)
        .map((run) => ('text' in run && !run.formats ? run.text : '?'))
        .join(''),
    ).toBe(markdown);
  });

  test('nesting that is too deep loses no text', () => {
    expect(plainTextOf(readMarkdown(`${'>'.repeat(20_000)} deep`))).toContain('deep');
  });
});

describe('addresses', () => {
  test.each([
    '[x](javascript:alert(1))',
    '[x](java&#115;cript&colon;alert(1))',
    '[x](data:text/html,hi)',
    '[x](blob:https://a.test/1)',
    '<a href=" JAVA\tSCRIPT:alert(1)">x</a>',
    '![x](javascript:alert(1))',
    '<img src="data:text/html,hi" alt="x" onerror="alert(1)">',
  ])('%j keeps only its text', (markdown) => {
    expect(runsIn(markdown)).toEqual([{ kind: 'text', text: 'x', formats: 0, href: '' }]);
  });

  test.each(['#fn:1', 'other.md?a=b', 'mailto:a@b.test'])('a link to %s stays', (href) => {
    expect(runsIn(`[x](${href})`)).toMatchObject([{ href, formats: Format.link }]);
  });

  test.each(['blob:https://a.test/1', 'data:image/svg+xml,%3Csvg/%3E', 'https://a.test/p.png'])(
    'the picture %s stays',
    (src) => {
      expect(runsIn(`![x](${src})`)).toMatchObject([{ kind: 'image', src, alt: 'x' }]);
    },
  );
});
