// A recipe's ingredients are short lines with links and check boxes, which the model takes for a menu or a form.
import { AMOUNT, INGREDIENTS_LABEL } from '../../../lexicon/recipes.ts';
import { declaredContent } from '../../../recognize/head/content.ts';
import { isInside } from '../../../snapshot/tree.ts';
import { BOILERPLATE_CUES, REQUEST_CUE } from '../../facts/cues.ts';
import { leadsAway, type Passage } from '../../facts/passages.ts';
import { quotedShares } from '../../facts/quoted.ts';
import { sharedRegion, sizeOf, widen } from '../../facts/regions.ts';
import { countIn, SAMPLE_LENGTH, wordsIn } from '../../facts/words.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, includeForGood } from '../evidence.ts';

/** A passage names an ingredient if this share of its words are those of the declared ones. */
const MIN_SHARED = 0.6;
/** A list with more passages than this between two of its lines has ended. */
const MAX_GAP = 6;
/** Where the page shows less than this share of a list's words, the list is another recipe's. */
const MIN_FOUND = 0.5;
/** A further run of lines is part of the list if it has this many words that the others lack. */
const MIN_NEW_WORDS = 3;
/** One ingredient has at most an amount, a unit, a name and a remark. */
const MAX_ITEM_PASSAGES = 4;
/** Under a heading, a list of ingredients has at least this many amounts, and lines up to this length. */
const MIN_AMOUNTS = 2;
const MAX_LINE_LENGTH = 160;
const MAX_LINES = 120;
const MAX_LABEL_LENGTH = 60;

/** The ingredients and steps stay whole: those that the page declares, or else the list under "Ingredients". */
export function includeRecipe(estimate: Estimate): Evidence[] {
  const { snapshot, page } = estimate.context;
  const { passages } = page;
  const { recipes } = declaredContent(snapshot);
  const ingredients = recipes.flatMap(({ ingredients: lines }) => {
    const wanted = new Set(lines.flatMap((line) => namesIn(wordsIn(line))));
    const isShown = ({ text }: Passage): boolean => {
      const names = namesIn(text.words);
      return names.length > 0 && countIn(names, wanted) >= MIN_SHARED * names.length;
    };
    return wanted.size > 0 ? bestRuns(estimate, passages.filter(isShown), lines) : [];
  });
  const steps = recipes.flatMap(({ steps: lines }) => {
    const shares = quotedShares(passages, lines);
    const quoted = passages.filter(({ index }) => shares[index]);
    return bestRuns(estimate, quoted, lines);
  });
  const lists = [...ingredients, ...steps].map((run) => withItems(run, passages));
  return [...lists, ...(ingredients.length > 0 ? [] : labelledLists(estimate))].map((list) => {
    const blocks = list.filter((passage) => passage !== page.headline).map(({ block }) => block);
    return includeForGood(estimate, blocks, 'is part of the recipe');
  });
}

/** Amounts are left out, since pages scale them and write their fractions in many ways. */
function namesIn(words: string[]): string[] {
  return words.filter((word) => !/^\d/.test(word));
}

/** Picks the runs of `found` that show the lines once. A shopping list or a copy for printing adds nothing to them. */
function bestRuns(estimate: Estimate, found: Passage[], lines: string[]): Passage[][] {
  const runs: Passage[][] = [];
  for (const [place, passage] of found.entries()) {
    if (passage.index - (found[place - 1]?.index ?? -Infinity) > MAX_GAP + 1) runs.push([]);
    runs.at(-1)?.push(passage);
  }
  const missing = new Set(lines.flatMap((line) => namesIn(wordsIn(line.slice(0, SAMPLE_LENGTH)))));
  const total = missing.size;
  const ranked = runs.map((run) => {
    const words = [...new Set(run.flatMap(({ text }) => text.words))];
    const probability = estimate.meanOf(run.map(({ block }) => block));
    return { run, words, rank: countIn(words, missing) + probability };
  });
  const chosen = ranked
    .sort((one, other) => other.rank - one.rank)
    .filter(({ words }) => {
      const isNeeded = countIn(words, missing) >= MIN_NEW_WORDS;
      if (isNeeded) for (const word of words) missing.delete(word);
      return isNeeded;
    });
  return missing.size <= (1 - MIN_FOUND) * total ? chosen.map(({ run }) => run) : [];
}

/** Adds to a run the rest of each line's item, such as its amount, and the lines between that are marked up alike. */
function withItems(run: Passage[], passages: Passage[]): Passage[] {
  const lines = run.filter((passage) => !isButton(passage));
  const items = lines.map(({ region }) => widen(region, (box) => sizeOf(box) <= MAX_ITEM_PASSAGES));
  const inItems = new Set(items.flatMap(({ first, end }) => passages.slice(first, end)));
  const named = new Set(lines);
  const markups = new Set([...inItems].map(({ region }) => region.samePath));
  const isPart = (passage: Passage): boolean =>
    (inItems.has(passage) || markups.has(passage.region.samePath)) &&
    (named.has(passage) || !(isButton(passage) || passage.cues & (BOILERPLATE_CUES | REQUEST_CUE)));
  return passages.slice(items[0]?.first ?? 0, items.at(-1)?.end ?? 0).filter(isPart);
}

/** A `label` is no button here, since many lists put each ingredient in one. A short line in a button is not a step. */
function isButton({ block, buttonShare, text }: Passage): boolean {
  return buttonShare > 0.5 && text.words.length < 3 && isInside(block.texts[0]?.parent, /^button$/, 3);
}

/** Finds the short lines with amounts that follow a heading such as "Ingredients". */
function labelledLists({ context: { page } }: Estimate): Passage[][] {
  const { passages, headline } = page;
  const labels = passages
    .slice(headline?.index ?? 0)
    .filter(
      (label) =>
        label.text.length < MAX_LABEL_LENGTH && label.linkShare === 0 && INGREDIENTS_LABEL.test(label.block.text),
    );
  return labels.flatMap((label) => {
    const third = passages[label.index + 3];
    const end = third ? sharedRegion(label.region, third.region).end : 0;
    const lines = passages.slice(label.index + 1, Math.min(end, label.index + MAX_LINES));
    const stop = lines.findIndex(
      ({ text, cues, headingLevel }) =>
        text.length > MAX_LINE_LENGTH ||
        cues & BOILERPLATE_CUES ||
        (headingLevel && headingLevel <= label.headingLevel),
    );
    const list = lines.slice(0, stop < 0 ? undefined : stop).filter((line) => !isButton(line));
    // A menu of recipes by ingredient has such a heading too, and may count them.
    const amounts = list.filter(({ block }) => AMOUNT.test(block.text));
    const isList = amounts.length >= Math.max(MIN_AMOUNTS, list.length / 4) && !amounts.every(leadsAway);
    const isCopy = label.earlierCopies > 0 && list.every(({ earlierCopies }) => earlierCopies > 0);
    return isList && !isCopy ? [[label, ...list]] : [];
  });
}
