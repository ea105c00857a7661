import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';
import { oneLine, rendered } from './markdown/support.ts';

const folder = new URL('../cases/', import.meta.url);
const read = (file: string) => readFileSync(new URL(file, folder), 'utf8');
// A file without its partner is a case too, and fails.
const names = [...new Set(readdirSync(folder).map((file) => file.replace(/\.(?:html|json)$/, '')))];
const browser = useChromium();

const Texts = v.optional(v.array(v.pipe(v.string(), v.nonEmpty())), []);

/** The JSON of a case. Its objects are strict, since a misspelt key would otherwise check nothing. */
const Expectations = v.strictObject({
  about: v.string(),
  has: Texts,
  lacks: Texts,
  inOrder: Texts,
  markdownHas: Texts,
  markdownLacks: Texts,
  select: v.optional(
    v.array(v.strictObject({ css: v.string(), count: v.optional(v.number()), text: v.optional(v.string()) })),
    [],
  ),
  warns: v.optional(v.boolean()),
  // An unknown key here fails the comparison with the clip's metadata.
  meta: v.optional(v.record(v.string(), v.union([v.string(), v.number()])), {}),
});

test.each([{ lack: ['Menu'] }, { select: [{ css: 'p', cuont: 2 }] }])('the misspelt key in %j is refused', (keys) => {
  expect(() => v.parse(Expectations, { about: '', ...keys })).toThrow(/Invalid key.*(?:lack|cuont)/);
});

test.each(names)('%s', async (name) => {
  const expected = v.parse(Expectations, JSON.parse(read(`${name}.json`)));
  const { has, lacks, inOrder, markdownHas, markdownLacks, select, warns, meta } = expected;
  const url = `https://example.com/posts/${name}.html`;
  const clip = await browser.run(read(`${name}.html`), (engine) => engine.clip(document), undefined, { url });
  const note = rendered(clip.markdown);
  const text = oneLine(note.textContent);

  for (const words of has) expect.soft(text).toContain(oneLine(words));
  for (const words of lacks) expect.soft(text).not.toContain(oneLine(words));
  for (const source of markdownHas) expect.soft(clip.markdown).toContain(source);
  for (const source of markdownLacks) expect.soft(clip.markdown).not.toContain(source);
  let rest = text;
  for (const words of inOrder.map(oneLine)) {
    expect.soft(rest).toContain(words);
    rest = rest.slice(rest.indexOf(words) + words.length);
  }
  for (const rule of select) {
    const matches = [...note.querySelectorAll(rule.css)];
    if ('count' in rule) expect.soft(matches, rule.css).toHaveLength(rule.count);
    else expect.soft(matches, rule.css).not.toHaveLength(0);
    if ('text' in rule) expect.soft(matches[0]?.textContent.trim(), rule.css).toBe(rule.text);
  }
  if (warns !== undefined) expect.soft(Boolean(clip.warnings?.length), 'warns').toBe(warns);
  expect({ ...clip.meta, published: clip.meta.published.slice(0, 10) }).toMatchObject(meta);
});
