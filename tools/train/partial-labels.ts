// Labels the few passages that a page's lines and phrases name. Nothing is learned from the others.
import type { PageFacts } from '../../src/score/facts/page.ts';
import { isIn, type Passage } from '../../src/score/facts/passages.ts';
import { sharedRegion } from '../../src/score/facts/regions.ts';
import type { CorpusPage } from '../corpus/corpus.ts';
import { lettersOf } from '../corpus/measure.ts';

/** A shorter line is in many passages by chance. */
const MIN_LETTERS = 6;

/** Maps passages to 1 for body and 0 for noise. */
export function labelNamedPassages(facts: PageFacts, { lines = [], noise }: CorpusPage): Map<number, number> {
  const passages = facts.passages.filter((passage) => passage !== facts.headline);
  const letters = facts.passages.map(({ block }) => lettersOf(block.text));
  const having = (line: string): Passage[] => {
    const wanted = lettersOf(line);
    return wanted.length < MIN_LETTERS ? [] : passages.filter(({ index }) => letters[index]?.includes(wanted));
  };
  // Where a line stands twice, nothing tells which is the body's.
  const body = lines.map(having).flatMap((found) => (found.length === 1 ? found : []));
  const others = noise?.flatMap(having) ?? linksAround(facts, body);
  return new Map([
    ...others.map(({ index }): [number, number] => [index, 0]),
    ...body.map(({ index }): [number, number] => [index, 1]),
  ]);
}

/** Body alone would teach that all of such a page is body. Links outside the box of the title and the body are safely noise. */
function linksAround({ passages, headline }: PageFacts, body: Passage[]): Passage[] {
  if (!headline || body.length === 0) return [];
  const box = body.reduce((around, { region }) => sharedRegion(around, region), headline.region);
  return passages.filter((passage) => passage.linkShare > 0.5 && !isIn(box, passage));
}
