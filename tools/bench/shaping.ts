import { Clipper } from '../../src/clipper.ts';
import { readPageFacts } from '../../src/score/facts/page.ts';
import { shippedPredictor } from '../../src/score/score.ts';
import type { Rules } from '../../src/score/shape/resolve.ts';
import { RULES } from '../../src/score/shape/rules.ts';
import { shapeScores } from '../../src/score/smart.ts';
import type { Kept } from '../../src/snapshot/types.ts';
import type { CorpusPage } from '../corpus/corpus.ts';
import { type Accuracy, accuracyOf, mean, renderedText } from '../corpus/measure.ts';
import { cachedSnapshot, cacheSnapshots } from '../corpus/snapshots.ts';
import { hasFoldModels, heldOutPredictor } from '../train/held-out.ts';
import { printTable } from './report.ts';

export const RULE_NAMES = Object.values(RULES).flatMap((phase) => Object.keys(phase));

export function rulesWithout(name: string): Rules {
  const without = <Rule>({ [name]: _, ...others }: Record<string, Rule>): Record<string, Rule> => others;
  return { include: without(RULES.include), exclude: without(RULES.exclude), attach: without(RULES.attach) };
}

/** The change that one rule makes to one page's clip. */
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
    RULE_NAMES.map((name, place) => {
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
  const clipWith = (rules: Rules): { kept: Kept; measure(): Accuracy } => {
    const clipper = new Clipper(snapshot, { score: () => shapeScores(snapshot, facts, prediction, rules) });
    const selection = clipper.select();
    return { kept: selection.kept, measure: () => accuracyOf(renderedText(clipper.render(selection).markdown), page) };
  };
  const full = clipWith(RULES);
  const on = full.measure();
  return RULE_NAMES.map((name) => {
    const { kept, measure } = clipWith(rulesWithout(name));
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
