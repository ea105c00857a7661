import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clipHtml } from '../../src/node/index.ts';
import { secondsOf } from '../../src/transcript/clock.ts';
import type { Cue } from '../../src/transcript/cue.ts';
import { paragraphsOf } from '../../src/transcript/text/paragraphs.ts';
import { trackIn } from '../../src/transcript/tracks/language.ts';
import { clock, times, watchPage } from '../support/recordings.ts';

const RUNS = { seed: 7, numRuns: 150 };
const timed = (texts: string[], step = 2): Cue[] =>
  texts.map((text, at) => ({ start: step * at, end: step * (at + 1), text }));
const shown = (cues: Cue[], chapters = []) =>
  paragraphsOf(cues, chapters).map((part) =>
    'title' in part ? `# ${part.title}` : `${part.start} ${part.speaker ? `<${part.speaker}> ` : ''}${part.text}`,
  );
const spoken = (cues: Cue[]) => (paragraphsOf(cues) as Cue[]).map(({ text }) => text).join(' ');

/** Automatic captions show each line under the one before, and hold it for a moment while it moves up. */
const rolled = (lines: string[]): Cue[] =>
  lines.flatMap((line, at) => [
    { start: 2 * at, end: 2 * at + 1.99, text: [...lines.slice(Math.max(0, at - 1), at), line].join('\n') },
    { start: 2 * at + 1.99, end: 2 * at + 2, text: line },
  ]);

describe('a paragraph ends', () => {
  test('at a pause after a sentence, and not at one inside it', () => {
    const cues = [
      [0, 'We left'],
      [4, 'at dawn.'],
      [5, 'It rained.'],
      [9, 'Then it cleared.'],
    ].map(([start, text]) => ({ start, end: start + 1, text }));
    expect(shown(cues)).toEqual(['0 We left at dawn. It rained.', '9 Then it cleared.']);
  });

  test('with a sentence inside a cue, but not with a title', () => {
    const parts = shown(timed(times(30, () => 'to the lock. There we met Dr. Ode and walked')));
    expect(parts.length).toBeGreaterThan(2);
    expect(parts.slice(0, -1).filter((text) => !text.endsWith('lock.'))).toEqual([]);
  });

  test.each([
    ['English', (at) => `and then we go to lock ${at} and so on`, 650],
    ['Chinese', (at) => `然后我们来到第${at}道船闸`, 260],
  ])('in %s with no punctuation', (_, write, most) => {
    const texts = times(80, write);
    expect(Math.max(...shown(timed(texts)).map(({ length }) => length))).toBeLessThan(most);
    expect(spoken(timed(texts))).toBe(texts.join(' '));
  });

  test('with its speaker, however that is marked', () => {
    const cues = timed([
      'ADA: Hello.',
      'ADA: Are you there?',
      '>> Yes.',
      '- Good.\n- Is it?',
      '老周：你好，',
      '很高兴\n见到你。',
      'The point is: none.',
    ]);
    expect(shown(cues)).toEqual([
      '0 <ADA> Hello. Are you there?',
      '4 Yes.',
      '6 Good.',
      '6 Is it?',
      '8 <老周> 你好，很高兴见到你。The point is: none.',
    ]);
  });

  test('at a chapter', () => {
    const chapters = [
      { start: 2.5, title: 'Two' },
      { start: 0, title: 'One' },
      { start: 90, title: 'Past the end' },
    ];
    expect(shown(timed(['A.', 'B.']), chapters)).toEqual(['# One', '0 A.', '# Two', '2 B.']);
  });
});

test.each([
  [['so', 'so we', 'so we went', 'down', 'down the', 'down the river'], 'so we went down the river'],
  [['we went down', 'went down the old', 'the old river at', 'river at dawn'], 'we went down the old river at dawn'],
  [['我们来到\n第一道闸', '第一道闸\n水位很低', '水位很低\n船慢慢进去'], '我们来到 第一道闸 水位很低 船慢慢进去'],
  [['No.', 'No.', 'No.', 'I said no.'], 'No. No. No. I said no.'],
  [
    ['I think that', 'that is right.', 'We should go', 'at once.', 'Go now.', 'Go now, please.', 'Yes.'],
    'I think that that is right. We should go at once. Go now. Go now, please. Yes.',
  ],
  [['对', '对', '对对对', '好', '好的'], '对 对 对对对 好 好的'],
])('the cues %j say each word as often as it was said', (texts, said) => {
  expect(spoken(timed(texts))).toBe(said);
});

describe('no word is lost', () => {
  const lines = fc.array(
    fc
      .array(fc.constantFrom('no', 'we', 'go', 'on.', 'well,', '船', '水。'), { minLength: 1, maxLength: 5 })
      .map((words) => words.join(' ')),
    { minLength: 3, maxLength: 40 },
  );
  const letters = (text: string) => text.replace(/\s/g, '');

  test('from rolling captions, even where a line is said twice', () => {
    fc.assert(
      fc.property(lines, (texts) => void expect(letters(spoken(rolled(texts)))).toBe(letters(texts.join('')))),
      RUNS,
    );
  });

  test('from a panel of any mix of rows', () => {
    const shapes = [
      (time, word) => `<div><span>${time}</span> ${word} said it all.</div>`,
      (time, word) => `<div><div>${time}</div><div>${word}</div></div>`,
      (time, word) => `<p>${word} (${time}): and so on.<br>${word}b</p>`,
      (time, word) => `<p>${word} ${time}</p>`,
      (time, word) => `<h3>${time} ${word}</h3>`,
      (_, word) => `<h3>${word}</h3>`,
      (_, word) => `<p>${word}: <a href="/a">${word}c</a></p>`,
      (time, word) => `${time} ${word}<br>`,
    ];
    const panels = fc.tuple(
      fc.nat(shapes.length - 1),
      fc.array(fc.option(fc.nat(shapes.length - 1), { freq: 2 }), { minLength: 4, maxLength: 14 }),
    );
    fc.assert(
      fc.property(panels, ([usual, picks]) => {
        const rows = picks.map((pick, at) => shapes[pick ?? usual](clock(3 * at), `Word${at}x`)).join('');
        const { text } = clipHtml(watchPage({ below: `<div class="transcript">${rows}</div>` }), { threshold: 0 });
        const words = (within: string) => within.match(/Word\d+x[bc]?/g).sort();
        expect(words(text)).toEqual(words(rows));
      }),
      RUNS,
    );
  });
});

test.each([
  [['zh-TW'], 'zh-Hant'],
  [['zh'], 'zh-CN'],
  [['fr', 'en-GB'], 'en-GB'],
  [['en'], 'en'],
  [['fr', 'not a tag'], undefined],
])('a reader of %j gets the track in %s', (languages, wanted) => {
  const tracks = ['', 'en-GB', 'zh-Hant', 'en', 'zh-CN'].map((language) => ({ language }));
  expect(trackIn(languages, tracks)?.language).toBe(wanted);
});

test('times are read in the forms that markup has', () => {
  expect(['245', '4:05', '4m5s', 'PT4M5S', 'P0DT0H4M5S', 245, 'soon', ''].map(secondsOf)).toEqual([
    ...times(6, () => 245),
    undefined,
    undefined,
  ]);
});
