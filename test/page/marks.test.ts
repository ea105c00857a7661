import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';
import { rendered } from './markdown/support.ts';

const browser = useChromium();
const PICTURE = '<img src="/a.png" alt="A" width="300" height="200">';
const SOURCE = 'https://example.com/a.png';

/** Converts all of a page, with marks where it has ⟦ and ⟧. */
function clip(html: string, { comments = [], dropped = [], style = {}, selects = false } = {}) {
  return browser.run(
    `<!doctype html>${html}`,
    (engine, given) => {
      const stored = JSON.parse(JSON.stringify(engine.markBracketed(given.comments)));
      const page = engine.takeSnapshot(document);
      const marks = engine.marksForClip(page, stored);
      const range = document.createRange();
      if (given.selects) range.setStart(document.querySelector('p').firstChild, 6);
      if (given.selects) range.setEndAfter(document.querySelector('p'));
      const snapshot = given.selects ? engine.takeSnapshot(document, { ranges: [range] }) : page;
      const kept = Uint8Array.from(snapshot.blocks, ({ index }) => Number(!given.dropped.includes(index)));
      const full = { ...engine.DEFAULT_STYLE, ...given.style };
      const body = marks.inBody(new engine.Clipper(snapshot), { kept, omitted: new Set() }, full).markdown;
      const withoutLinks = (markdown) => markdown.replace(/\n>\n> \[↗\].*/g, '');
      return { body: withoutLinks(body), alone: withoutLinks(marks.alone(full).markdown), stored };
    },
    { comments, dropped, style, selects },
  );
}

test.each([
  ['within words', '<p>one t⟦wo thr⟧ee</p>', 'one t==wo thr==ee'],
  ['with space at its edges', '<p>one⟦ two ⟧three</p>', 'one ==two== three'],
  ['after control codes', '<p>&#27;[31mone&#7; t⟦wo⟧</p>', 'one t==wo=='],
  ['two in a row', '<p>⟦one⟧ ⟦two⟧</p>', '==one== ==two=='],
  [
    'into a link',
    '<p>⟦see <a href="/b">the⟧ map</a></p>',
    '==see [the](https://example.com/b)== [map](https://example.com/b)',
  ],
  ['around bold and code', '<p>⟦a <b>b</b> <code>c</code>⟧ d</p>', '==a **b** `c`== d'],
  ['over a heading and a list', '<h2>A ⟦b</h2><ul><li>c</li><li>d⟧ e</li></ul>', '## A ==b==\n\n- ==c==\n- ==d== e'],
  [
    'over cells',
    '<table><tr><th>a</th><th>b</th></tr><tr><td>⟦c</td><td>d⟧</td></tr></table>',
    '| a | b |\n| --- | --- |\n| ==c== | ==d== |',
  ],
  ['of a Chinese sentence', '<p>涨潮了。⟦船回来了。⟧天也黑了。</p>', '涨潮了。==船回来了==。天也黑了。'],
  ['with an equals sign at its edge', '<p>so ⟦a =⟧ b</p>', 'so <mark>a =</mark> b'],
  ['beside a pair of equals signs', '<p>a==b, ⟦c⟧</p>', 'a\\=\\=b, ==c=='],
  ['of a picture', `<p>⟦${PICTURE}⟧</p>`, `==![A](${SOURCE})==`],
  ['of a formula', '<p>so ⟦<math><mi>x</mi></math> is⟧ it</p>', 'so ==$x$ is== it'],
  ['in code', '<pre>a();\n⟦b(1, 2);⟧\nc();</pre>', '```\na();\nb(1, 2);\nc();\n```\n\n==`b(1, 2);`=='],
  ['through code', '<p>⟦a</p><pre>b();\nc();</pre><p>d⟧</p>', '==a==\n\n```\nb();\nc();\n```\n\n==d=='],
])('a mark %s', async (_, html, markdown) => {
  expect((await clip(html)).body).toBe(markdown);
});

test('comments are footnotes of their own, after the page’s, even where a mark ends on a reference', async () => {
  const html = `<p>⟦Tides rise.<sup><a href="#fn1" id="r1">1⟧</a></sup> They ⟦fall⟧.</p>
    <section class="footnotes"><ol><li id="fn1">Mostly. <a href="#r1">↩</a></li></ol></section>`;
  expect((await clip(html, { comments: ['One\n\n- two', '[^1]'] })).body).toBe(
    '==Tides rise.[^1]==[^c1] They ==fall==[^c2].\n\n[^1]: Mostly.\n\n[^c1]: One\n\n    \\- two\n\n[^c2]: \\[^1]',
  );
});

test('a mark that the user’s correction or the options take out of the body is quoted after it', async () => {
  expect((await clip('<p>a</p><p>⟦b⟧ c</p>', { dropped: [1], comments: ['why'] })).body).toBe('a\n\n---\n\n> b\n\nwhy');
  expect((await clip(`<p>a</p><p>⟦${PICTURE}⟧</p>`, { style: { images: false } })).body).toBe(
    `a\n\n---\n\n> ![A](${SOURCE})`,
  );
});

test('a mark whose text can no longer be selected is quoted as it was stored', async () => {
  const alone = await browser.run('<p>Low ⟦<b>tide</b> at⟧ six</p>', (engine) => {
    const stored = engine.markBracketed();
    document.body.style.userSelect = 'none';
    return engine.marksForClip(engine.takeSnapshot(document), stored).alone(engine.DEFAULT_STYLE).markdown;
  });
  expect(alone).toContain('> **tide** at');
});

test('a selection has the parts of the marks that lie in it', async () => {
  expect((await clip('<p>⟦spring tide⟧ and ⟦neap⟧</p><p>⟦low⟧</p>', { selects: true })).body).toBe(
    '==tide== and ==neap==',
  );
});

test('alone, marks keep their formatting under the headings of their own sections', async () => {
  const { alone } = await clip(`<title>Tides</title><nav><h2>Menu</h2></nav><article><h1>Tides</h1><p>⟦First⟧ words.</p>
    <h2>Sea</h2><h3>Spring</h3><aside><h3>Related</h3></aside><ol><li>a</li><li>⟦<b>b</b></li><li>c⟧</li></ol>
    <h2>Code</h2><pre><code class="language-js">if (a) {\n  ⟦b();\n  c();⟧\n}</code></pre></article>`);
  expect(alone).toBe(
    '> First\n\n## Sea\n\n### Spring\n\n> 2. **b**\n> 3. c\n\n## Code\n\n> ```js\n>   b();\n>   c();\n> ```',
  );
});

test('marks that overlap are quoted as one passage, with both comments', async () => {
  const alone = await browser.run('<p>The moon <b>pulls</b> the sea. Boats lie low.</p>', (engine) => {
    const snapshot = engine.takeSnapshot(document);
    const stored = [
      [0, 12, 'one'],
      [7, 18, 'two'],
      [19, 24, ''],
    ].map(([start, end, comment]) => ({ ...engine.newMark(snapshot, { start, end }, 'blue'), comment }));
    return engine.marksForClip(snapshot, stored).alone(engine.DEFAULT_STYLE).markdown;
  });
  expect(alone.replace(/\n>\n.*/g, '')).toBe('> The moon **pulls** the sea\n\none\n\ntwo\n\n> Boats');
});

test.each([
  ['closed', '', false],
  ['open', ' open', true],
])('a mark across a details that was %s is quoted as the reader saw it', async (_, open, hasAnswer) => {
  const html = `<p>⟦Before</p><details${open}><summary>Spoiler</summary><p>The answer</p></details><p>After⟧</p>`;
  const alone = await browser.run(html, (engine) => {
    const stored = engine.markBracketed();
    document.querySelector('details').open = false;
    return engine.marksForClip(engine.takeSnapshot(document), stored).alone(engine.DEFAULT_STYLE).markdown;
  });
  expect([alone.includes('Spoiler'), alone.includes('The answer')]).toEqual([true, hasAnswer]);
});

test('a link has the page’s own spelling, and that of a picture points at the text beside it', async () => {
  const { stored } = await clip(
    `<p>⟦조수는 하루에 두 번, Über-Flut 일어난다⟧</p><figure>⟦${PICTURE}⟧<figcaption>A chart of the spring tides</figcaption></figure>`,
  );
  expect(stored.map(({ fragment }) => fragment)).toEqual([
    '조수는%20하루에%20두%20번%2C%20Über%2DFlut%20일어난다',
    'A%20chart%20of%20the%20spring%20tides',
  ]);
});

const CASES = readdirSync('test/cases').filter((name) => name.endsWith('.html'));

test.each(CASES)(
  'marks at even steps through %s take nothing from the note, and each is there with its comment',
  async (name) => {
    const { plain, marked, texts } = await browser.run(readFileSync(`test/cases/${name}`, 'utf8'), (engine) => {
      const snapshot = engine.takeSnapshot(document);
      const { leaves } = engine.pageTextOf(snapshot);
      const step = Math.max(2, Math.ceil(leaves.length / 6));
      const stored = leaves
        .map((leaf, place) => ({
          start: leaf.start,
          end: leaves[Math.min(place + (place % 3), leaves.length - 1)].end,
        }))
        .filter((_, place) => place % step === 1)
        .map((textRange, place) => ({ ...engine.newMark(snapshot, textRange, 'blue'), comment: `remark${place}x` }));
      const marks = engine.marksForClip(snapshot, stored);
      const clipper = new engine.Clipper(snapshot);
      const selection = clipper.select({ marked: marks.blocks });
      return {
        plain: clipper.render(selection).markdown,
        marked: marks.inBody(clipper, selection, engine.DEFAULT_STYLE).markdown,
        texts: marks.lost === 0 && stored.map(({ text }) => text),
      };
    });
    const lettersOf = (text) => text.replace(/[^\p{L}]/gu, '');
    const shown = lettersOf(rendered(marked).textContent);
    const remaining = shown[Symbol.iterator]();
    // The plain note's letters are all there, in order.
    const missing = [...lettersOf(rendered(plain).textContent)].filter((letter) => {
      for (let next = remaining.next(); !next.done; next = remaining.next()) if (next.value === letter) return false;
      return true;
    });
    expect(missing.join('')).toBe('');
    expect(texts.filter((_, place) => !marked.includes(`remark${place}x`))).toEqual([]);
  },
);
