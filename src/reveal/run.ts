import { MAX_ELEMENTS } from '../shared/error.ts';
import type { ShadowRootReader } from '../snapshot/shadow-root.ts';
import { UserFolds } from './folds/user-folds.ts';
import { Presser } from './press.ts';

export interface RunOptions {
  shadowRootOf?: ShadowRootReader;
  signal: AbortSignal;
  /** The only way to wait, since a hidden tab's timers are throttled. */
  pause(milliseconds: number): Promise<void>;
  onProgress(counts: { rows: number; folds: number }): void;
  /** The most rows for one run. The default is 10,000. */
  maxRows?: number;
}

const DEFAULT_MAX_ROWS = 10_000;
/** Folds can build each other without end, as those of a recursive schema do. */
const MAX_FOLDS = 2000;
/** The page around the rows must fit into a snapshot too. */
const MAX_GATHERED_ELEMENTS = MAX_ELEMENTS * 0.8;
const FIRST_PAUSE_MS = 4;
const LONGEST_PAUSE_MS = 100;

/** A page that is still drawing or scrolling changes within this time. */
export const FRAME_MS = 20;

/** How long to wait for a page to draw, for a server that gives no sign, and for one that shows it is at work. */
export const PATIENCE_MS = { drawing: 400, silent: 2000, busy: 10_000 };

/** The counts, limits and waits of one run. */
export class Run {
  readonly presser = new Presser();
  readonly userFolds = new UserFolds();
  readonly shadowRootOf: ShadowRootReader | undefined;
  readonly #options: RunOptions;
  /** The number of elements in the rows of this run and the earlier ones. */
  elements: number;
  #rows = 0;
  #folds = 0;

  constructor(options: RunOptions, elements: number) {
    this.#options = options;
    this.shadowRootOf = options.shadowRootOf;
    this.elements = elements;
  }

  get counts(): { rows: number; folds: number } {
    return { rows: this.#rows, folds: this.#folds };
  }

  get isStopped(): boolean {
    return this.#options.signal.aborted;
  }

  get rowsLeft(): number {
    const { maxRows = DEFAULT_MAX_ROWS } = this.#options;
    return this.elements < MAX_GATHERED_ELEMENTS ? Math.max(0, maxRows - this.#rows) : 0;
  }

  get mayOpenFolds(): boolean {
    return !this.isStopped && this.#folds < MAX_FOLDS;
  }

  count(rows: number, folds = 0): void {
    this.#rows += rows;
    this.#folds += folds;
    if (rows + folds > 0) this.#options.onProgress(this.counts);
  }

  /** Waits also after a stop, since the page must still be put back. */
  async pause(milliseconds = FIRST_PAUSE_MS): Promise<void> {
    try {
      await this.#options.pause(milliseconds);
    } catch (error) {
      if (!this.isStopped) throw error;
    }
  }

  /**
   * Asks `isReady` at growing intervals, and returns whether it came true. Patience is counted in pauses and not by
   * the clock, so a busy machine gets more time. After a stop, only the wait for the page to draw is left.
   */
  async until(isReady: () => boolean | Promise<boolean>, patience: number | (() => number)): Promise<boolean> {
    for (let waited = 0, step = FIRST_PAUSE_MS; !(await isReady()); step = Math.min(2 * step, LONGEST_PAUSE_MS)) {
      const limit = typeof patience === 'number' ? patience : patience();
      if (waited >= (this.isStopped ? Math.min(limit, PATIENCE_MS.drawing) : limit)) return false;
      await this.pause(step);
      waited += step;
    }
    return true;
  }

  /** Waits until a measure of the page has stayed the same for `milliseconds`. A page that never rests is given up on. */
  async untilSteady(measure: () => unknown, milliseconds: number): Promise<void> {
    for (let waited = 0; waited < PATIENCE_MS.drawing; waited += milliseconds) {
      const before = measure();
      await this.pause(milliseconds);
      if (measure() === before) return;
    }
  }
}
