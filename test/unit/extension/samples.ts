import { UserChoices } from '../../../extension/content/choices.ts';
import { Memories } from '../../../extension/content/memory.ts';
import { Rendering } from '../../../extension/content/rendering.ts';
import { viewOf } from '../../../extension/content/view.ts';
import { contentOf } from '../../../extension/save/content.ts';
import { Format, styled, textRun } from '../../../src/document/runs.ts';
import { identify } from '../../../src/identity/identify.ts';
import { DEFAULT_STYLE } from '../../../src/markdown/types.ts';
import { parseDocument } from '../../../src/node/parse.ts';
import { mergeRules } from '../../../src/select/merge-rules.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';

// The test runner's console has no profiler.
console.timeStamp ??= () => {};

/** A page as the content script knows it, with all of its text for a body. `load` tells one visit from another. */
export function pageAt(url, html = '<p>The moon pulls.</p>', load = 0) {
  const read = takeSnapshot(parseDocument(html), { url });
  const snapshot = { ...read, head: { ...read.head, load: { url: read.url, time: load } } };
  return { snapshot, ...identify(snapshot, snapshot.blocks) };
}

export function captureOf(url) {
  const meta = { title: 'Tides', author: '', published: '', site: '', description: '', language: 'en', url };
  const runs = [textRun('The '), textRun('moon', Format.strong), textRun(' pulls.')];
  const document = [{ kind: 'paragraph', runs, blocks: [] }];
  const body = { document, style: DEFAULT_STYLE, quotations: '', text: 'The moon pulls.', images: [] };
  return {
    meta,
    pageUrl: url,
    identity: pageAt(url).identity,
    ...body,
    draft: {},
    isPrivate: false,
    warnings: [],
    tabId: 1,
  };
}

/** The history's record of a page that was copied. */
export function clipAt(url, fields = {}, html = undefined) {
  const where = { outcome: 'copied', destination: '', page: pageAt(url, html).identity };
  return { id: crypto.randomUUID(), time: 1, title: 'Tides', site: '', url, tags: [], ...where, ...fields };
}

export const PICTURE = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

/** A capture of a page of its own, which ends in a picture. */
export function pictured(title, src = PICTURE) {
  const capture = captureOf(`https://example.com/${encodeURIComponent(title)}`);
  const picture = { kind: 'paragraph', runs: [styled({ kind: 'image', alt: '', src })], blocks: [] };
  return { ...capture, document: [...capture.document, picture], images: [src], draft: { title } };
}

/** A capture of a page that has this HTML for its body. */
export function captureWith(html, fields = {}) {
  const { rendering, choices } = openPage(`<title>Tides</title>${html}`, {
    url: `https://example.com/${crypto.randomUUID()}`,
  });
  choices.correct(
    choices.current.snapshot.blocks.map(({ index }) => index),
    true,
  );
  const { document, text, images } = rendering.capture({}, true);
  return { ...captureOf('https://example.com/tides'), document, text, images, ...fields };
}

export const DEFAULTS = { method: 'smart', threshold: 0.5 };
export const CONFIG = { defaults: DEFAULTS, style: DEFAULT_STYLE, site: 'example.com', isPrivate: false };

export function ruleOf(fields) {
  return { ...DEFAULTS, keep: [], drop: [], ...fields };
}

const tabs = new Map();

/** Builds the parts of a session. Choices are kept in the tab of `url`, which is a new tab unless it is given. */
export function openPage(html, { url = `https://example.com/${crypto.randomUUID()}`, selected, ...stored } = {}) {
  const document = parseDocument(html);
  const snapshot = takeSnapshot(document, { url });
  const config = { ...CONFIG, ...stored };
  const source = {
    document,
    snapshot,
    selected: selected && { text: selected, read: () => takeSnapshot(parseDocument(selected), { url }) },
  };
  const tab = url.split('#')[0];
  if (!tabs.has(tab)) tabs.set(tab, new Memories());
  const choices = new UserChoices(source, config, (page) => tabs.get(tab).of(page));
  const rendering = new Rendering(choices, config);
  const blockWith = (words) => choices.current.snapshot.blocks.findIndex(({ text }) => text.includes(words));
  return {
    url,
    choices,
    rendering,
    blockWith,
    correct: (words, keep) => choices.correct([blockWith(words)], keep),
    view: () => viewOf(choices, config),
    /** Remembers as the session does, and gives the rule that is then stored. */
    remember() {
      const { added, withdrawn } = choices.rule.planFor({});
      const rule = mergeRules(added, choices.rule.stored, withdrawn);
      choices.takeRule(rule);
      return rule;
    },
    note: () => contentOf(rendering.capture({})),
  };
}
