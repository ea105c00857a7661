import { expect, test } from 'vitest';
import { applyChanges } from '../../../src/marks/changes.ts';
import { markOf } from '../../support/marks.ts';

const plain = markOf('a');
const commented = (comment: string) => ({ ...plain, comment });

test('a colour from one tab and a comment from another both stay', () => {
  const { marks } = applyChanges([commented('mine')], [{ before: plain, after: { ...plain, color: 'blue' } }]);
  expect(marks).toEqual([{ ...plain, comment: 'mine', color: 'blue' }]);
});

test('two comments on one mark both stay, also as the second is typed on', () => {
  const keys = [
    { before: plain, after: commented('y') },
    { before: commented('y'), after: commented('yo') },
  ];
  expect(applyChanges([commented('mine')], keys).marks).toEqual([commented('mine\n\nyo')]);
});

test('an edit of the start of a comment does not touch the same letters in the other tab’s', () => {
  const change = { before: commented('m'), after: commented('my') };
  expect(applyChanges([commented('mine\n\nm')], [change]).marks).toEqual([commented('mine\n\nmy')]);
});

test('a short comment is not taken for a part of the other tab’s', () => {
  expect(applyChanges([commented('not sure')], [{ before: plain, after: commented('sure') }]).marks).toEqual([
    commented('not sure\n\nsure'),
  ]);
});

test('a comment on a mark that another tab removed brings it back', () => {
  expect(applyChanges([], [{ before: plain, after: commented('late') }]).marks).toEqual([commented('late')]);
});

test('undoing a removal restores what was stored, not what the tab knew', () => {
  const { marks, undo } = applyChanges([commented('theirs')], [{ before: plain }]);
  expect(marks).toEqual([]);
  expect(applyChanges(marks, undo).marks).toEqual([commented('theirs')]);
});

test('adding the same mark again changes nothing', () => {
  expect(applyChanges([commented('x')], [{ after: commented('x') }, { after: plain }]).marks).toEqual([commented('x')]);
});

test('a repaired link is stored, but does not bring back a mark that another tab removed', () => {
  const relink = { before: plain, after: { ...plain, fragment: 'new' } };
  expect(applyChanges([commented('mine')], [relink]).marks).toEqual([{ ...commented('mine'), fragment: 'new' }]);
  expect(applyChanges([], [relink]).marks).toEqual([]);
});
