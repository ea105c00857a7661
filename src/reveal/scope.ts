import type { ElementNode } from '../snapshot/types.ts';
import type { UnreadPart } from '../snapshot/unread/types.ts';
import { Edits } from './edits.ts';
import type { Gatherer } from './gatherer.ts';
import type { Tree } from './read.ts';
import { rebuild } from './rebuild.ts';
import type { Run } from './run.ts';

/** Makes the gatherer for an unread part, if it can be got. `newScope` is for the parts that its content holds. */
export type GathererMaker = (part: UnreadPart, tree: Tree, newScope: () => Scope) => Gatherer | undefined;

/** Each round finds the parts that the last one has brought into the page. */
const MAX_ROUNDS = 12;
const MAX_DEPTH = 8;

/** The gatherers of the page, or of the content of one fold or tab. */
export class Scope {
  readonly #gatherers: Gatherer[] = [];
  readonly #make: GathererMaker;
  readonly #depth: number;

  constructor(make: GathererMaker, depth = 0) {
    this.#make = make;
    this.#depth = depth;
  }

  get isInterrupted(): boolean {
    return this.#gatherers.some(({ isInterrupted }) => isInterrupted);
  }

  /** `read` takes a new snapshot, and `partsOf` picks the unread parts to get from it once it is completed. */
  async explore(
    run: Run,
    read: () => Tree | undefined,
    partsOf = (tree: Tree): readonly UnreadPart[] => tree.unread,
  ): Promise<void> {
    const tried = new Set(this.#gatherers.filter(({ isInterrupted }) => isInterrupted));
    for (const gatherer of tried) if (!run.isStopped) await gatherer.gather(run);
    for (let round = 0; round < MAX_ROUNDS && this.#depth < MAX_DEPTH && !run.isStopped; round++) {
      const live = read();
      if (!live) return;
      this.finish(run);
      const edits = new Edits(live);
      this.edit(edits);
      const tree = rebuild(edits);
      const waiting = new Set<Gatherer>();
      // A list is scrolled before its folds open, since those change its rows.
      for (const part of partsOf(tree).toSorted((a, b) => Number(b.reason === 'rows') - Number(a.reason === 'rows'))) {
        // A part in content that has left the page cannot be pressed.
        const node = edits.nodeOf(tree.elements[part.element]?.source);
        const gatherer = node && this.#gathererFor({ ...part, element: node.index }, live);
        if (gatherer && !tried.has(gatherer)) waiting.add(gatherer);
      }
      for (const gatherer of waiting) {
        tried.add(gatherer);
        if (!run.isStopped) await gatherer.gather(run);
      }
      if (waiting.size === 0) return;
    }
  }

  finish(run: Run): void {
    for (const gatherer of this.#gatherers) gatherer.finish?.(run);
  }

  covers(element: Element): boolean {
    return this.#gatherers.some((gatherer) => gatherer.covers(element));
  }

  edit(edits: Edits): void {
    for (const gatherer of this.#gatherers) gatherer.edit(edits);
  }

  complete(tree: Tree): Tree {
    const edits = new Edits(tree);
    this.edit(edits);
    return rebuild(edits);
  }

  #gathererFor(part: UnreadPart, tree: Tree): Gatherer | undefined {
    const { source } = tree.elements[part.element] as ElementNode;

    const known = this.#gatherers.find((gatherer) => gatherer.covers(source));
    const made = known ? undefined : this.#make(part, tree, () => new Scope(this.#make, this.#depth + 1));
    if (made) this.#gatherers.push(made);
    return known ?? made;
  }
}
