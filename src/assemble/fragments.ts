// Names the places in a Markdown file that links lead to. Obsidian knows a heading by its text and a paragraph by a
// block id. Other apps know a heading by its slug, as GitHub does, and anything else by an HTML anchor.
import { slug } from 'github-slugger';
import { lineText } from '../document/contents.ts';
import { type DocumentNode, leavesOf } from '../document/nodes.ts';
import { bisect } from '../shared/bisect.ts';

/** A note's title is a heading in a file of several notes. */
export interface Titled {
  title: string;
  nodes: readonly DocumentNode[];
}

interface FromBlocks {
  blocks: readonly number[];
}

type Linkable = Extract<DocumentNode, { kind: 'paragraph' | 'heading' }>;

const MAX_ID_LENGTH = 30;

export class Fragments {
  readonly #isForObsidian: boolean;
  /** Each note's headings and paragraphs, in the order of their blocks. */
  readonly #lines = new Map<Titled, Linkable[]>();
  /** How often each slug or id occurs in the file. */
  readonly #uses = new Map<string, number>();
  /** The texts of the headings that each heading lies under, and its own last. */
  readonly #trails = new Map<Linkable, string[]>();
  #lastNumber = 0;

  /** `notes` are those of one file. Their lines are given an `anchor` where a link needs one. */
  constructor(notes: readonly Titled[], isForObsidian = false) {
    this.#isForObsidian = isForObsidian;
    for (const note of notes) {
      const lines = leavesOf(note.nodes).filter((leaf) => leaf.kind === 'paragraph' || leaf.kind === 'heading');
      const trail = notes.length > 1 ? [note.title] : [];
      if (notes.length > 1) this.#count(slug(note.title));
      for (const line of lines) {
        if (line.kind !== 'heading') continue;
        trail.length = line.level - 1;
        trail.push(lineText(line.runs));
        this.#trails.set(line, trail.filter(Boolean));
        this.#count(slug(lineText(line.runs)));
      }
      this.#lines.set(note, inPageOrder(lines));
    }
  }

  /** Names the last heading or paragraph that starts at or before the block. Returns undefined if there is none. */
  at(note: Titled, block: number): string | undefined {
    const lines = this.#lines.get(note) ?? [];
    const line = lines[indexAt(lines, block)];
    return line && this.#nameOf(line);
  }

  /** Names the start of a note, for a link from within the same file. */
  atTop(note: Titled): string | undefined {
    if (this.#lines.size > 1 && this.#isUnique(note.title))
      return this.#isForObsidian ? asObsidianHeading(note.title) : slug(note.title);
    const [first] = this.#lines.get(note) ?? [];
    return first && this.#nameOf(first);
  }

  #nameOf(line: Linkable): string {
    const text = lineText(line.runs);
    const trail = this.#trails.get(line);
    if (trail && this.#isForObsidian) return (this.#isUnique(text) ? [text] : trail).map(asObsidianHeading).join('#');
    // Apps number the slugs of like headings in different ways, and leave a formula out or not.
    if (trail && this.#isUnique(text) && line.runs.every(({ kind }) => kind === 'text' || kind === 'space'))
      return slug(text);
    line.anchor ??= { id: this.#newId(text), isBlockId: this.#isForObsidian };
    return `${this.#isForObsidian ? '^' : ''}${line.anchor.id}`;
  }

  #isUnique(heading: string): boolean {
    return slug(heading) !== '' && this.#uses.get(slug(heading)) === 1;
  }

  /** A block id may have only Latin letters, digits and dashes. */
  #newId(text: string): string {
    const words =
      text
        .slice(0, MAX_ID_LENGTH)
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? [];
    let id = words.join('-');
    // GitHub gives the second of two like headings the ending `-1`.
    while (!id || this.#uses.has(id)) id = [...words, `a${++this.#lastNumber}`].join('-');
    this.#count(id);
    return id;
  }

  #count(name: string): void {
    this.#uses.set(name, (this.#uses.get(name) ?? 0) + 1);
  }
}

/** Sorts the nodes by their first blocks, and leaves out those that were made from none. */
export function inPageOrder<Node extends FromBlocks>(nodes: readonly Node[]): Node[] {
  return nodes.filter(({ blocks }) => blocks.length > 0).sort((one, other) => firstBlockOf(one) - firstBlockOf(other));
}

/** Returns the index of the last of the sorted nodes that starts at or before the block, or -1. */
export function indexAt(sorted: readonly FromBlocks[], block: number): number {
  return bisect(0, sorted.length, (index) => firstBlockOf(sorted[index] as FromBlocks) <= block) - 1;
}

function firstBlockOf({ blocks }: FromBlocks): number {
  return blocks[0] as number;
}

/** Obsidian reads these signs as link syntax, and ignores them when it compares headings. */
function asObsidianHeading(text: string): string {
  return text.replace(/[\s#|^:%[\]\\]+/g, ' ').trim();
}
