import { UserChoices } from '../../../extension/content/choices.ts';
import { memoryOf } from '../../../extension/content/memory.ts';
import { Rendering } from '../../../extension/content/rendering.ts';
import { viewOf } from '../../../extension/content/view.ts';
import { DEFAULT_STYLE } from '../../../src/markdown/types.ts';
import { parseDocument } from '../../../src/node/document.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';

// The test runner's console has no profiler.
console.timeStamp ??= () => {};

export function captureOf(url) {
  const meta = { title: 'Tides', author: '', published: '', site: '', description: '', language: 'en', url };
  const body = { content: 'The **moon** pulls.', text: 'The moon pulls.', images: [] };
  return { meta, pageUrl: url, ...body, draft: {}, isPrivate: false };
}

export const DEFAULTS = { method: 'smart', threshold: 0.5 };
export const SETUP = { defaults: DEFAULTS, style: DEFAULT_STYLE, site: 'example.com', isPrivate: false };

export function ruleOf(fields) {
  return { ...DEFAULTS, keep: [], drop: [], ...fields };
}

/** The parts of a session on a page. What is chosen is remembered by `url`, which is a new one unless it is given. */
export function openPage(html, { url = `https://example.com/${crypto.randomUUID()}`, selected, ...stored } = {}) {
  const document = parseDocument(html);
  const snapshot = takeSnapshot(document, { url });
  const setup = { ...SETUP, ...stored };
  const source = {
    document,
    snapshot,
    selected: selected && { text: selected, read: () => takeSnapshot(parseDocument(selected), { url }) },
  };
  const choices = new UserChoices(source, setup, memoryOf(url));
  const rendering = new Rendering(choices, setup);
  const blockWith = (words) => choices.current.snapshot.blocks.findIndex(({ text }) => text.includes(words));
  return {
    url,
    choices,
    rendering,
    blockWith,
    correct: (words, keep) => choices.correct([blockWith(words)], keep),
    view: () => viewOf(choices, setup),
    note: () => rendering.capture({}).content,
  };
}
