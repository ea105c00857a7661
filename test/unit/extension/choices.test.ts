import { expect, test, vi } from 'vitest';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { postOn, prose } from '../../e2e/support/pages.ts';
import { DEFAULTS, openPage } from './samples.ts';

const POST = postOn('otters');

test('the slider changes the note, and only a move that changes it is a new revision', () => {
  const { choices, note, view } = openPage(POST);
  choices.onRevision = vi.fn();
  const first = view().revision;
  expect(note()).not.toContain('Sign in');
  choices.choose({ threshold: 0.5 });
  expect(view().revision).toBe(first);
  choices.choose({ threshold: 0 });
  expect(view()).toMatchObject({ threshold: 0, revision: first + 1, toRemember: [uiMessage('planThreshold', '0.00')] });
  expect(note()).toContain('Sign in');
  expect(choices.onRevision).toHaveBeenCalledOnce();
});

test('a correction outlasts the slider, and putting the block back leaves none', () => {
  const { choices, correct, note, view } = openPage(POST);
  correct('Paragraph 2 on otters', false);
  choices.choose({ threshold: 0 });
  expect(note()).not.toContain('Paragraph 2 on otters');
  expect(view().corrections).toBe(1);
  correct('Paragraph 2 on otters', true);
  expect(note()).toContain('Paragraph 2 on otters');
  expect(view().corrections).toBe(0);
});

test('the score settings and the corrections are found again on a redrawn page, and on no other', () => {
  const first = openPage(POST);
  first.choices.choose({ threshold: 0.2 });
  first.correct('Paragraph 2 on otters', false);
  const again = openPage(POST.replace('</h1>', `</h1>${prose('news', 1)}`), { url: `${first.url}#top` });
  expect(again.view()).toMatchObject({ threshold: 0.2, corrections: 1 });
  expect(again.note()).toContain('Paragraph 1 on otters');
  expect(again.note()).not.toContain('Paragraph 2 on otters');
  expect(openPage(POST).view()).toMatchObject({ ...DEFAULTS, corrections: 0, toRemember: [] });
});

test('selected text is kept whole, with corrections of its own that hold while it is selected', () => {
  const selected = '<p>One</p><p>Two</p>';
  const { choices, correct, note, view, url } = openPage(POST, { selected });
  choices.choose({ selectionOnly: true, threshold: 1 });
  expect(note()).toBe('One\n\nTwo');
  correct('One', false);
  expect(view()).toMatchObject({ selectionOnly: true, corrections: 1, toRemember: [] });
  choices.choose({ selectionOnly: false });
  expect(view()).toMatchObject({ ...DEFAULTS, hasSelection: true, corrections: 0 });

  const noteOn = (text) => {
    const again = openPage(POST, { selected: text, url });
    again.choices.choose({ selectionOnly: true });
    return again.note();
  };
  expect(noteOn(selected)).toBe('Two');
  expect(noteOn('<p>One</p>')).toBe('One');
});

test('the choice of the selected text holds while the same text is selected', () => {
  const { choices, url } = openPage(POST, { selected: '<p>One</p>' });
  choices.choose({ selectionOnly: true });
  expect(openPage(POST, { selected: '<p>One</p>', url }).note()).toBe('One');
  expect(openPage(POST, { selected: '<p>Two</p>', url }).view().selectionOnly).toBe(false);
});

test('earlier choices can be gone back to', () => {
  const { choices, correct, note, view } = openPage(POST);
  const [before, { saved }] = [note(), choices.memory];
  choices.choose({ threshold: 0 });
  correct('Paragraph 2 on otters', false);
  choices.restore(saved, undefined);
  expect([note(), view()]).toMatchObject([before, { ...DEFAULTS, corrections: 0 }]);
});

test('with nothing selected, the whole page stays', () => {
  const { choices, view } = openPage(POST);
  choices.choose({ selectionOnly: true });
  expect(view()).toMatchObject({ selectionOnly: false, hasSelection: false });
});

test.each([{ isPrivate: true }, { site: '' }])('nothing can be remembered with %j', (config) => {
  const { choices, view } = openPage(POST, config);
  choices.choose({ threshold: 0.2 });
  expect(view().toRemember).toEqual([]);
});

test("the histogram shares out all of the page's text, for each method", () => {
  const { choices, view } = openPage(POST);
  const smart = view().histogram;
  choices.choose({ method: 'density' });
  expect(view().histogram).not.toEqual(smart);
  for (const shares of [smart, view().histogram]) expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1);
});
