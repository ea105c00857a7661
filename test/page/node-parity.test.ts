import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clipHtml } from '../../src/node/index.ts';
import { toText } from '../../src/node/saved/decode.ts';
import { useChromium } from '../support/page.ts';

const browser = useChromium();
const url = 'https://example.com/posts/page.html';
const CASES = new URL('../cases/', import.meta.url);

/** A browser writes its computed colours and fonts into a drawing. */
const withoutDrawings = (clip) => ({ ...clip, markdown: clip.markdown.replace(/(svg\+xml;base64,)[^)]*/g, '$1') });

async function clipInBoth(html, options = {}) {
  const inChromium = await browser.run(html, (engine, options) => engine.clip(document, options), options, { url });
  expect(withoutDrawings(clipHtml(html, { url, ...options }))).toEqual(withoutDrawings(inChromium));
  return inChromium;
}

const scriptless = readdirSync(CASES)
  .filter((name) => name.endsWith('.html'))
  .map((name) => [name, readFileSync(new URL(name, CASES), 'utf8')])
  .filter(([, html]) => !html.includes('<script>'));

test.each(scriptless)('%s is clipped in Node as in Chromium', async (_, html) => {
  expect((await clipInBoth(html)).markdown).not.toBe('');
});

test.each([
  ['', '<p hidden>out<p hidden=until-found>in<dialog>out</dialog><template>out</template><noscript>out</noscript>'],
  ['', '<p style="COLOR:red; DISPLAY : None">out<p style="background:url(a;b);/*display:none*/">in'],
  ['', '<div style=visibility:hidden>out <b style=visibility:visible>in</b></div>'],
  ['[hidden]{display:block}', '<p hidden>in'],
  ['#a{display:block} p.b{display:none}', '<p id=a class=b>in<p class=b>out'],
  ['.b{display:block} .a{display:none} :where(#c){display:block}', '<p class="a b" id=c>out<p class=b>in'],
  [
    '.a{display:none!important} .b{display:none}',
    '<p class=a style=display:block>out<p class=b style=display:block>in',
  ],
  ['p{display:block} @layer x{#a{display:none} b{display:none}}', '<p id=a>in <b>out</b>'],
  ['@media print{p{display:none}} @media(max-width:40em){p{display:none}}', '<p>in'],
  [
    '@media only screen and (min-width:600px){b{display:none}} @media(600px<width){i{display:none}}',
    'in<b>out</b><i>out',
  ],
  ['@media not print{@supports(display:grid){b{display:none}}}', 'in<b>out</b>'],
  ['p::before, p:hover{display:none} p{;;oops} a:not(:focus){position:absolute;left:-999em}', '<p>in<a href=#>out</a>'],
  ['.md\\:hide{display:none} div{& > b{display:none}}', '<div>in<b>out</b><p class=md:hide>out</div>'],
  ['.a{& h3, .b{display:none}}', '<p class=b>in<div class=a><p class=b>out</div>'],
  ['.a{b{display:none} > i{display:none} + p{display:none}}', '<div class=a>in<b>out</b><i>out</i></div><p>out'],
  ['b{.a &{display:none} &:not(.a *){display:inline}}', '<b>in</b><p class=a><b>out'],
  ['b{@media screen{display:none} &.a{display:inline}}', '<b>out</b><b class=a>in'],
  ['#a, .x{b{display:none}} .y.z b{display:inline}', 'in<p class="x y z"><b>out'],
  ['.\\[\\&\\]{&[title="&"]{display:none}}', 'in<p class=[&] title=&>out'],
  ['h2 ~ p ~ p{display:none} h2{display:none}', '<p>in<h2>out</h2><p>in<p>out'],
  ['p:has(> b i), p:has(+ hr){display:none}', '<p><b><i>out</i></b><p><i>in</i><p>out<hr hidden>'],
  ['p:nth-child(2n), b:nth-last-of-type(1){display:none}', '<p>in<p>out<p><b>in</b><b>out</b>'],
  ['p:nth-child(2 of .a){display:none}', '<p class=a>in<p>in<p class=a>out'],
  ['<!-- > p{display:none} b{display:none} -->', '<p>in<b>out'],
  ['div{display:flex}', '<div><span>in</span><span>in</span></div>'],
  ['p{white-space:pre-line}', '<p>in\nin'],
  [
    'b{display:none}',
    '<x-a><template shadowrootmode=open><style>i{display:none}</style><b>in</b><i>out</template></x-a>',
  ],
])('the styles "%s" act on %s as in Chromium', async (css, body) => {
  const { text } = await clipInBoth(`<!doctype html><style>${css}</style>${body}`, { threshold: 0 });
  expect(text).toMatch(/^in(\s+in)?$/);
});

// Chromium leaves what is marked `hidden`, `noscript`, and the address of a frame that did not load out of the file.
const savedWhole = scriptless.filter(([, html]) => !/ hidden[ >=]|<noscript|<iframe[^>]* src="https:/.test(html));

test("the browser's error page in a saved frame is not the page's text", async () => {
  await browser.run('<p>Seen.</p><iframe src="https://files.example.org/a"></iframe>', () => undefined);
  expect(clipHtml(await browser.saveAsMhtml(), { threshold: 0 }).text).toBe('Seen.');
});

test.each(savedWhole)('%s gives the same body once Chromium has saved it as MHTML', async (_, html) => {
  const live = await browser.run(html, (engine) => engine.clip(document), undefined, { url });
  const saved = clipHtml(await browser.saveAsMhtml());
  expect(withoutDrawings(saved).markdown).toBe(withoutDrawings(live).markdown);
  expect(saved.meta.title).toBe(live.meta.title);
});

test.each(['x-pagebreak.xhtml', 'x-cdata.xhtml', 'word.htm', 'singlefile.html', 'esc.html', 'ansi-log.html'])(
  '%s has the same body in Node as in Chromium',
  async (name) => {
    const bytes = readFileSync(new URL(`../fixtures/saved/${name}`, import.meta.url));
    const contentType = name.endsWith('.xhtml') ? 'application/xhtml+xml' : 'text/html';
    const live = await browser.run(toText(bytes), (engine) => engine.clip(document), undefined, { url, contentType });
    expect(clipHtml(bytes, { url }).markdown).toBe(live.markdown);
  },
);

test('any code comes back whole from MHTML', async () => {
  const piece = fc.constantFrom('=', '=', '\n', '\n', ' ', '\t', 'a', '3D', '--', '潮', 'x'.repeat(70));
  const blocks = fc.sample(fc.array(piece, { minLength: 30, maxLength: 60 }), { seed: 1, numRuns: 150 });
  const html = blocks.map((pieces) => `<pre>${pieces.join('')}</pre>`).join('');
  const live = await browser.run(html, (engine) => engine.clip(document, { threshold: 0 }).markdown);
  expect(clipHtml(await browser.saveAsMhtml(), { threshold: 0 }).markdown).toBe(live);
});
