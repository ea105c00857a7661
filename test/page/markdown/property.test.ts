import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useChromium } from '../../support/page.ts';
import { oneLine, rendered } from './support.ts';

const browser = useChromium();
const SEED = 20_240_305;
const PAGES = 1500;

const PIECES = [
  ...['a', 'word', '7', '中', '文', 'é', 'ش', '🙂', ' ', ' ', ' ', '。', '：', '“', '”', '（', '）', '€'],
  ...'*_`~\\[]()<>&#!|$-+=.:^"\'@/%',
  ...[
    '**',
    '__',
    '~~',
    '```',
    '1. ',
    '2) ',
    '- ',
    '# ',
    '> ',
    '---',
    '===',
    '[x] ',
    '[^1]',
    '[1]',
    '](u)',
    '![',
    ']: ',
  ],
  ...['<b>', '</b>', '<!--', '<a@b.c>', '&amp;', '&#35;', '<img src=x>', '    '],
];
const escapeHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const text = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 })
  .map((parts) => escapeHtml(parts.join('')));
const some = (part: fc.Arbitrary<string>, maxLength = 3) =>
  fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(''));
const inside = (tags: string[], content: fc.Arbitrary<string>) =>
  fc.tuple(fc.constantFrom(...tags), content).map(([tag, inner]) => `<${tag}>${inner}</${tag.split(' ')[0]}>`);

const { page } = fc.letrec<Record<string, string>>((tie) => ({
  inline: fc.oneof(
    { maxDepth: 4 },
    { arbitrary: text, weight: 5 },
    { arbitrary: inside(['b', 'i', 'b', 'i', 's', 'code', 'sup', 'span', 'a href="/a_(b"'], tie('line')), weight: 5 },
    fc.constantFrom('<br>', '<img src="/i.png" alt="*]">'),
  ),
  line: some(tie('inline'), 4),
  block: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: inside(['p', 'p', 'h2', 'div'], tie('line')), weight: 4 },
    inside(['pre'], some(fc.oneof(text, fc.constant('\n')), 6)),
    inside(['blockquote'], tie('page')),
    inside(['ul', 'ol', 'ol start="9"'], some(inside(['li'], fc.oneof(tie('line'), tie('page'))))),
    inside(['table'], some(inside(['tr'], some(inside(['td', 'th', 'td colspan="2"'], tie('line')))))),
  ),
  page: some(tie('block')),
}));

test.each([
  ['the default style', {}],
  ['the other style', { bullet: '*', emphasis: '_', links: 'reference' }],
] as const)('in %s, rendering the Markdown of random content gives its visible text back', async (_, style) => {
  const pages = fc.sample(page, { seed: SEED, numRuns: PAGES });
  const results = await browser.run(
    '<!doctype html><body>',
    (engine, input) =>
      input.pages.map((html) => {
        document.body.innerHTML = html;
        const snapshot = engine.takeSnapshot(document);
        const { markdown } = engine.renderBody(snapshot, input.style);
        // biome-ignore lint/performance/useDomNodeTextContent: the browser's own idea of the visible text is the oracle.
        return { html, markdown, visible: document.body.innerText };
      }),
    { pages, style },
  );
  const wrong = results
    .map(({ visible, ...result }) => ({
      ...result,
      visible: oneLine(visible),
      shown: oneLine(rendered(result.markdown).textContent),
    }))
    .filter(({ visible, shown }) => visible !== shown);
  expect(wrong.sort((a, b) => a.html.length - b.html.length).slice(0, 5)).toEqual([]);
});
