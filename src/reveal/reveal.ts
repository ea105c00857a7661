// Gets what a page draws only on a scroll or builds only on a click, and puts it into later snapshots.
import pLimit from 'p-limit';
import type { Unread } from '../account/unread.ts';
import { takeSnapshot } from '../snapshot/snapshot.ts';
import type { ElementNode, Snapshot } from '../snapshot/types.ts';
import type { UnreadPart } from '../snapshot/unread/types.ts';
import { isOpen } from './dom.ts';
import { foldAt } from './folds/fold.ts';
import { tabsAround } from './folds/tabs.ts';
import type { Gatherer } from './gatherer.ts';
import { partsOfThread } from './posts.ts';
import type { Tree } from './read.ts';
import { gridIn } from './rows/grid.ts';
import { listIn } from './rows/list.ts';
import { PATIENCE_MS, Run, type RunOptions } from './run.ts';
import { Scope } from './scope.ts';

export interface RevealOptions extends RunOptions {
  /** Returns the unread parts of a snapshot's body, by the user's current choices. It scores the page. */
  unreadOf(snapshot: Snapshot): Unread[];
}

export class Revealer {
  readonly #document: Document;
  readonly #scope = new Scope(makeGatherer);
  /** A stopped run may still be putting the page back. */
  readonly #inTurn = pLimit(1);
  #elements = 0;

  constructor(document: Document) {
    this.#document = document;
  }

  /**
   * Scrolls and unfolds the body. The counts are those of this run. It never rejects on abort, and another run goes
   * on from what it has.
   */
  run(options: RevealOptions): Promise<{ rows: number; folds: number; end: 'done' | 'stopped' | 'row-limit' }> {
    return this.#inTurn(() => this.#run(options));
  }

  /** Returns a later snapshot of the page with what was gathered put in, or the same object if there is nothing to add. */
  complete(snapshot: Snapshot): Snapshot {
    const tree = snapshot.selection ? snapshot : this.#scope.complete(snapshot);
    return tree === snapshot ? snapshot : { ...snapshot, ...tree };
  }

  async #run(options: RevealOptions): ReturnType<Revealer['run']> {
    const run = new Run(options, this.#elements);
    let snapshot: Snapshot;
    const read = (): Snapshot => {
      snapshot = takeSnapshot(this.#document, { shadowRootOf: options.shadowRootOf });
      return snapshot;
    };
    const partsOf = (tree: Tree): UnreadPart[] => {
      const completed = tree === snapshot ? snapshot : { ...snapshot, ...tree };
      const unread = options.unreadOf(completed);
      // A thread's list may be a part already, whose box also holds the room for its rows.
      const ofThread = unread.some(({ reason }) => reason === 'posts') ? partsOfThread(completed) : [];
      return [...unread.flatMap(({ parts }) => parts), ...ofThread];
    };
    try {
      await this.#scope.explore(run, read, partsOf);
      for (const control of run.userFolds.shut())
        if (run.presser.press(control)) await run.until(() => isOpen(control), PATIENCE_MS.drawing);
      this.#scope.finish(run);
    } finally {
      run.presser.release();
      this.#elements = run.elements;
    }
    const isCut = run.rowsLeft === 0 && this.#scope.isInterrupted;
    return { ...run.counts, end: run.isStopped ? 'stopped' : isCut ? 'row-limit' : 'done' };
  }
}

function makeGatherer(part: UnreadPart, tree: Tree, newScope: () => Scope): Gatherer | undefined {
  const node = tree.elements[part.element] as ElementNode;
  if (part.reason === 'rows') return gridIn(node, tree) ?? listIn(node, tree, part);
  if (part.reason !== 'folded') return undefined;
  return node.attributes.role === 'tabpanel' ? tabsAround(node, tree, newScope) : foldAt(node, tree, newScope);
}
