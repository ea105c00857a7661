import { Estimate } from './estimate.ts';
import type { Attachment, Evidence } from './evidence.ts';

/** The rules of each phase, by name. All the rules of a phase see the same estimate, so their order has no effect. */
export interface Rules {
  /** These find body text that the model missed. */
  include: Record<string, (estimate: Estimate) => Evidence[]>;
  /** These find text that reads like the body and is not. */
  exclude: Record<string, (estimate: Estimate) => Evidence[]>;
  /** These tie to the text what the model cannot judge by itself, such as pictures and headings. */
  attach: Record<string, (estimate: Estimate) => Attachment[]>;
}

export interface Resolution {
  estimate: Estimate;
  /** For each block, the evidence that gave it its probability. It is empty where the model's stands. */
  causes: (Evidence | undefined)[];
}

/** The longest usual chain has a list, the six levels of headings above it, and a picture beside those. */
const MAX_ROUNDS = 8;

/** Runs the three phases on the model's estimate. Exclusions that together would leave nothing are not applied. */
export function applyRules(model: Estimate, rules: Rules): Resolution {
  const result = runPhases(model, rules);
  const keepsAny = result.estimate.probabilities.some((probability) => probability >= model.context.cutoff);
  return keepsAny ? result : runPhases(model, { ...rules, exclude: {} });
}

function runPhases(model: Estimate, rules: Rules): Resolution {
  let result: Resolution = { estimate: model, causes: new Array(model.probabilities.length) };
  for (const phase of [rules.include, rules.exclude]) result = resolve(result, findings(phase, result.estimate));
  const start = result;
  const attachments = findings(rules.attach, start.estimate);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { estimate } = result;
    const evidence = attachments.map((attachment) => attachment(estimate));
    result = resolve(start, evidence);
    if (result.estimate.probabilities.every((value, block) => value === estimate.probabilities[block])) break;
  }
  return result;
}

function findings<Finding>(phase: Record<string, (estimate: Estimate) => Finding[]>, estimate: Estimate): Finding[] {
  return Object.values(phase).flatMap((rule) => rule(estimate));
}

/**
 * Decides each block from one phase's evidence. Where two pieces of the same effect disagree, the higher probability
 * wins, since losing body text is worse than keeping noise.
 */
function resolve({ estimate, causes: earlier }: Resolution, evidence: Evidence[]): Resolution {
  const probabilities = estimate.probabilities.slice();
  const causes = earlier.slice();
  for (const effect of ['replace', 'raise', 'settle']) {
    for (const piece of evidence) {
      if (piece.effect !== effect) continue;
      for (const { index } of piece.blocks) {
        if (earlier[index]?.effect === 'settle') continue;
        const mustBeHigher = effect === 'raise' || causes[index]?.effect === effect;
        if (mustBeHigher && piece.probability <= (probabilities[index] as number)) continue;
        probabilities[index] = piece.probability;
        causes[index] = piece;
      }
    }
  }
  return { estimate: new Estimate(estimate.context, probabilities, estimate.model), causes };
}
