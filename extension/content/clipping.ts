import { scoreBlocks } from '../../src/score/score.ts';
import type { Method, Scores } from '../../src/score/types.ts';
import { DEFAULT_THRESHOLD } from '../../src/score/types.ts';
import { type Fingerprint, findRepeats } from '../../src/select/repeats.ts';
import { cutFragments, matchRules, type RuleMatch, type Rules } from '../../src/select/rules.ts';
import { selectBlocks } from '../../src/select/select.ts';
import type { Kept, Snapshot } from '../../src/snapshot/types.ts';
import { describeError } from '../shared/errors.ts';
import type { Cut, RemovalReason } from '../shared/page-api.ts';
import { timed } from './timed.ts';

const HISTOGRAM_BARS = 40;

/** What one method makes of the page. It is worked out once, so that a slider move only selects. */
interface Scoring {
  scores: Scores;
  histogram: number[];
  repeats: number[];
}

/** One snapshot, and which of its blocks are kept. */
export class Clipping {
  readonly snapshot: Snapshot;
  cut: Cut;
  corrections = new Map<number, boolean>();
  kept: Kept = new Uint8Array();
  rulesFailed = false;
  ruleError: string | undefined;
  readonly #prints: Fingerprint[];
  readonly #scorings = new Map<Method, Scoring>();
  #rules: RuleMatch | undefined;

  constructor(snapshot: Snapshot, cut: Cut, prints: Fingerprint[] = []) {
    this.snapshot = snapshot;
    this.cut = cut;
    this.#prints = prints;
  }

  get scoring(): Scoring {
    const { method } = this.cut;
    const scoring = this.#scorings.get(method) ?? timed('score', () => this.#score(method));
    this.#scorings.set(method, scoring);
    return scoring;
  }

  applyRules(rules: Rules): void {
    try {
      this.#rules = matchRules(this.snapshot, document, rules);
      this.ruleError = undefined;
    } catch (error) {
      // An XPath expression can pass the options' check and fail on a page.
      this.#rules = undefined;
      this.ruleError = describeError(error);
    }
    this.select();
    if (this.#rules && !this.rulesFailed) cutFragments(this.snapshot, this.#rules.fragments);
  }

  select(): void {
    const selection = this.#selectWith(this.corrections);
    this.kept = selection.kept;
    this.rulesFailed = selection.rulesFailed || this.ruleError !== undefined;
  }

  /** The corrections after a verdict on `blocks`. Putting back what was corrected leaves no correction. */
  corrected(blocks: number[], keep: boolean): Map<number, boolean> {
    const automatic = this.#selectWith(undefined).kept;
    const corrections = new Map(this.corrections);
    for (const block of blocks) {
      if (corrections.get(block) === !keep && Boolean(automatic[block]) === keep) corrections.delete(block);
      else corrections.set(block, keep);
    }
    return corrections;
  }

  droppedRepeats(): number[] {
    const { repeats, scores } = this.scoring;
    return repeats.filter(
      (block) =>
        !this.kept[block] &&
        (scores.blocks[block] as number) >= this.cut.threshold &&
        this.#reasonFor(block) === 'repeat',
    );
  }

  /** The blocks that their score would keep and something else drops, in page order. */
  removals(): Map<number, RemovalReason> {
    const removals = new Map<number, RemovalReason>();
    this.scoring.scores.keptAt(this.cut.threshold).forEach((isScored, block) => {
      if (isScored && !this.kept[block]) removals.set(block, this.#reasonFor(block));
    });
    return removals;
  }

  #reasonFor(block: number): RemovalReason {
    if (this.corrections.has(block)) return 'correction';
    return !this.rulesFailed && this.#rules?.verdicts.has(block) ? 'rule' : 'repeat';
  }

  #selectWith(corrections: Map<number, boolean> | undefined): ReturnType<typeof selectBlocks> {
    const { scores, repeats } = this.scoring;
    const { threshold } = this.cut;
    // A threshold of 0 promises all the text, which the site template must not cut into.
    return selectBlocks(this.snapshot, scores, {
      threshold,
      repeats: threshold > 0 ? repeats : [],
      rules: this.#rules,
      corrections,
    });
  }

  #score(method: Method): Scoring {
    const scores = scoreBlocks(this.snapshot, method);
    const repeats =
      this.#prints.length > 0 ? findRepeats(this.snapshot, scores.keptAt(DEFAULT_THRESHOLD), this.#prints) : [];
    return { scores, repeats, histogram: histogramOf(this.snapshot, scores) };
  }
}

function histogramOf({ blocks }: Snapshot, scores: Scores): number[] {
  const bars = new Array<number>(HISTOGRAM_BARS).fill(0);
  let total = 0;
  for (const { index, text } of blocks) {
    const bar = Math.min(HISTOGRAM_BARS - 1, Math.floor((scores.blocks[index] as number) * HISTOGRAM_BARS));
    bars[bar] = (bars[bar] as number) + text.length;
    total += text.length;
  }
  return bars.map((length) => length / (total || 1));
}
