import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unreadInBody } from '../../src/account/unread.ts';
import { Clipper } from '../../src/clipper.ts';
import { findUnaccounted } from '../../tools/bench/unaccounted.ts';
import { unpackPage } from '../../tools/corpus/pack.ts';
import { useChromium } from '../support/page.ts';

const browser = useChromium();
const CASES = new URL('../cases/', import.meta.url);
const read = (name) => readFileSync(new URL(name, CASES), 'utf8');
const names = readdirSync(CASES).flatMap((file) => /^(.*)\.html$/.exec(file)?.[1] ?? []);

test.each(names)('%s loses nothing in silence, and warns only where it should', async (name) => {
  const url = `https://example.com/posts/${name}.html`;
  const packed = await browser.run(read(`${name}.html`), (engine) => engine.packPage(document), undefined, { url });
  const snapshot = unpackPage(packed);
  const clipper = new Clipper(snapshot);
  const { has = [], warns = false } = JSON.parse(read(`${name}.json`));
  for (const threshold of [0, 0.5, 0.9])
    expect.soft(findUnaccounted(snapshot, clipper.select({ threshold }), { truth: has.join(' ') })).toEqual([]);
  // No case has content that the document should drop, so a grey line for some would be a false alarm.
  expect.soft([...clipper.dropped(clipper.select()).keys()]).toEqual([]);
  expect(unreadInBody(snapshot, clipper.select()).length > 0).toBe(warns);
});
