import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anchorAt, findMark } from '../../../src/marks/anchor.ts';
import { withoutWhitespace } from '../../../src/marks/page-text.ts';

const INTRO = 'The moon pulls the sea toward itself, and the water follows at a distance.';
const MIDDLE = 'Sailors knew this long before anyone could explain it.';
const OUTRO = 'Harbours then empty to the mud, and boats lie on their sides until evening.';
const OTHER = 'Nobody has yet counted the gulls that wait along the breakwater each morning.';
const TWICE = `${INTRO} ${MIDDLE} ${OUTRO}`;

/** Marks what `before` has in brackets, and gives `after` with brackets where the mark is found. */
function refind(before: string, after: string) {
  const [head, words, tail] = withoutWhitespace(before).split(/[[\]]/);
  const anchor = anchorAt(head + words + tail, { start: head.length, end: head.length + words.length }, words);
  const text = withoutWhitespace(after).replace(/[[\]]/g, '');
  const place = findMark(text, { anchor: JSON.parse(JSON.stringify(anchor)), text: words });
  return place ? `${text.slice(0, place.start)}[${text.slice(place.start, place.end)}]${text.slice(place.end)}` : text;
}

const numbered = (...numbers: number[]) =>
  numbers.map((number) => `Paragraph ${number} on tides begins here, and it runs on at an easy pace.`).join(' ');

test.each([
  ['a sentence that has moved', `${INTRO} [${MIDDLE}] ${OUTRO}`, `${OUTRO} ${OTHER} [${MIDDLE}]`],
  [
    'a changed word',
    `${INTRO} [${MIDDLE}] ${OUTRO}`,
    `${INTRO} [Sailors knew that long before anybody could explain it.] ${OUTRO}`,
  ],
  [
    'a changed first word',
    `${INTRO} [${MIDDLE}] ${OUTRO}`,
    `${INTRO} [Fishermen knew this long before anyone could explain it.] ${OUTRO}`,
  ],
  [
    'a common word, by its surroundings',
    'The moon pulls the sea, and [the] water follows the moon.',
    'Yes, the moon pulls the sea, and [the] water then follows the moon.',
  ],
  [
    'a sentence that is now a pull quote too',
    `${INTRO} [${MIDDLE}] ${OUTRO}`,
    `${MIDDLE} ${OTHER} ${INTRO} [${MIDDLE}] ${OUTRO}`,
  ],
  [
    'an edited sentence whose pull quote is not edited',
    `${MIDDLE} ${OTHER} ${INTRO} [${MIDDLE}] ${OUTRO}`,
    `${MIDDLE} ${OTHER} ${INTRO} [Sailors knew this well before anyone could explain it.] ${OUTRO}`,
  ],
  [
    'the second of two equal sections',
    `${TWICE} ${INTRO} [${MIDDLE}] ${OUTRO}`,
    `${OTHER} ${TWICE} ${INTRO} [${MIDDLE}] ${OUTRO}`,
  ],
  [
    'edited Chinese',
    '渔民很早就学会了查看潮汐表。[大潮的时候，退潮后的滩涂格外宽阔。]小潮则留在家里。',
    '渔民早就学会了查看潮汐表。[大潮时，退潮后的滩涂格外宽阔。]小潮则留在家中。',
  ],
  [
    'words beside an emoji',
    `${INTRO}😀[😀 ${MIDDLE}]😀`,
    `${INTRO}😀[😀 Sailors knew it long before anyone could explain it.]😀`,
  ],
  [
    'the last words of a page that has its ending twice',
    `${INTRO} ${OUTRO} ${INTRO} [${OUTRO}]`,
    `${INTRO} ${OUTRO} ${INTRO} [${OUTRO}]`,
  ],
])('finds %s', (_, before, after) => {
  expect(refind(before, after)).toBe(withoutWhitespace(after));
});

test.each([
  ['a deleted sentence', `${INTRO} [${MIDDLE}] ${OUTRO}`, `${INTRO} ${OUTRO}`],
  ['a replaced sentence', `${INTRO} [${MIDDLE}] ${OUTRO}`, `${INTRO} ${OTHER} ${OUTRO}`],
  ['a replaced word', `${INTRO} A [cat] sat. ${OUTRO}`, `${INTRO} A car sat. ${OUTRO}`],
  ['a deleted word that stands elsewhere too', `${INTRO} Spring [water] is cold. ${OUTRO}`, `${INTRO} ${OUTRO}`],
  [
    'a deleted sentence whose pull quote stays',
    `${MIDDLE} ${OTHER} ${INTRO} [${MIDDLE}] ${OUTRO}`,
    `${MIDDLE} ${OTHER} ${INTRO} ${OUTRO}`,
  ],
  [
    'a deleted paragraph whose neighbours are nearly the same',
    `${numbered(1)} [${numbered(2)}] ${numbered(3, 4)}`,
    numbered(1, 3, 4),
  ],
  [
    'a deleted opening that the next paragraph has too',
    `${INTRO} [Note:] ${MIDDLE} Note: ${OUTRO}`,
    `${INTRO} Note: ${OUTRO}`,
  ],
])('puts %s nowhere', (_, before, after) => {
  expect(refind(before, after)).toBe(withoutWhitespace(after));
});

test('on a page that has not changed, a mark is found in its own place, however much the page repeats itself', () => {
  const pieces = fc.array(
    fc.constantFrom(...[INTRO, OUTRO, numbered(1), numbered(2), '1', '2'].map(withoutWhitespace)),
    {
      minLength: 1,
      maxLength: 30,
    },
  );
  const holds = (parts, from, length) => {
    const text = parts.join('');
    const textRange = { start: from % text.length, end: Math.min(text.length, (from % text.length) + length) };
    expect(findMark(text, { anchor: anchorAt(text, textRange, ''), text: '' })).toMatchObject(textRange);
  };
  fc.assert(fc.property(pieces, fc.nat(), fc.integer({ min: 1, max: 200 }), holds), { seed: 1, numRuns: 500 });
});
