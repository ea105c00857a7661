import { expect, test, vi } from 'vitest';
import { Clipper } from '../../src/clipper.ts';
import { parseDocument } from '../../src/node/parse.ts';
import { scoreBlocks } from '../../src/score/score.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { paragraphs, STORY, sitePage } from '../support/site.ts';

function freeze(part) {
  if (typeof part !== 'object' || part === null || Object.isFrozen(part)) return part;
  Object.freeze(part);
  for (const [key, value] of Object.entries(part)) if (key !== 'source') freeze(value);
  return part;
}

/** The snapshot is frozen, so a stage that writes to it throws. */
function open(html, options = {}) {
  const document = parseDocument(html);
  const clipper = new Clipper(freeze(takeSnapshot(document, { url: '' })), options);
  const dropping = (...drop) => clipper.matchRules(document, { keep: [], drop });
  const markdown = (overrides) => clipper.render(clipper.select({ threshold: 0, ...overrides })).markdown;
  return { clipper, dropping, markdown };
}

test('what a rule takes out of a block is back in the next selection', () => {
  const { dropping, markdown } = open('<p>One<span class=badge> new</span> two <img src=https://example.com/a.png>.');
  const whole = markdown();
  expect(markdown({ rules: dropping('.badge', 'img') })).toBe('One two .');
  expect(markdown({ rules: dropping('img') })).toBe('One new two .');
  expect(markdown()).toBe(whole);
});

const NOTE = '<p>Claim.<sup><a href=#n class=ref>1</a></sup> More.<p id=n>Source <i>unsure</i></p>';
test.each([
  ['code', '<pre><span class=prompt>$ </span>ls\n<b>x</b></pre>', '.prompt', '```\nls\nx\n```'],
  ['a heading', '<h2>Name <small>beta</small></h2>', 'small', '## Name'],
  ['a cell', '<table><tr><th>a<th>b<tr><td>c<s>!</s><td>d</table>', 's', '| a | b |\n| --- | --- |\n| c | d |'],
  ['a footnote', NOTE, 'i', 'Claim.[^1] More.\n\n[^1]: Source'],
  ['a sentence, if it is a reference', NOTE, 'sup', 'Claim. More.\n\nSource *unsure*'],
  ["a sentence, if it is a reference's link", NOTE, '.ref', 'Claim. More.\n\nSource *unsure*'],
])('a rule takes an element out of %s', (_, html, rule, expected) => {
  const { dropping, markdown } = open(html);
  expect(markdown({ rules: dropping(rule) })).toBe(expected);
});

test('each block has the reason that decided it', () => {
  const standing = 'Opinions here are those of the writer, and are not financial advice.';
  const other = sitePage(paragraphs([...STORY.map((text) => text.toUpperCase()), standing]));
  const html = sitePage(
    `${paragraphs(STORY.slice(0, 3))}<img src=a.png><p class=aside>${STORY[3]}</p><p>${standing}</p>`,
  );
  const { clipper, dropping } = open(html, { fingerprints: [open(other).clipper.fingerprint()] });
  const blockOf = (text) => clipper.snapshot.blocks.find((block) => block.text.startsWith(text)).index;
  const selection = clipper.select({ rules: dropping('.aside'), corrections: new Map([[blockOf(STORY[1]), false]]) });
  const verdict = (text) => [selection.kept[blockOf(text)], selection.reasonFor(blockOf(text))];

  expect(verdict(STORY[0])).toEqual([1, { by: 'score' }]);
  expect(verdict(STORY[1])).toEqual([0, { by: 'correction' }]);
  expect(verdict(STORY[3])).toEqual([0, { by: 'rule' }]);
  expect(verdict(standing)).toEqual([0, { by: 'repeat' }]);
  const picture = clipper.snapshot.blocks.find(({ media }) => media.length > 0).index;
  expect(selection.reasonFor(picture)).toEqual({ by: 'score', shaping: 'stands among kept text' });
});

test('selecting again does not score again', () => {
  const score = vi.fn(scoreBlocks);
  const { clipper } = open(sitePage(paragraphs(STORY)), { score });
  for (const method of ['smart', 'density', 'smart'])
    for (const threshold of [0.2, 0.8]) clipper.select({ method, threshold });
  clipper.fingerprint();
  expect(score.mock.calls.map(([, method]) => method)).toEqual(['smart', 'density']);
});
