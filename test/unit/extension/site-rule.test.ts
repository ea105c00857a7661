import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { article, postOn, prose } from '../../e2e/support/pages.ts';
import { DEFAULTS, openPage, ruleOf } from './samples.ts';

const POST = postOn('otters');

test('a rule sets the score settings, keeps and drops', () => {
  const { view, note } = openPage(POST, { rule: ruleOf({ threshold: 0.4, keep: ['.credit'], drop: ['#p3'] }) });
  expect(view()).toMatchObject({ rule: 'applied', threshold: 0.4, toRemember: [] });
  expect(note()).toContain('Photos of otters');
  expect(note()).not.toContain('Paragraph 3 on otters');
});

test.each([
  ['matches nothing', { keep: ['.gone'], threshold: 0 }, undefined],
  ['is invalid', { drop: ['p[['], threshold: 0 }, uiMessage('invalidRule', 'p[[')],
  ['would drop everything', { drop: ['body'], threshold: 0 }, undefined],
  ['has a threshold that nothing reaches', { method: 'density', threshold: 1 }, undefined],
])('a rule that %s gives way to the defaults', (_, fields, ruleError) => {
  const { view, note } = openPage(POST, { rule: ruleOf(fields) });
  expect(view()).toMatchObject({ ...DEFAULTS, rule: 'failed', ruleError });
  expect(note()).toBe(openPage(POST).note());
});

test("the user's score settings for the page outrank the rule's", () => {
  const { choices, url } = openPage(POST);
  choices.choose({ threshold: 0.1 });
  const { view } = openPage(POST, { url, rule: ruleOf({ threshold: 0.4 }) });
  expect(view()).toMatchObject({ rule: 'applied', threshold: 0.1, toRemember: [uiMessage('planThreshold', '0.10')] });
});

test('remembering turns the corrections into a rule, which corrects the next page too', () => {
  const { choices, correct, note, view, remember } = openPage(POST);
  choices.choose({ threshold: 0.4 });
  correct('Our course', false);
  const before = note();
  expect(view()).toMatchObject({
    toRemember: [uiMessage('planThreshold', '0.40'), uiMessage('planDrop', 'Our course on otters starts again in…')],
    pageOnly: 0,
  });
  const rule = remember();
  expect(rule).toMatchObject(ruleOf({ threshold: 0.4, drop: ['p.plug'] }));
  expect(view()).toMatchObject({ rule: 'applied', corrections: 0, toRemember: [] });
  expect(note()).toBe(before);
  expect(openPage(postOn('herons'), { rule }).note()).not.toContain('Our course');
});

test('a correction that makes no rule is not offered to be remembered, and outlasts one that is', () => {
  const { correct, note, view, remember } = openPage(POST);
  correct('Paragraph 3 on otters', false);
  expect(view()).toMatchObject({ toRemember: [], pageOnly: 1 });
  correct('Our course', false);
  const before = note();
  expect(remember().drop).toEqual(['p.plug']);
  expect([note(), view()]).toMatchObject([before, { corrections: 1, toRemember: [], pageOnly: 1 }]);
});

test('the threshold holds on a page that lacks the dropped box', () => {
  const { view } = openPage(article('Herons'), { rule: ruleOf({ threshold: 0.3, drop: ['p.plug'] }) });
  expect(view()).toMatchObject({ rule: 'applied', threshold: 0.3 });
});

test.each([
  ['drop', { drop: ['article > .plug', '.ad'] }, 'Our course', true, { drop: ['.ad'] }],
  ['keep', { keep: ['.credit a'] }, 'Photos of', false, { keep: [] }],
])('a newer correction ends an older %s rule that contradicts it', (_, fields, words, keep, standing) => {
  const { correct, view, remember } = openPage(POST, { rule: ruleOf(fields) });
  correct(words, keep);
  expect(view().toRemember).toContainEqual(uiMessage('planRemoveRule', Object.values(fields)[0][0]));
  const rule = remember();
  expect(rule).toMatchObject(standing);
  expect(openPage(postOn('herons'), { rule }).note().includes(words)).toBe(keep);
});

test('dropping a paragraph inside a kept box leaves the rule that keeps the box', () => {
  const { correct, remember } = openPage(POST, { rule: ruleOf({ keep: ['article'] }) });
  correct('Our course', false);
  expect(remember()).toMatchObject({ keep: ['article'], drop: ['p.plug'] });
});

test.each([
  [
    'other words amid the text',
    `${prose('herons', 3)}<p class="plug">Herons stand still for an hour, then strike.</p>`,
  ],
  ['the article itself', `<p class="plug">Our course on herons. ${'Herons stand still, then strike. '.repeat(30)}</p>`],
])('a remembered rule passes over %s, and says so', (_, body) => {
  const first = openPage(POST);
  first.correct('Our course', false);
  const { note, view } = openPage(article('Herons', body + prose('fish', 3)), { rule: first.remember() });
  expect(note()).toContain('Herons stand still');
  expect(view().rule).toBe('partial');
});

const fixture = (name) => readFileSync(`test/fixtures/pages/${name}.html`, 'utf8');
const PLUG = fixture('closing-plug');

test.each([
  ['a conclusion', fixture('closing-conclusion'), 'the ferry will stop', true],
  ['one short sentence', PLUG.replace(/I also write.*quay\./, 'The ferry stops in November.'), 'ferry stops', true],
  [
    'Chinese prose',
    PLUG.replace(/I also write.*quay\./, '总之，渡轮将在十一月一日停航，乘客须改走大桥。'),
    '渡轮',
    true,
  ],
  ['the same plug, reworded', PLUG.replace('weekly', 'monthly'), 'I also write', false],
])('a rule for a closing box of a generic class meets %s', (_, html, words, isKept) => {
  const first = openPage(PLUG);
  first.correct('I also write', false);
  const rule = first.remember();
  expect(rule.drop).toEqual(['div.wp-block-group']);
  expect(openPage(html).note()).toContain(words);
  expect(openPage(html, { rule }).note().includes(words)).toBe(isKept);
});

const COMMENTS = [
  'The damage is worse than they admit.',
  'Subscribe to my channel for more.',
  'The basin is no use to us.',
];
const signed = (text, place) =>
  `<div class="comment by-${'abc'[place]}"><a class="author" href="/u/${place}">Ada ${'KLM'[place]}eel</a> <time datetime="2024-05-1${place}">May 1${place}, 2024</time><p>${text}</p></div>`;

test.each([
  ['signed', signed],
  ['unsigned', (text) => `<div class="comment"><p>${text}</p></div>`],
])('dropping one %s comment offers no rule, and dropping them all does', (_, draw) => {
  const dropping = (shown, dropped) => {
    const after = `<div class="comments">${shown.map(draw).join('')}</div>`;
    const { choices, view } = openPage(article('Wall', prose('walls'), { after }));
    choices.choose({ threshold: 0 });
    for (const { attributes, firstBlock, endBlock } of choices.page.snapshot.elements) {
      const blocks = choices.page.snapshot.blocks.slice(firstBlock, endBlock);
      if (/^comment\b/.test(attributes.class) && blocks.some(({ text }) => dropped.includes(text)))
        choices.correct(
          blocks.map(({ index }) => index),
          false,
        );
    }
    return view().toRemember.filter(({ code }) => code === 'planDrop').length;
  };
  expect(COMMENTS.map((one) => dropping(COMMENTS, [one]))).toEqual([0, 0, 0]);
  expect(dropping(COMMENTS.slice(0, 1), COMMENTS)).toBe(0);
  expect(dropping(COMMENTS, COMMENTS)).toBe(1);
});
