import { Clipper, type SelectOptions } from '../../src/clipper.ts';
import { identify } from '../../src/identity/identify.ts';
import type { CurrentPage } from '../../src/identity/identity.ts';
import { DEFAULT_THRESHOLD, type Scores } from '../../src/score/types.ts';
import type { Fingerprint } from '../../src/select/repeats.ts';
import { contentOf, type Selection, scoredBlocks } from '../../src/select/select.ts';
import type { Block, Snapshot } from '../../src/snapshot/types.ts';
import { timed } from '../in-page/timed.ts';
import type { RemovalReason, Tuning } from '../messaging/page-api.ts';

/** By block: whether the user keeps it. */
export type Corrections = ReadonlyMap<number, boolean>;

/** A snapshot's clipper, the choices that it is given, and the selection that comes of them. */
export class Clipping {
  readonly clipper: Clipper;
  #choices: SelectOptions & Tuning & { corrections: Corrections };
  #selection: Selection | undefined;
  #body: Block[] | undefined;
  #identified: CurrentPage | undefined;

  constructor(snapshot: Snapshot, tuning: Tuning, fingerprints?: readonly Fingerprint[]) {
    this.clipper = new Clipper(snapshot, { fingerprints });
    this.#choices = { ...tuning, corrections: new Map() };
    // The clipper scores at first need, which is asked for here to be measured apart from selecting.
    timed('score', () => this.scores);
  }

  get snapshot(): Snapshot {
    return this.clipper.snapshot;
  }

  get tuning(): Tuning {
    const { method, threshold } = this.#choices;
    return { method, threshold };
  }

  get comments(): boolean {
    return this.#choices.comments ?? false;
  }

  get corrections(): Corrections {
    return this.#choices.corrections;
  }

  get scores(): Scores {
    return this.clipper.scores(this.#choices.method);
  }

  get selection(): Selection {
    this.#selection ??= this.clipper.select(this.#choices);
    return this.#selection;
  }

  /** The blocks that say which article this is. No choice of the user's bears on them. */
  get body(): Block[] {
    if (!this.#body) {
      const kept = this.clipper.scores().keptAt(DEFAULT_THRESHOLD);
      this.#body = this.snapshot.blocks.filter(kept.includes(1) ? ({ index }) => kept[index] : Boolean);
    }
    return this.#body;
  }

  get identified(): CurrentPage {
    this.#identified ??= identify(this.snapshot, this.body);
    return this.#identified;
  }

  get isEmpty(): boolean {
    return !this.selection.kept.includes(1);
  }

  change(choices: SelectOptions): void {
    this.#choices = { ...this.#choices, ...choices };
    this.#selection = undefined;
  }

  /** A block's text, less what a rule takes out of it. */
  textOf(index: number): string {
    const block = this.snapshot.blocks[index] as Block;
    const { texts } = contentOf(block, this.selection);
    if (texts.length === block.texts.length) return block.text;
    return texts
      .map(({ text }) => text)
      .join('')
      .replace(/\s+/g, ' ')
      .trim();
  }

  /** The corrections after a verdict on `blocks`. Putting back what was corrected leaves no correction. */
  corrected(blocks: readonly number[], keep: boolean): Corrections {
    const automatic = this.clipper.select({ ...this.#choices, corrections: undefined }).kept;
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
    const { selection } = this;
    const removals = new Map<number, RemovalReason>();
    scoredBlocks(this.scores, this.#choices).forEach((isScored, block) => {
      if (!isScored || selection.kept[block]) return;
      const { by } = selection.reasonFor(block);
      if (by !== 'score') removals.set(block, by);
    });
    return removals;
  }
}
