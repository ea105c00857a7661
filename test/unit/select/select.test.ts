import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/node/parse.ts';
import { matchRules } from '../../../src/select/rules.ts';
import { selectBlocks } from '../../../src/select/select.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';

const document = parseDocument('<nav>aaaa</nav><main><p id=b>bbbb<p id=c>cccc<p id=d>dddd</main><aside>eeee</aside>');
const snapshot = takeSnapshot(document);
const blocks = Float64Array.of(0.1, 0.9, 0.9, 0.6, 0.3);
const scores = { blocks, doubtful: false, keptAt: (at) => Uint8Array.from(blocks, (score) => Number(score >= at)) };

function select({ keep = [], drop = [], ...choices }) {
  const rules = matchRules(snapshot, document, { keep, drop });
  const { kept, rulesFailed } = selectBlocks(snapshot, scores, { threshold: 0.5, rules, ...choices });
  return [...'abcde'].filter((_, index) => kept[index]).join('') + (rulesFailed ? ' failed' : '');
}

test.each([
  ['scores alone', {}, 'bcd'],
  ['repeats outrank scores', { repeats: [3] }, 'bc'],
  ['repeats never take everything', { repeats: [1, 2, 3] }, 'bcd'],
  ['rules outrank repeats', { repeats: [2, 3], keep: ['#d'] }, 'bd'],
  ['corrections outrank rules', { drop: ['#b', '#c'], corrections: new Map([[1, true]]) }, 'bd'],
  ['corrections outlast the threshold', { threshold: 1, corrections: new Map([[0, true]]) }, 'a'],
  ['the innermost rule decides', { drop: ['body', '#c'], keep: ['main'] }, 'bd'],
  ['drop wins on one element', { keep: ['p'], drop: ['#c'] }, 'bd'],
  ['rules that match nothing fail', { keep: ['.gone'] }, 'bcd failed'],
  ['an unmatched rule disables no other', { keep: ['.gone'], drop: ['#d', '.ad'] }, 'bc'],
  ['rules never empty the clip', { drop: ['main'] }, 'bcd failed'],
  ['an unmatched keep limits the drop rules', { keep: ['.gone'], drop: ['#b', '#c'] }, 'bcd failed'],
])('%s', (_, choices, expected) => expect(select(choices)).toBe(expected));

test('drop rules that leave a tenth of the clip are distrusted, unless a keep rule asks for it', () => {
  const page = parseDocument(`<h1>Title</h1><main>${'Body. '.repeat(20)}</main>`);
  const shot = takeSnapshot(page);
  const both = { ...scores, keptAt: () => Uint8Array.of(1, 1) };
  const failsWith = (keep) =>
    selectBlocks(shot, both, { threshold: 0.5, rules: matchRules(shot, page, { keep, drop: ['main'] }) }).rulesFailed;
  expect([failsWith([]), failsWith(['h1'])]).toEqual([true, false]);
});
