import { expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';

const browser = useChromium();
const PAGE =
  '<nav class="site-menu"><a href="/a">Home</a><a href="/b">Archive</a><img src="/logo.png" alt=""><br></nav>' +
  '<main id="wide-column-of-the-page" data-layout="two"><div><p>The tide turned at four, and the boats came in together.</p>' +
  '<p>Nobody had <em>seen</em> so many herring.</p></div><a href="/share/with/a/long/address">Share</a></main>' +
  '<p>退潮以后，渔船一条接一条地回到港口，码头上很快堆满了鱼筐，孩子们在旁边跑来跑去，一直闹到天黑才肯回家。</p>';

test('at every threshold, the body is the one that the rule gives on outerHTML', async () => {
  const pairs = await browser.run(PAGE, (engine) =>
    Array.from({ length: 101 }, (_, step) => {
      const threshold = step / 100;
      const dense = [...document.querySelectorAll('body, body *')].filter(
        (element) => element.textContent.length / element.outerHTML.length >= threshold,
      );
      const [body] = dense.sort((a, b) => b.textContent.length - a.textContent.length);
      const { text } = engine.clip(document, { method: 'density', threshold });
      return [text, body?.textContent ?? ''].map((found) => found.replace(/\s/g, ''));
    }),
  );
  for (const [found, wanted] of pairs) expect(found).toBe(wanted);
  expect(new Set(pairs.map(([found]) => found)).size).toBeGreaterThan(3);
});

test('scripts and styles do not count as markup', async () => {
  const padded = PAGE.replace(
    '<div>',
    `<div><script>/*${'x'.repeat(5000)}*/</script><style>/*${'x'.repeat(5000)}*/</style>`,
  );
  const clip = (html: string) => browser.run(html, (engine) => engine.clip(document, { method: 'density' }).text);
  expect(await clip(padded)).toBe(await clip(PAGE));
});
