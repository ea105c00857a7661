import type { Chapter } from '../assemble/chapters.ts';
import { indexAt, inPageOrder } from '../assemble/fragments.ts';
import { LinkTargets } from '../assemble/links.ts';
import { type DocumentNode, leavesOf, linesOf } from '../document/nodes.ts';
import { Format } from '../document/runs.ts';

/** A place in a book. One with no id is the start of its chapter. */
export interface Place {
  chapter: number;
  id?: string;
}

type Leaf = ReturnType<typeof leavesOf>[number];

interface ChapterLeaves {
  first: Leaf | undefined;
  sorted: Leaf[];
  ids: Map<DocumentNode, string>;
}

export function chapterId(chapter: number): string {
  return `c${chapter + 1}`;
}

/** Finds where a book's links lead within it. It does so before any chapter is written, since a link may lead back. */
export class Places {
  readonly #chapters: ChapterLeaves[];
  readonly #byAddress = new Map<string, Place | undefined>();

  constructor(chapters: readonly Chapter[]) {
    this.#chapters = chapters.map(({ nodes }) => {
      const leaves = leavesOf(nodes);
      return { first: leaves[0], sorted: inPageOrder(leaves), ids: new Map() };
    });
    const targets = new LinkTargets(chapters);
    for (const { runs } of linesOf(chapters.flatMap(({ nodes }) => nodes))) {
      for (const { formats, href } of runs) {
        if (!(formats & Format.link) || this.#byAddress.has(href)) continue;
        const target = targets.find(href);
        this.#byAddress.set(href, target && this.#placeAt(target.note, target.block));
      }
    }
  }

  /** Returns undefined for a link that leaves the book. */
  of(href: string): Place | undefined {
    return this.#byAddress.get(href);
  }

  /** Gives the node an id, if it has none yet. */
  name(chapter: number, leaf: DocumentNode): string {
    const { ids } = this.#chapters[chapter] as ChapterLeaves;
    const id = ids.get(leaf) ?? `${chapterId(chapter)}-${ids.size + 1}`;
    ids.set(leaf, id);
    return id;
  }

  idOf(chapter: number, leaf: DocumentNode): string | undefined {
    return this.#chapters[chapter]?.ids.get(leaf);
  }

  /** A link to a block that was left out, such as a headline, leads to what follows it. */
  #placeAt(chapter: number, block: number): Place {
    const { first, sorted } = this.#chapters[chapter] as ChapterLeaves;
    const index = indexAt(sorted, block);
    const isKept = sorted[index]?.blocks.some((own) => own >= block);
    const leaf = isKept ? sorted[index] : (sorted[index + 1] ?? sorted[index]);
    return leaf && (isKept || leaf !== first) ? { chapter, id: this.name(chapter, leaf) } : { chapter };
  }
}
