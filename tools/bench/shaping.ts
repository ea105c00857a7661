import { Clipper } from '../../src/clipper.ts';
import { readPageFacts } from '../../src/score/facts/page.ts';
import { shippedPredictor } from '../../src/score/score.ts';
import { SHAPING_RULES, type ShapingRule } from '../../src/score/shape/rules.ts';
import { shapeScores } from '../../src/score/smart.ts';
import type { Kept } from '../../src/snapshot/types.ts';
import type { CorpusPage } from '../corpus/corpus.ts';
import { type Accuracy, accuracyOf, mean, renderedText } from '../corpus/measure.ts';
import { cachedSnapshot, cacheSnapshots } from '../corpus/snapshots.ts';
import { hasFoldModels, heldOutPredictor } from '../train/held-out.ts';
import { printTable } from './report.ts';

/** What one rule does to one page's clip, against the same clip without it. */
interface Effect extends Accuracy {
  added: number;
  removed: number;
}

/** Turns off each shaping rule in turn, and prints what the clips lose by that. */
export async function measureShapingRules(pages: CorpusPage[]): Promise<void> {
  await cacheSnapshots(pages);
  const effects = pages.map(effectsOn);
  printTable(
    ['rule', 'pages changed', 'blocks added', 'blocks removed', 'F1', 'precision', 'recall'],
    SHAPING_RULES.map(({ name }, place) => {
      const ofRule = effects.map((ofPage) => ofPage[place] as Effect);
      const total = (count: 'added' | 'removed'): number => ofRule.reduce((sum, effect) => sum + effect[count], 0);
      const gains = (['f1', 'precision', 'recall'] as const).map((figure) => {
        const gain = mean(ofRule.map((effect) => effect[figure]));
        return `${gain < 0 ? '' : '+'}${gain.toFixed(4)}`;
      });
      const changed = ofRule.filter(({ added, removed }) => added + removed > 0).length;
      return [name, changed, total('added'), total('removed'), ...gains];
    }),
  );
}

function effectsOn(page: CorpusPage): Effect[] {
  const snapshot = cachedSnapshot(page);
  const facts = readPageFacts(snapshot);
  const prediction = (hasFoldModels() ? heldOutPredictor(page) : shippedPredictor()).predict(facts);
  const clipWith = (rules: readonly ShapingRule[]): { kept: Kept; measure(): Accuracy } => {
    const clipper = new Clipper(snapshot, { score: () => shapeScores(snapshot, facts, prediction, rules) });
    const selection = clipper.select();
    return { kept: selection.kept, measure: () => accuracyOf(renderedText(clipper.render(selection).markdown), page) };
  };
  const full = clipWith(SHAPING_RULES);
  const on = full.measure();
  return SHAPING_RULES.map((rule) => {
    const { kept, measure } = clipWith(SHAPING_RULES.filter((other) => other !== rule));
    const added = full.kept.filter((flag, block) => flag && !kept[block]).length;
    const removed = full.kept.filter((flag, block) => !flag && kept[block]).length;
    const off = added + removed > 0 ? measure() : on;
    return {
      added,
      removed,
      f1: on.f1 - off.f1,
      precision: on.precision - off.precision,
      recall: on.recall - off.recall,
    };
  });
}
