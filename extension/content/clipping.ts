import { Clipper } from '../../src/clipper.ts';
import type { Method, Scores } from '../../src/score/types.ts';
import type { Fingerprint } from '../../src/select/repeats.ts';
import type { RuleMatch, Rules } from '../../src/select/rules.ts';
import type { Selection } from '../../src/select/select.ts';
import type { Kept, Snapshot } from '../../src/snapshot/types.ts';
import { faultOf } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import type { RemovalReason, Tuning } from '../messaging/page-api.ts';
import { timed } from './timed.ts';

const HISTOGRAM_BARS = 40;

interface Scoring {
  scores: Scores;
  histogram: number[];
}

/** The user's choices for one snapshot, and the selection that they give. */
export class Clipping {
  readonly clipper: Clipper;
  tuning: Tuning;
  corrections = new Map<number, boolean>();
  ruleFault: Phrase | undefined;
  readonly #scorings = new Map<Method, Scoring>();
  #rules: RuleMatch | undefined;
  #selection: Selection | undefined;

  constructor(snapshot: Snapshot, tuning: Tuning, fingerprints: Fingerprint[] = []) {
    this.clipper = new Clipper(snapshot, { fingerprints });
    this.tuning = tuning;
  }

  get snapshot(): Snapshot {
    return this.clipper.snapshot;
  }

  get selection(): Selection {
    return this.#selection ?? this.select();
  }

  get kept(): Kept {
    return this.selection.kept;
  }

  get rulesFailed(): boolean {
    return this.selection.rulesFailed || this.ruleFault !== undefined;
  }

  get scoring(): Scoring {
    const { method } = this.tuning;
    const scoring = this.#scorings.get(method) ?? timed('score', () => this.#score(method));
    this.#scorings.set(method, scoring);
    return scoring;
  }

  applyRules(rules: Rules): void {
    try {
      this.#rules = this.clipper.matchRules(document, rules);
      this.ruleFault = undefined;
    } catch (error) {
      // An XPath expression can pass the options' check and fail on a page.
      this.#rules = undefined;
      this.ruleFault = faultOf(error);
    }
    this.select();
  }

  select(): Selection {
    this.#selection = this.clipper.select({ ...this.tuning, rules: this.#rules, corrections: this.corrections });
    return this.#selection;
  }

  /** The corrections after a verdict on `blocks`. Putting back what was corrected leaves no correction. */
  corrected(blocks: number[], keep: boolean): Map<number, boolean> {
    const automatic = this.clipper.select({ ...this.tuning, rules: this.#rules }).kept;
    const corrections = new Map(this.corrections);
    for (const block of blocks) {
      if (corrections.get(block) === !keep && Boolean(automatic[block]) === keep) corrections.delete(block);
      else corrections.set(block, keep);
    }
    return corrections;
  }

  droppedRepeats(): number[] {
    return [...this.removals()].flatMap(([block, reason]) => (reason === 'repeat' ? [block] : []));
  }

  /** The blocks that their score would keep and something else drops, in page order. */
  removals(): Map<number, RemovalReason> {
    const removals = new Map<number, RemovalReason>();
    this.scoring.scores.keptAt(this.tuning.threshold).forEach((isScored, block) => {
      if (!isScored || this.kept[block]) return;
      const { by } = this.selection.reasonFor(block);
      if (by !== 'score') removals.set(block, by);
    });
    return removals;
  }

  #score(method: Method): Scoring {
    const scores = this.clipper.scores(method);
    return { scores, histogram: histogramOf(this.snapshot, scores) };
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
