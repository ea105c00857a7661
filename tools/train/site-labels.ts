// Labels the passages of a built site's page, whose whole body is known.
import type { PageFacts } from '../../src/score/facts/page.ts';
import { isIn, type Passage } from '../../src/score/facts/passages.ts';
import { runningSums, sumBetween } from '../../src/shared/sums.ts';
import { wordsOf } from '../corpus/measure.ts';
import { LINK_ORIGIN } from '../sites/posts/writer.ts';
import type { Label } from './labels.ts';

/** A passage is the author's if this share of its pairs of words is in the post. A formula or a line number breaks some. */
const MIN_SHARED = 0.5;

/**
 * The body is in the smallest region that fits the post's words best. A table of contents or a teaser elsewhere repeats
 * some of them, and is noise. Between the author's passages the program adds labels of its own, which count as body.
 */
export function labelSitePage({ passages, regions, headline }: PageFacts, text: string): Label[] {
  const postWords = wordsOf(text.toLowerCase());
  const pairs = new Set([...postWords, ...pairsOf(postWords)]);
  const words = passages.map(({ block }) => wordsOf(block.text.toLowerCase()));
  const isWritten = passages.map((passage) => {
    const own = words[passage.index] as string[];
    const units = own.length > 1 ? pairsOf(own) : own;
    const shared = units.filter((unit) => pairs.has(unit)).length;
    return shared > MIN_SHARED * units.length && passage !== headline && !isSiteLink(passage);
  });
  const all = runningSums(words, ({ length }) => length);
  const written = runningSums(passages, ({ index }) => (isWritten[index] ? (words[index] as string[]).length : 0));
  const fitOf = ({ first, end }: { first: number; end: number }): number =>
    Math.min(postWords.length, sumBetween(written, first, end)) / (sumBetween(all, first, end) + postWords.length);
  const body = regions.reduce((best, region) => (fitOf(region) >= fitOf(best) ? region : best));
  const indexes = passages
    .filter((passage) => isIn(body, passage) && isWritten[passage.index])
    .map(({ index }) => index);
  const [first = 0, last = -1] = [indexes[0], indexes.at(-1)];
  return words.map(({ length }, index) => ({ words: length, body: Number(first <= index && index <= last) }));
}

function pairsOf(words: string[]): string[] {
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

function isSiteLink({ linkShare, block }: Passage): boolean {
  return linkShare > 0.5 && !block.texts.some(({ parent }) => parent.attributes.href?.startsWith(LINK_ORIGIN));
}
