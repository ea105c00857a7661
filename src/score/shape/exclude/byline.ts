import { SENTENCE_END, weightedLength } from '../../../lexicon/characters.ts';
import { findDate } from '../../../recognize/date.ts';
import { declaredDays, metaAuthors } from '../../../recognize/head/credits.ts';
import { declaredBy } from '../../../recognize/head/declared.ts';
import type { Passage } from '../../facts/passages.ts';
import { type Estimate, MAX_HEADER_PASSAGES } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';

/** A longer line says more than who wrote the text and when. */
const MAX_LENGTH = 140;
/** Beside the names, a byline has at most this much: "By", a job and the paper. */
const MAX_BESIDE_NAMES = 40;

/** A line above the text goes if it gives the author or the day that the page declares, since the note's properties do. */
export function excludeByline(estimate: Estimate): Evidence[] {
  const { snapshot, page, discussion } = estimate.context;
  const { passages, headline } = page;
  if (!headline || discussion?.role === 'body') return [];
  const { metas, linked, siteNames } = declaredBy(snapshot);
  const names = [...new Set([...linked.authors, ...metaAuthors(metas).flat()])].filter(
    (name) => weightedLength(name) > 5 && !siteNames.includes(name),
  );
  const days = declaredDays(metas, linked);
  const isByline = ({ block: { text, element } }: Passage): boolean => {
    if (weightedLength(text) > MAX_LENGTH || SENTENCE_END.test(text) || /^(?:h[12]|t[dh]|pre)$/.test(element.tag))
      return false;
    const rest = names.reduce((left, name) => left.replace(name, ''), text);
    const isDated = days.includes(findDate(text)?.day ?? '');
    return (isDated || rest !== text) && weightedLength(rest) <= (isDated ? 2 : 1) * MAX_BESIDE_NAMES;
  };
  const header = passages.slice(headline.index + 1, headline.index + 1 + MAX_HEADER_PASSAGES);
  // The first long paragraph may be the summary, with the byline after it.
  const [, second] = header.filter(({ prose }) => prose > MAX_LENGTH);
  const lines = header.filter(
    (line) => line.index < (second?.index ?? Infinity) && estimate.keeps(line) && isByline(line),
  );
  const blocks = lines.map(({ block }) => block);
  return exclude(estimate, blocks, 'is the byline');
}
