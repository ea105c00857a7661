import { parseDocument } from '../../src/node/parse.ts';
import { readPageFacts } from '../../src/score/facts/page.ts';
import { RULES } from '../../src/score/shape/rules.ts';
import { shapeScores } from '../../src/score/smart.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';

export const linked = (thing) => `<script type="application/ld+json">${JSON.stringify(thing)}</script>`;

/** Shapes a page whose `data-p` attributes stand in for the model, so that no test of it depends on the weights. */
export function shape(body, rules = RULES) {
  const document = parseDocument(`<title>The last ferry</title><body>${body}`);
  const snapshot = takeSnapshot(document, { url: 'https://example.com/ferry' });
  const page = readPageFacts(snapshot);
  const given = (element) => (element ? (element.attributes['data-p'] ?? given(element.parent)) : 0.001);
  const probabilities = page.passages.map(({ block }) => Number(given(block.element)));
  const scores = shapeScores(snapshot, page, { probabilities, isForum: false, isProduct: false }, rules);
  const kept = scores.keptAt(0.5);
  const contents = snapshot.blocks.map(
    ({ text, media }) => text || (media[0]?.formula ? 'formula' : (media[0]?.attributes.src ?? '')),
  );
  const indexOf = (words, find = 'findIndex') => {
    const index = contents[find]((content) => content.includes(words));
    if (index < 0) throw new Error(`The page has no block with "${words}".`);
    return index;
  };
  return {
    scores: [...scores.blocks],
    kept: contents.filter((_, index) => kept[index]),
    keeps: (words) => kept[indexOf(words)] === 1,
    keepsLast: (words) => kept[indexOf(words, 'findLastIndex')] === 1,
    reasonFor: (words) => scores.reasonFor(indexOf(words)),
  };
}
