// Turns the links between saved pages into links between their notes.
import { anchorOf, pageKey } from '../contents/page-key.ts';
import type { Anchors } from '../document/anchors.ts';
import { type DocumentNode, mapRuns } from '../document/nodes.ts';
import { Format, type Run } from '../document/runs.ts';
import { Fragments, type Titled } from './fragments.ts';

/** A page that is saved in a note. */
export interface LinkedPage {
  /** Every address by which the page is known. */
  addresses: string[];
  anchors: Anchors;
  /** What has been added to the page's blocks, if the note has several pages. */
  offset?: number;
}

export interface LinkedNote extends Titled {
  pages?: readonly LinkedPage[];
}

export interface Linking {
  /** Returns the link from one note to another, by their indexes. Without it, the notes are sections of one file. */
  linkBetween?(from: number, to: number): string | undefined;
  isForObsidian?: boolean;
}

interface Target {
  note: number;
  page: LinkedPage;
  blocks?: Map<string, number>;
}

/** Finds the note, by its index, and the block that an address leads to. */
export class LinkTargets {
  readonly #targets: Map<string, Target>;

  constructor(notes: readonly Pick<LinkedNote, 'pages'>[]) {
    this.#targets = targetsOf(notes);
  }

  /** Returns undefined for a page that no note holds. */
  find(url: string): { note: number; block: number } | undefined {
    const target = this.#targets.size > 0 ? this.#targets.get(pageKey(url)) : undefined;
    return target && { note: target.note, block: blockOf(target, anchorOf(url)) };
  }
}

/** Returns each note's document, with its links changed and with the anchors that the links need. */
export function linkNotes(given: readonly LinkedNote[], { linkBetween, isForObsidian }: Linking): DocumentNode[][] {
  // The copies get their anchors while the links are changed.
  const notes = given.map((note) => ({ ...note, nodes: mapRuns(note.nodes, (run) => run) }));
  const shared = linkBetween ? undefined : new Fragments(notes, isForObsidian);
  const fragments = new Map<Titled, Fragments>();
  const targets = new LinkTargets(notes);
  const changed = new Map<string, string | undefined>();

  function linkTo(url: string, from: number): string | undefined {
    const target = targets.find(url);
    const note = target && notes[target.note];
    if (!target || !note) return undefined;
    const file = target.note === from || !linkBetween ? '' : linkBetween(from, target.note);
    if (file === undefined) return undefined;
    const own = shared ?? fragments.get(note) ?? new Fragments([note], isForObsidian);
    fragments.set(note, own);
    const fragment = own.at(note, target.block) ?? (file ? undefined : own.atTop(note));
    return fragment === undefined ? file || undefined : `${file}#${fragment}`;
  }

  for (const [from, { nodes }] of notes.entries()) {
    changed.clear();
    relink(nodes, (run) => {
      if (!changed.has(run.href)) changed.set(run.href, linkTo(run.href, from));
      return { ...run, href: changed.get(run.href) ?? run.href };
    });
  }
  return notes.map(({ nodes }) => nodes);
}

/** If two notes have the same page, the first one counts. An address that was asked for outranks a declared one. */
function targetsOf(notes: readonly Pick<LinkedNote, 'pages'>[]): Map<string, Target> {
  const named = notes.flatMap(({ pages = [] }, note) =>
    pages.flatMap((page) => {
      const target = { note, page };
      return page.addresses.map((address, rank) => ({ key: pageKey(address), target, rank }));
    }),
  );
  const ranked = named.sort((one, other) => one.rank - other.rank).reverse();
  return new Map(ranked.map(({ key, target }) => [key, target]));
}

/** A link with no anchor, or with one that the page lacks, leads to just before the page's first block. */
function blockOf(target: Target, anchor: string): number {
  const { anchors, offset = 0 } = target.page;
  target.blocks ??= new Map(anchors.toReversed());
  return offset + (target.blocks.get(anchor) ?? -1);
}

function relink(nodes: readonly DocumentNode[], change: (run: Run) => Run): void {
  for (const node of nodes) {
    if ('children' in node) relink(node.children, change);
    else if ('runs' in node) node.runs = node.runs.map((run) => (run.formats & Format.link ? change(run) : run));
  }
}
