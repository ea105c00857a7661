import { type Unread, unreadInBody } from '../../src/account/unread.ts';
import { Clipper, type ClipperOptions, type SelectOptions } from '../../src/clipper.ts';
import { identify } from '../../src/identity/identify.ts';
import type { CurrentPage } from '../../src/identity/identity.ts';
import { DEFAULT_THRESHOLD, type Scores } from '../../src/score/types.ts';
import { contentOf, type Selection, scoredBlocks } from '../../src/select/select.ts';
import type { Block, Snapshot } from '../../src/snapshot/types.ts';
import { timed } from '../in-page/timed.ts';
import type { RemovalReason, ScoreSettings } from '../messaging/page-api.ts';

/** Maps a block's index to true if the user keeps the block, and to false if the user drops it. */
export type Corrections = ReadonlyMap<number, boolean>;

/** Holds a snapshot's clipper with its current options, and caches the selection that they give. */
export class Clipping {
  readonly clipper: Clipper;
  #options: SelectOptions & ScoreSettings & { corrections: Corrections };
  #selection: Selection | undefined;
  #unread: Unread[] | undefined;
  #body: Block[] | undefined;
  #identified: CurrentPage | undefined;

  constructor(snapshot: Snapshot, scoring: ScoreSettings, options?: ClipperOptions) {
    this.clipper = new Clipper(snapshot, options);
    this.#options = { ...scoring, corrections: new Map() };
    // Scoring is lazy. It is forced here so that the profiler shows it apart from selecting.
    timed('score', () => this.scores);
  }

  get snapshot(): Snapshot {
    return this.clipper.snapshot;
  }

  get scoring(): ScoreSettings {
    const { method, threshold } = this.#options;
    return { method, threshold };
  }

  get comments(): boolean {
    return this.#options.comments ?? false;
  }

  get corrections(): Corrections {
    return this.#options.corrections;
  }

  get scores(): Scores {
    return this.clipper.scores(this.#options.method);
  }

  get selection(): Selection {
    this.#selection ??= this.clipper.select(this.#options);
    return this.#selection;
  }

  get unread(): Unread[] {
    this.#unread ??= unreadInBody(this.snapshot, this.selection);
    return this.#unread;
  }

  /** The blocks that identify the article. They do not depend on the user's choices. */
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
    return !this.selection.kept.includes(1) && !this.selection.recording?.hasContent;
  }

  change(options: SelectOptions): void {
    this.#options = { ...this.#options, ...options };
    this.#selection = undefined;
    this.#unread = undefined;
  }

  /** Returns a block's text without the parts that a site rule removes. */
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

  /** Returns the corrections after keeping or dropping `blocks`. Reversing a correction deletes it. */
  corrected(blocks: readonly number[], keep: boolean): Corrections {
    const automatic = this.clipper.select({ ...this.#options, corrections: undefined }).kept;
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

  /** Lists the blocks that pass the threshold but are dropped for another reason, in page order. */
  removals(): Map<number, RemovalReason> {
    const { selection } = this;
    const removals = new Map<number, RemovalReason>();
    scoredBlocks(this.scores, this.#options).forEach((isScored, block) => {
      if (!isScored || selection.kept[block]) return;
      const { by } = selection.reasonFor(block);
      if (by !== 'score') removals.set(block, by);
    });
    return removals;
  }
}
