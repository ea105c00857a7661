import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/node/parse.ts';
import { findRepeats, fingerprintPage, MAX_FINGERPRINT_BLOCKS } from '../../../src/select/repeats.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';

const NOTICE = 'Opinions here are those of the writer, and are not financial advice.';
const story = (subject, count = 6) =>
  Array.from(
    { length: count },
    (_, n) => `<p>Part ${n} of what there is to say about ${subject}, at some length.`,
  ).join('');

function page(name, body, { title = name, url = `https://example.com/${name}` } = {}) {
  const snapshot = takeSnapshot(parseDocument(`<title>${title}</title><article>${body}</article>`), { url });
  return { snapshot, kept: new Uint8Array(snapshot.blocks.length).fill(1) };
}
const fingerprint = ({ snapshot, kept }) => JSON.parse(JSON.stringify(fingerprintPage(snapshot, kept)));
const dropped = ({ snapshot, kept }, ...others) =>
  findRepeats(snapshot, kept, others.map(fingerprint)).map((index) => snapshot.blocks[index].text);
const droppedWith = (layout) => dropped(page('b', layout(story('bees'))), page('a', layout(story('ants'))));

test('a repeated notice is dropped, before or after the article', () => {
  expect(droppedWith((own) => `${own}<p>${NOTICE}`)).toEqual([NOTICE]);
  expect(droppedWith((own) => `<p>${NOTICE}${own}`)).toEqual([NOTICE]);
});

test('a short Chinese notice is dropped', () => {
  expect(droppedWith((own) => `${own}<p>本文仅代表作者观点，不构成投资建议。`)).toHaveLength(1);
});

test('an author box is dropped with its heading and portrait', () => {
  const box = `<div><h3>About the author</h3><img src=me.png><p>${NOTICE}</div>`;
  expect(droppedWith((own) => own + box)).toEqual(['About the author', '', NOTICE]);
});

test.each([
  ['a recurring heading', (own) => `<h2>Ingredients and the equipment that you will need for it</h2>${own}`],
  ['a repeated ingredient', (own) => `${own}<h2>Ingredients</h2><ul><li>${NOTICE}</ul>`],
  ['a repeated parameter', (own) => `${own}<h2>Parameters</h2><dl><dt>mode<dd><div><p>${NOTICE}</div></dl>`],
  ['a table header', (own) => `${own}<table><tr><th>${NOTICE}</table>`],
  ['code', (own) => `${own}<pre>${NOTICE}</pre><p><code>${NOTICE}</code>`],
  ['a stock phrase', (own) => `${own}<p>Serves four.`],
  ['a sentence in mid-article', (own) => `${own}<p>Heat the oven to 200 degrees and butter a deep tin.${own}`],
])('%s stays', (_, layout) => expect(droppedWith(layout)).toEqual([]));

test('a product that two listings show stays', () => {
  const cards = (...texts) => texts.map((text) => `<div class=card><p>${text}</div>`).join('');
  const listing = (name) => page(name, story(name) + cards(`One of the ${name}`, `More ${name}`, NOTICE));
  expect(dropped(listing('bees'), listing('ants'))).toEqual([]);
});

test('a heading stays when the notice under it is dropped', () => {
  expect(droppedWith((own) => `${own}<h2>Notes</h2><p>${NOTICE}`)).toEqual([NOTICE]);
});

test('the same text in another place stays', () => {
  const quoting = page('b', `${story('bees')}<blockquote><p>${NOTICE}</blockquote>`);
  expect(dropped(quoting, page('a', `${story('ants')}<p>${NOTICE}`))).toEqual([]);
});

test.each([
  ['under another address and title', page('fingerprint', story('ants')), page('a', story('ants'))],
  ['rewritten at its address', page('a', story('ants', 2) + story('bees'), { title: 'New' }), page('a', story('ants'))],
  ['grown since', page('all', story('ants', 30)), page('a', story('ants'))],
  ['half rewritten', page('b', story('ants', 3) + story('bees', 3), { title: 'a' }), page('a', story('ants'))],
  ['longer than a fingerprint', page('b', story('ants', 2000)), page('a', story('ants', 2000))],
])('the same article %s loses nothing', (_, later, earlier) => expect(dropped(later, earlier)).toEqual([]));

test('a digest of earlier articles loses nothing', () => {
  const subjects = ['ants', 'bees', 'cats'];
  const digest = page('digest', subjects.map((subject) => story(subject, 2)).join(''));
  expect(dropped(digest, ...subjects.map((subject) => page(subject, story(subject))))).toEqual([]);
});

test('a fingerprint holds a bounded list of numbers, and no text', () => {
  const { blocks, ...rest } = fingerprint(page('a', story('ants', 1000)));
  expect(blocks).toHaveLength(MAX_FINGERPRINT_BLOCKS);
  expect([...blocks, ...Object.values(rest)].every(Number.isInteger)).toBe(true);
});
