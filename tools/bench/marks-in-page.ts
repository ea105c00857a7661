// Runs in a corpus page: marks its body at random, edits the page, and looks for the marks.
import search from 'approx-string-match';
import { Clipper } from '../../src/clipper.ts';
import { identifyRoughly } from '../../src/identity/rough-body.ts';
import { anchorAt } from '../../src/marks/anchor.ts';
import { markedPageOf } from '../../src/marks/marked-page.ts';
import { type PageText, pageTextOf, withoutWhitespace } from '../../src/marks/page-text.ts';
import { placeMarks } from '../../src/marks/placement.ts';
import { rangeOf, textRangeOf } from '../../src/marks/ranges.ts';
import type { PageMark, TextRange } from '../../src/marks/types.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { type Block, isText } from '../../src/snapshot/types.ts';
import { EDITS, seededRandom } from './page-edits.ts';

export interface Trial {
  edit: string;
  kind: string;
  /** `gone` is right for a mark whose words were deleted. */
  result: 'found' | 'lost' | 'gone' | 'wrong';
  words: string;
}

const KINDS = ['sentence', 'sentence', 'sentence', 'phrase', 'across paragraphs', 'picture'] as const;
const ROUNDS = 2;
const MIN_PARAGRAPH_LENGTH = 40;
/** A mark is on the right words if this share of it lies on them. One with less of itself left counts as deleted. */
const OVERLAP = 0.5;

export function tryMarks(seed: number): Trial[] {
  const random = seededRandom(seed);
  const snapshot = takeSnapshot(document);
  const { kept } = new Clipper(snapshot).select();
  const body = snapshot.blocks.filter(({ index }) => kept[index]);
  const text = pageTextOf(snapshot);
  const marks = Array.from({ length: ROUNDS }, () => KINDS)
    .flat()
    .flatMap((kind) => {
      const textRange = choose(kind, body, text, random);
      return textRange ? [{ kind, range: rangeOf(text, textRange), anchor: anchorAt(text.text, textRange, '') }] : [];
    })
    // Comments are no part of a page's text, and stay beside the words through every edit.
    .map((mark) => ({ ...mark, ends: pin(mark.range) }));
  // The edits stand for those between two visits.
  const page = { ...identifyRoughly(snapshot).identity, load: 0 };
  const paragraphs = [...new Set(body.map(({ element }) => element.source))];

  return Object.entries(EDITS).flatMap(([edit, apply]) => {
    apply(paragraphs, random);
    const edited = takeSnapshot(document);
    const now = pageTextOf(edited);
    return marks.map(({ kind, anchor, ends }): Trial => {
      const truth = between(ends, now);
      const place = placeMarks(markedPageOf(edited), [{ anchor, text: '', address: snapshot.url, page } as PageMark])
        .own[0]?.place;
      const words = `${anchor.before}【${anchor.exact}】${anchor.after}`;
      const isGone = !isMostlyIn(now.text.slice(truth.start, truth.end), anchor.exact ?? '');
      if (!place) return { edit, kind, words, result: isGone ? 'gone' : 'lost' };
      const shared = lengthOf({ start: Math.max(place.start, truth.start), end: Math.min(place.end, truth.end) });
      return { edit, kind, words, result: shared >= lengthOf(place) * OVERLAP ? 'found' : 'wrong' };
    });
  });
}

function choose(
  kind: (typeof KINDS)[number],
  body: Block[],
  text: PageText,
  random: () => number,
): TextRange | undefined {
  const pick = <Item>(items: Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  if (kind === 'picture') {
    const pictures = new Set(body.flatMap(({ media }) => media));
    return pick(text.leaves.filter(({ node }) => !isText(node) && node.tag === 'img' && pictures.has(node)));
  }
  const paragraphs = body.filter((block) => block.text.length >= MIN_PARAGRAPH_LENGTH && block.media.length === 0);
  const within = (
    block: Block | undefined,
    granularity: 'word' | 'sentence',
    place?: number,
  ): TextRange | undefined => {
    const first = text.leaves.find(({ node }) => node.block === block?.index);
    if (!block || !first) return undefined;
    const segments = [...new Intl.Segmenter(undefined, { granularity }).segment(block.text)].filter(
      (each) => each.isWordLike ?? true,
    );
    const from = place ?? Math.floor(random() * segments.length);
    const [one, other] = [
      segments.at(from),
      segments.at(granularity === 'word' ? from + Math.floor(random() * 4) : from),
    ];
    if (!one || !other) return undefined;
    const at = (offset: number): number => first.start + withoutWhitespace(block.text.slice(0, offset)).length;
    const textRange = { start: at(one.index), end: at(other.index + other.segment.length) };
    return lengthOf(textRange) > 0 ? textRange : undefined;
  };
  const block = pick(paragraphs);
  if (kind !== 'across paragraphs') return within(block, kind === 'phrase' ? 'word' : 'sentence');
  const next = paragraphs.find(({ index }) => index === (block?.index ?? 0) + 1);
  const [one, other] = [within(block, 'sentence', -1), within(next, 'sentence', 0)];
  return one && other && { start: one.start, end: other.end };
}

function pin(range: Range): [Comment, Comment] {
  const [start, end] = [true, false].map((toStart) => {
    const point = range.cloneRange();
    point.collapse(toStart);
    return point;
  }) as [Range, Range];
  const ends: [Comment, Comment] = [new Comment(), new Comment()];
  end.insertNode(ends[1]);
  start.insertNode(ends[0]);
  return ends;
}

function between([startContainer, endContainer]: [Comment, Comment], text: PageText): TextRange {
  return textRangeOf(text, new StaticRange({ startContainer, startOffset: 0, endContainer, endOffset: 0 }));
}

function isMostlyIn(text: string, words: string): boolean {
  return search(text, words, Math.ceil(words.length * OVERLAP) - 1).length > 0;
}

function lengthOf({ start, end }: TextRange): number {
  return Math.max(0, end - start);
}
