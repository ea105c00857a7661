import { expect, test, vi } from 'vitest';
import { phrase } from '../../../extension/i18n/phrase.ts';
import { postOn } from '../../e2e/support/pages.ts';
import { DEFAULTS, openPage, ruleOf } from './samples.ts';

const POST = postOn('otters');
const asItIs = async (rule) => rule;

test('a rule sets the tuning, keeps and drops', () => {
  const { view, note } = openPage(POST, { rule: ruleOf({ threshold: 0.4, keep: ['.credit'], drop: ['#p3'] }) });
  expect(view()).toMatchObject({ rule: 'applied', threshold: 0.4, canRemember: false });
  expect(note()).toContain('Photos of otters');
  expect(note()).not.toContain('Paragraph 3 on otters');
});

test.each([
  ['matches nothing', { keep: ['.gone'], threshold: 0 }, undefined],
  ['is invalid', { drop: ['p[['], threshold: 0 }, phrase('invalidRule', 'p[[')],
  ['would drop everything', { drop: ['body'], threshold: 0 }, undefined],
  ['has a threshold that nothing reaches', { method: 'density', threshold: 1 }, undefined],
])('a rule that %s gives way to the defaults', (_, fields, ruleFault) => {
  const { view, note } = openPage(POST, { rule: ruleOf(fields) });
  expect(view()).toMatchObject({ ...DEFAULTS, rule: 'failed', ruleFault });
  expect(note()).toBe(openPage(POST).note());
});

test("the user's tuning for the page outranks the rule's", () => {
  const { choices, url } = openPage(POST);
  choices.choose({ threshold: 0.1 });
  const { view } = openPage(POST, { url, rule: ruleOf({ threshold: 0.4 }) });
  expect(view()).toMatchObject({ rule: 'applied', threshold: 0.1, canRemember: true });
});

test('remembering turns the corrections into a rule, which corrects the next page too', async () => {
  const { choices, correct, note, view } = openPage(POST);
  choices.choose({ threshold: 0.4 });
  correct('Our course', false);
  const before = note();
  const store = vi.fn(asItIs);
  await choices.remember(store);
  const rule = ruleOf({ threshold: 0.4, drop: ['p.plug'] });
  expect(store).toHaveBeenCalledWith(rule);
  expect(view()).toMatchObject({ rule: 'applied', corrections: 0, canRemember: false });
  expect(note()).toBe(before);
  expect(openPage(postOn('herons'), { rule }).note()).not.toContain('Our course');
});

test('what the stored rule fails to express stays a correction', async () => {
  const { choices, correct, note, view } = openPage(POST);
  correct('Paragraph 2 on otters', false);
  correct('Photos of', true);
  const before = note();
  await choices.remember(async () => ruleOf({}));
  expect(view().corrections).toBe(2);
  expect(note()).toBe(before);
});

test('a rule that cannot be stored changes nothing', async () => {
  const { choices, correct, view } = openPage(POST);
  correct('Our course', false);
  const before = view();
  await expect(choices.remember(() => Promise.reject(new Error('Full')))).rejects.toThrow('Full');
  expect(view()).toEqual(before);
});
