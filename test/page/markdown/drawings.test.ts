import { expect, test } from 'vitest';
import { testConversions } from './support.ts';

const diagram = (more = '', attributes = '') =>
  `<svg width=300 height=120 ${attributes}><title>Flow</title><rect class=box width=90 height=40 /><text y=20>Pump</text>${more}</svg>`;

const convert = testConversions([
  ['an icon is no picture', '<p>Go <svg width=16 height=16><path d="M0 0h9"/></svg></p>', 'Go'],
  ['an object', '<object data=/plan.svg title=Plan></object>', '![Plan](https://example.com/plan.svg)'],
  [
    'a background that is a picture',
    '<div role=img aria-label=Pier style="height:300px;background:url(/pier.jpg)"></div>',
    '![Pier](https://example.com/pier.jpg)',
  ],
  ['a background behind text', '<div style="height:300px;background:url(/paper.jpg)">Words</div>', 'Words'],
  [
    'Mermaid, as its source',
    `<div data-source="graph TD&#10;A-->B">${diagram('', 'id=m')}</div>`,
    '```mermaid\ngraph TD\nA-->B\n```',
  ],
]);

async function fileOf(html: string) {
  const [, data] = /^!\[Flow\]\(data:image\/svg\+xml;base64,(.*)\)$/.exec((await convert(html)).markdown);
  return Buffer.from(data, 'base64').toString();
}

test("a diagram becomes a file with the page's colours and shared symbols", async () => {
  const shared = '<svg style=display:none><symbol id=valve><circle r=7 /></symbol></svg>';
  const file = await fileOf(`<style>.box{fill:teal}</style>${shared}${diagram('<use href=#valve />')}`);
  for (const part of ['>Pump<', 'fill:rgb(0, 128, 128)', '<circle r="7"']) expect(file).toContain(part);
});

test('a diagram has no script and no outside reference', async () => {
  const file = await fileOf(
    diagram(
      `<script>void 0</script><a href="javascript:void 0"><circle r=1 onclick="void 0"/></a>
      <image href="https://example.org/a.png"/><use href="https://example.org/b.svg#c"/>
      <style>@import "https://example.org/c.css";</style><rect style="fill:url(https://example.org/d)"/>
      <set attributeName=href to="https://example.org/e"/>
      <foreignObject><iframe></iframe><img src="https://example.org/f.png"></foreignObject>`,
    ),
  );
  expect(file).toContain('>Pump<');
  expect(file).not.toMatch(/script|onclick|example\.org|iframe/);
});
