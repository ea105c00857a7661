import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clipHtml } from '../../src/node/index.ts';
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
