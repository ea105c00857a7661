import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';
import { oneLine, rendered } from './markdown/support.ts';

const folder = new URL('../cases/', import.meta.url);
const read = (file: string) => readFileSync(new URL(file, folder), 'utf8');
const names = readdirSync(folder).flatMap((file) => (file.endsWith('.html') ? [file.replace('.html', '')] : []));
const browser = useChromium();

test.each(names)('%s', async (name) => {
  const expected = JSON.parse(read(`${name}.json`));
  const { has = [], lacks = [], inOrder = [], markdownHas = [], markdownLacks = [], select = [], meta = {} } = expected;
  const url = `https://example.com/posts/${name}.html`;
  const clip = await browser.run(read(`${name}.html`), (engine) => engine.clip(document), undefined, { url });
  const note = rendered(clip.markdown);
  const text = oneLine(note.textContent);

  for (const phrase of has) expect.soft(text).toContain(oneLine(phrase));
  for (const phrase of lacks) expect.soft(text).not.toContain(oneLine(phrase));
  for (const source of markdownHas) expect.soft(clip.markdown).toContain(source);
  for (const source of markdownLacks) expect.soft(clip.markdown).not.toContain(source);
  let rest = text;
  for (const phrase of inOrder.map(oneLine)) {
    expect.soft(rest).toContain(phrase);
    rest = rest.slice(rest.indexOf(phrase) + phrase.length);
  }
  for (const rule of select) {
    const matches = [...note.querySelectorAll(rule.css)];
    if ('count' in rule) expect.soft(matches, rule.css).toHaveLength(rule.count);
    else expect.soft(matches, rule.css).not.toHaveLength(0);
    if ('text' in rule) expect.soft(matches[0]?.textContent.trim(), rule.css).toBe(rule.text);
  }
  expect({ ...clip.meta, published: clip.meta.published.slice(0, 10) }).toMatchObject(meta);
});
