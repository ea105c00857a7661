import { expect, test } from 'vitest';
import { useChromium } from '../../support/page.ts';

const browser = useChromium();
const titleOf = (html: string) =>
  browser.run(`<!doctype html>${html}`, (engine) => new engine.Clipper(engine.takeSnapshot(document)).meta.title);
const TEXT = '<p>The water rose over the quay at noon, and it did not go down again until the evening.</p>';
const og = (title: string) => `<meta property="og:title" content="${title}">`;
const banner = (html: string) => `<div style="font-size:36px">${html}</div>`;
const page = (tab: string, heading: string, above = '') =>
  `<title>${tab}</title>${above}<main><h1>${heading}</h1>${TEXT}</main>`;

test.each([
  ['an anchor sign with no space', 'Tides<a href="#t">#</a>', 'Tides'],
  ['an anchor sign in front', '<a href="#t"><span>§</span></a>Tides', 'Tides'],
  ['an anchor sign that is no link', '<span class="hash">#</span>Tides', 'Tides'],
  ['a glyph of an icon font', '\ue91a Tides<a href="#t">\uf0c1</a>', 'Tides'],
  ["an icon's name", '<i class="material-icons">waves</i> Tides', 'Tides'],
  ['a button', 'Tides <button>Copy page</button>', 'Tides'],
  ['soft hyphens and direction marks', '\u200eSpring\u00adtides\u2060\u200b', 'Springtides'],
  ['a sharp in a name', 'Tides in C#<a href="#t">#</a>', 'Tides in C#'],
  ['a sign in code', 'The <code><span class="op">|</span></code> operator', 'The | operator'],
  ['joined emoji', 'Tides 👩🏽‍🔬 ❤️‍🔥 1️⃣', 'Tides 👩🏽‍🔬 ❤️‍🔥 1️⃣'],
  ['Persian', 'آب\u200cها\u200f', 'آب\u200cها'],
  ['Hindi', 'क्\u200dष', 'क्\u200dष'],
  ['joiners in Chinese', '潮\u200d汐\u200c表', '潮汐表'],
])('a heading with %s', async (_, heading, title) => {
  expect(await titleOf(page('Almanac', heading))).toBe(title);
});

test.each([
  ['a section sign of the title', page('§ 12 Tides - Almanac', '§ 12 Tides'), '§ 12 Tides'],
  [
    'a badge after code',
    page('The tide() call | Almanac', 'The <code>tide()</code> call <span>beta</span>'),
    'The tide() call',
  ],
  [
    'a bar and code in the title',
    page('Reading pipes | tee | Almanac', 'Reading pipes | <code>tee</code>'),
    'Reading pipes | tee',
  ],
  [
    'a short title before a long name',
    page('FAQ | The Almanac of the Sound', 'FAQ', og('FAQ | The Almanac of the Sound')),
    'FAQ',
  ],
  ["the site's name first", page('The Almanac of the Sound | Tides', 'Tides'), 'Tides'],
  ["the site's name first, with a dash", page('The Almanac of the Sound - Tides', 'Tides'), 'Tides'],
  [
    "a tab with only the site's name",
    page('Almanac', 'Tides', '<h1><a href="../index.html">Almanac</a></h1>'),
    'Tides',
  ],
  [
    'a site with a dash in its name as the first h1',
    page('Tides - Almanac - North', 'Tides', '<h1>Almanac - North</h1>'),
    'Tides',
  ],
  [
    "the title declared as the app's name",
    `<meta property="og:site_name" content="Almanac"><meta name="application-name" content="Tides - a guide">
    ${og('Tides - a guide')}${page('Tides - a guide | Almanac', 'Tides - a guide')}`,
    'Tides - a guide',
  ],
  [
    'a banner',
    `<title>Tides: high | low - The Almanac of the Sound</title>${banner('Tides: high | low')}${TEXT}`,
    'Tides: high | low',
  ],
  [
    'a banner over a section with a similar name',
    `<title>Spring tides - Almanac</title>${banner('Spring tides')}<article><h1>Why spring tides come late</h1>${TEXT}</article>`,
    'Spring tides',
  ],
  [
    'a Chinese banner',
    `<title>潮汐表 - 海边的一本旧历书</title><h1>海边的一本旧历书</h1><div class="post-title">潮汐表</div>${TEXT}`,
    '潮汐表',
  ],
  [
    'a heading that is still being typed',
    page(
      'Spring tides in March - Almanac',
      '<span>Spring tides i</span><span class="c">|</span>',
      og('Spring tides in March'),
    ),
    'Spring tides in March',
  ],
  [
    'a banner that is still being typed',
    `<title>Spring tides in March - Almanac</title>${og('Spring tides in March')}${banner('<span>Spring tides in Ma</span><span class="typed-cursor">_</span>')}${TEXT}`,
    'Spring tides in March',
  ],
  ['a page that is called what its host is', page('Example - Almanac', 'Example'), 'Example'],
  [
    "a project's name before that of its host",
    `<title>Tides - almanac - Forge</title>${og('almanac')}<meta property="og:site_name" content="Forge"><a href="/">almanac</a>${TEXT}`,
    'Tides',
  ],
  [
    "an app that leaves the site's name in the tab",
    `<title>Almanac — all the tides</title><h1 class="site-title">Almanac</h1><div>all the tides</div><h2 class="note-title">Neaps</h2>${TEXT}<h2>Later</h2>`,
    'Neaps',
  ],
  ['a manual with no heading', `<title>Tides — Almanac 3.2 documentation</title>${TEXT}`, 'Tides'],
  ['a Chinese manual with no heading', `<title>潮汐 — 历书 3.2 文档</title>${TEXT}`, '潮汐'],
  [
    'a small section in the tab',
    `<title>Neaps · Almanac</title><nav><a href="#n">Neaps</a></nav><div><header><h1>Tides</h1></header>${TEXT}<section><h4 id="n">Neaps</h4>${TEXT}</section></div>`,
    'Tides',
  ],
  [
    "a post under a blog's introduction",
    `<title>Neaps</title><main><h1>Notes from the quay</h1>${TEXT}<article><h2>Neaps</h2>${TEXT}</article></main>`,
    'Neaps',
  ],
])('%s', async (_, html, title) => {
  expect(await titleOf(html)).toBe(title);
});

test("a manual's name in the only h1 is no title, where the page's own is an h2", async () => {
  const html = `<title>Tides | Almanac v3.2 Documentation</title><div><h1>Almanac v3.2 documentation</h1></div>
    <div><h2>Tides<a href="#tides" id="tides">#</a></h2><p>The water rose.</p></div>`;
  expect(await browser.run(html, (engine) => engine.clip(document).meta.title)).toBe('Tides');
});

const LONG_TEXT = `<p>${'The water rose, and then it fell again. '.repeat(4)}</p>`;

test.each([
  ['a large div', '<title>Example</title><div style="font-size:34px">Spring tides</div>', 'Spring tides'],
  [
    'a named div, under a slogan',
    '<title>Example - news of the sea</title><div class="post-title">Spring tides</div>',
    'Spring tides',
  ],
  ["an article's h2", '<title>Example</title><h1>Example</h1><article><h2>Spring tides</h2>', 'Spring tides'],
  [
    'the line that ends it',
    '<title>Example: Spring tides</title><div style="font-size:34px">Spring tides</div>',
    'Spring tides',
  ],
  ['no heading of a section', `<title>Example</title><article><h2>Spring</h2>${LONG_TEXT}<h2>Neap</h2>`, 'Example'],
])("where the head has the site's name, the title is %s", async (_, html, title) => {
  expect(await browser.run(html + LONG_TEXT, (engine) => engine.clip(document).meta.title)).toBe(title);
});
