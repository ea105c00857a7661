import { describe, expect, test } from 'vitest';
import { clipHtml } from '../../src/node/index.ts';
import { parseDocument } from '../../src/node/parse.ts';
import { runRule } from '../../src/select/query.ts';
import { useChromium } from '../support/page.ts';

const browser = useChromium();

describe('rules, in Chromium and in Node', () => {
  const html = `<div class=post><p>One<sup class=ref>[1]</sup> two.<p class=ad>Advert.</p>Loose.<br><br>Credit: us</div>
    <x-box><template shadowrootmode=open><p class=deep>Shadow.</template></x-box>
    <iframe srcdoc="<p class=deep>Framed."></iframe><p hidden class=unseen>Hidden.`;
  const clipBoth = async (options) => {
    const all = { threshold: 0, ...options };
    const { text, warnings } = await browser.run(html, (engine, all) => engine.clip(document, all), all);
    const inNode = clipHtml(html, all);
    expect([inNode.text, inNode.warnings]).toEqual([text, warnings]);
    return { text: text.replace(/\s+/g, ' ').trim(), warnings };
  };

  test.each([
    [{ drop: ['.ad', '.ref', '.deep'] }, 'One two. Loose. Credit: us'],
    [{ drop: ['html'], keep: ['//p[@class="ad"]'] }, 'Advert.'],
    [{ drop: ['body'], keep: ['(//DIV/p)[last()]', 'x-box'] }, 'Advert. Shadow.'],
    [{ drop: ['p', '//div/text()[starts-with(., "Credit")]'] }, 'Loose.'],
    [{ drop: ['div:has(> .ad)', '//p[contains(., "Framed")]'] }, 'Shadow.'],
  ])('%j', async (options, text) => expect(await clipBoth(options)).toEqual({ text }));

  test('rules that select nothing visible, or everything, are reported', async () => {
    const { text } = await clipBoth({});
    expect(await clipBoth({ keep: ['.unseen'] })).toEqual({ text, warnings: ['The rule ".unseen" matches nothing.'] });
    expect(await clipBoth({ drop: ['body'] })).toEqual({ text, warnings: [expect.stringContaining('ignored')] });
  });

  test.each(['p[', '', 'div >', '> p', 'p..a', 'p:nope', '//p[', '(1 + 1)'])(
    '"%s" is named as invalid',
    async (rule) => {
      const message = `The rule "${rule}" is not`;
      await expect(browser.run(html, (engine, rule) => engine.checkRule(document, rule), rule)).rejects.toThrow(
        message,
      );
      expect(() => clipHtml(html, { drop: [rule] })).toThrow(message);
    },
  );
});

describe('queries select in Node what they select in Chromium', () => {
  const html = `<!doctype html><body id=body><div id=a class="x y"><h2 id=b>B</h2><p id=c lang=en>C<b id=d>D</b></p><!--E-->
    <p id=f>F</p><h2 id=g>G</h2><div id=h><p id=i class=x>I</p></div><p id=j></p></div><template id=k><p id=l></template>`;
  const AXES = ['ancestor', 'ancestor-or-self', 'child', 'descendant', 'descendant-or-self', 'parent', 'self'];
  const LONG_AXES = ['following', 'following-sibling', 'preceding', 'preceding-sibling'];
  const POSITIONS = ['1', '2', '1.5', 'last() - 1', 'position() < 3', 'position() >= 2', 'position() mod 2 = 0'];
  const PREDICATES = ['', '[@class][1]', '[1][@class]', '[count(*)]', ...POSITIONS.map((each) => `[${each}]`)];
  const nameOf = (node) => node.getAttribute?.('id') ?? node.nodeValue ?? node.localName;
  const expectSame = async (rules) => {
    const inChromium = await browser.run(
      html,
      (_, rules) =>
        rules.map((rule) => {
          const found = /^[/(]/.test(rule) && document.evaluate(rule, document, null, 7);
          const nodes = found
            ? Array.from({ length: found.snapshotLength }, (_, at) => found.snapshotItem(at))
            : [...document.querySelectorAll(rule)];
          return [rule, nodes.map((node) => node.getAttribute?.('id') ?? node.nodeValue ?? node.localName)];
        }),
      rules,
    );
    const page = parseDocument(html);
    expect(rules.map((rule) => [rule, runRule(page, rule).map(nameOf)])).toEqual(inChromium);
  };

  test.each([...AXES, ...LONG_AXES])('the axis %s', (axis) =>
    expectSame(
      PREDICATES.flatMap((predicate) => [
        `//p/${axis}::*${predicate}`,
        `//div/${axis}::text()${predicate}`,
        `//body//*[${axis}::p${predicate}]`,
      ]),
    ),
  );

  test('unions, filters and attributes', () =>
    expectSame([
      '//p | //h2 | //p/@id | //comment()',
      '(//p | //h2)[position() > 1][2]/following::*[1]',
      '(id("j c missing"))[1]/b',
      '//@class/..',
      '//*[@class = //p/@class]',
      '//p[1]',
    ]));

  test('selectors', () =>
    expectSame([
      'p:first-child, p:last-child',
      'body :only-child',
      'p:first-of-type, h2:last-of-type',
      'body :only-of-type',
      'body :nth-child(2n + 1 of p, h2)',
      'h2 ~ p ~ *',
      'DIV.y.x > :has(+ p, > b)',
      'p:empty, :root, :lang(en)',
    ]));
});

describe('derived rules', () => {
  // DROP marks text that the user drops, and KEEP text that the score missed and the user keeps.
  function derive(engine) {
    const snapshot = engine.takeSnapshot(document);
    const marked = snapshot.blocks.filter(({ text }) => /KEEP|DROP/.test(text));
    const corrections = new Map(marked.map(({ index, text }) => [index, text.includes('KEEP')]));
    const kept = Uint8Array.from(snapshot.blocks, ({ text }) => Number(!/DROP|Menu/.test(text)));
    const scored = Uint8Array.from(snapshot.blocks, ({ text }) => Number(!/KEEP|Menu/.test(text)));
    return engine.deriveRules(snapshot, document, corrections, { scored, kept });
  }
  function wronglyRuled(engine, rules) {
    const snapshot = engine.takeSnapshot(document);
    const scored = Uint8Array.from(snapshot.blocks, ({ text }) => Number(!/KEEP|Menu/.test(text)));
    const { verdicts } = engine.matchRules(snapshot, document, rules, () => scored);
    const isRight = ({ index, text }) => (verdicts.get(index) ?? !/KEEP|Menu/.test(text)) === !/DROP|Menu/.test(text);
    return snapshot.blocks.filter((block) => !isRight(block)).map(({ text }) => text);
  }

  const pages = [
    { id: 4711, hash: 'x7Kq2', slug: 'river-gauge', who: '张三', body: '<p>First.<p>Second.</p>' },
    { id: 902, hash: 'b3Zr9', slug: 'night-bus', who: '李四', body: '<p>One.<div><p>Two.</div><p>Three.<p>Four.</p>' },
  ];
  test.each([
    [
      'a class among generated ones',
      (p) => `${p.body}<div class="css-${p.hash} promo post-${p.id}"><p>DROP<p>DROP</div>`,
    ],
    ['a CSS module', (p) => `<div class="Post_promo__${p.hash}">DROP ${p.who}</div>${p.body}`],
    ['a numbered id', (p) => `${p.body}<div id="comments-${p.id}"><p>DROP ${p.who}</div>`],
    ['names from the address', (p) => `${p.body}<div id=${p.slug} class="on-${p.slug} tag-${p.hash} bio">DROP</div>`],
    ['a nameless paragraph', (p) => `<p>Sign up for our letter, every Friday DROP</p>${p.body}`],
    ['a labelled line', (p) => `${p.body}<p>责任编辑：${p.who} DROP</p>`],
    ['a line with no element', (p) => `<div>${p.slug}<br><br>Posted by: ${p.who} DROP</div>${p.body}`],
    ['a nameless box with a named part', (p) => `${p.body}<div><p class=avatar>${p.who} DROP<p>DROP</div><p>End.`],
    [
      'a nameless lead',
      (p) => `<div class="sc-${p.hash}"><p>KEEP ${p.who}</div><p>Menu</p><section>${p.body}</section>`,
    ],
    ['a drop inside a keep', (p) => `<div class=text>${p.body.replaceAll('.', ' KEEP')}<p class=ad>DROP</div><p>Menu`],
    ['a class that the body has too', (p) => `<div class=box>${p.body}</div><div class=end><p class=box>DROP</div>`],
    ['a shadow root', (p) => `<x-a><template shadowrootmode=open>${p.body}<p class=ad>DROP</template></x-a>`],
  ])('carry over: %s', async (_, layout) => {
    const [first, second] = pages.map((page) => ({
      html: `<nav>Menu</nav><article id="post-${page.id}">${layout(page)}</article>`,
      url: `https://example.com/${page.slug}`,
    }));
    const rules = await browser.run(first.html, derive, undefined, first);
    expect(JSON.stringify([rules.keep, rules.drop])).not.toMatch(/4711|x7Kq2|river-gauge|张三/);
    for (const page of [first, second]) expect(await browser.run(page.html, wronglyRuled, rules, page)).toEqual([]);
  });

  const text = (tag = 'p') => `<${tag}>${'Words of the body. '.repeat(20)}</${tag.split(' ')[0]}>`.repeat(2);
  const amid = (html, tag) => `<article>${text(tag)}${html}${text(tag)}</article>`;
  test.each([
    ['the last paragraph', `<article>${text()}<p>Thanks to my cat. DROP</article>`],
    ['a paragraph with a named part', amid('<p>See <a href=/x><span class=doc>this</span></a> for more. DROP</p>')],
    ['a paragraph that is a box', amid('<div>DROP</div>', 'div')],
    [
      'a paragraph with the class of the rest',
      amid('<div class=box>Aside<div class=para>DROP</div></div>', 'div class=para'),
    ],
    ['a listing', amid('<div class=highlight-python><pre>DROP</pre></div>')],
    ['an item of a list', amid('<ul><li>TOOL: DROP<li>Another</ul>')],
    ['a heading', amid('<div class=titlepage><h2>DROP</h2></div>')],
    ['a callout', amid('<div class="admonition note"><p>DROP</div>')],
    ['a table', amid('<table class=prices><tr><td>DROP<td>DROP</table>')],
    ['most of the text', `<div class=main>${text().replaceAll('.', ' DROP')}</div><p>The rest.`],
    ['a run of sections', amid(`<div class=answer>${'Words DROP '.repeat(20)}</div><p>Between.</p>`.repeat(2))],
    ['the headline', `<title>KEEP this</title><h1 class=title>KEEP this</h1>${text()}`],
    ['a menu', `<nav class=site>${'<p><a href=/x>KEEP</a>'.repeat(4)}</nav>${text()}`],
  ])('a correction of %s makes no rule', async (_, html) => {
    expect(await browser.run(html, derive)).toEqual({ keep: [], drop: [], learned: {} });
  });

  test.each([
    ['its contents', '<span class=anchor></span>DROP', '<span class=anchor></span>'],
    ['its place', '<b>DROP</b>', ''],
  ])('a small box that is dropped by %s does not take the article of the next page', async (_, box, opening) => {
    const page = (last) => `<main><section><p>The lead.</section><div>${last}</div></main>`;
    const rules = await browser.run(page(box), derive);
    expect(await browser.run(page(box), wronglyRuled, rules)).toEqual([]);
    expect(await browser.run(page(`${opening}<p>One.<p>Two.<p>Three.`), wronglyRuled, rules)).toEqual([]);
  });

  test('a nameless box of paragraphs is still dropped on the next page', async () => {
    const page = (who) => `<main><section><p>Text.</section><div>${`<p>${who} DROP`.repeat(4)}</div></main>`;
    const rules = await browser.run(page('Ann'), derive);
    expect(await browser.run(page('Bo'), wronglyRuled, rules)).toEqual([]);
  });
});
