import { expect, test } from 'vitest';
import { useChromium } from '../../support/page.ts';

const browser = useChromium();

/** Converts all of a page but the blocks that say "drop". */
const convert = (html: string, options = {}, url?: string) =>
  browser.run(
    html,
    (engine, input) => {
      const snapshot = engine.takeSnapshot(document, { url: input.url });
      const kept = Uint8Array.from(snapshot.blocks, ({ text }) => Number(!text.includes('drop')));
      return engine.renderBody(snapshot, input.options, kept);
    },
    { options, url },
  );

const PAGE =
  '<h2>Tides</h2><p>drop</p><ul><li><i>See</i> <a href="/a">this</a></li><li>drop</li><li>a*b*c <a href="/a">too</a></li></ul><img src="/i (1).png">';

test('gives the parts with their blocks, the plain text, the links and the images', async () => {
  const { parts, text, links, images, markdown } = await convert(PAGE);
  expect(parts.map((part) => part.blocks)).toEqual([[0], [2, 4], [5]]);
  expect(parts.map((part) => part.markdown).join('\n\n')).toBe(markdown);
  expect(text).toBe('Tides\n\nSee this\na*b*c too');
  expect(links).toEqual([
    { text: 'this', url: 'https://example.com/a' },
    { text: 'too', url: 'https://example.com/a' },
  ]);
  expect(images).toEqual(['https://example.com/i%20%281%29.png']);
});

test('follows the style options', async () => {
  const referenced = await convert(PAGE, { bullet: '+', emphasis: '_', links: 'reference', images: false });
  expect(referenced.markdown).toBe('## Tides\n\n+ _See_ [this][1]\n+ a\\*b\\*c [too][1]\n\n[1]: https://example.com/a');
  expect((await convert('<p>a <a href="/a">b</a></p>', { links: 'none' })).markdown).toBe('a b');
});

test('a dropped cell leaves the others in their columns', async () => {
  const { markdown } = await convert('<table><tr><th>A<th>B<tr><td>drop<td>b<tr><td>drop<td>drop</table>');
  expect(markdown).toBe('| A | B |\n| --- | --- |\n|  | b |');
});

test('a dropped footnote is not written, and its reference stays a link', async () => {
  const { markdown } = await convert('<p>A<sup><a href="#n">1</a></sup></p><p id="n">drop</p>');
  expect(markdown).toBe('A<sup>[1](https://example.com/posts/page.html#n)</sup>');
});

test('relative addresses stay as written where the page has no address', async () => {
  const { markdown } = await convert(
    '<p><a href="a b.html">a</a> <img src="i.png"> <a href="javascript:x">b</a></p>',
    {},
    '',
  );
  expect(markdown).toBe('[a](a%20b.html) ![](i.png) b');
});

test('nothing kept gives an empty body', async () => {
  expect(await convert('<p>drop</p>')).toEqual({ nodes: [], markdown: '', parts: [], text: '', links: [], images: [] });
});

test('deep nesting, a huge text and a huge image lose nothing', async () => {
  const image = `data:image/png;base64,${'A'.repeat(1_000_000)}`;
  const text = 'word '.repeat(200_000).trim();
  const { markdown } = await convert(`<p>${text}</p><p><img src="${image}"></p>${'<blockquote>level'.repeat(300)}`);
  expect(markdown.startsWith(`${text}\n\n![](${image})`)).toBe(true);
  expect(markdown.match(/level/g)).toHaveLength(300);
});
