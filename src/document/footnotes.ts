import { type Footnote, findFootnotes } from '../recognize/footnote.ts';
import { blocksOf } from '../snapshot/spans.ts';
import { textsOf } from '../snapshot/text.ts';
import { type ElementNode, isText, type SnapshotNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { type DocumentNode, runsOf } from './nodes.ts';
import { charactersOf, isGap, type Run, UNSTYLED } from './runs.ts';

/** Numbers the references from 1, and puts each note at the place where the page has it. */
export class FootnoteReader {
  readonly #builder: Builder;
  readonly #byReference = new Map<SnapshotNode, Footnote>();
  /** The nodes of the notes that have been referred to. */
  readonly #byContent = new Map<SnapshotNode, Footnote>();
  readonly #labels = new Map<Footnote, string>();
  readonly #done = new Set<Footnote>();
  #current: Footnote | undefined;

  constructor(builder: Builder) {
    this.#builder = builder;
    const { kept, omitted } = builder.extent;
    const isOmitted = (node: SnapshotNode): boolean => omitted.has(isText(node) ? node.parent : node);
    const isShown = (node: SnapshotNode): boolean => !isOmitted(node) && blocksOf(node).some((block) => kept[block]);
    // A rule may name the link inside a reference, and not the `sup` around it.
    const isCited = (reference: ElementNode): boolean =>
      !isOmitted(reference) && (omitted.size === 0 || !textsOf(reference).some(isOmitted));
    for (const note of findFootnotes(builder.snapshot)) {
      if (!note.content.some(isShown)) continue;
      for (const reference of note.references) if (isCited(reference)) this.#byReference.set(reference, note);
    }
  }

  get anyCited(): boolean {
    return this.#labels.size > 0;
  }

  /** Returns true if the node was a reference or part of a note, and is dealt with. */
  read(node: SnapshotNode): boolean {
    if (this.#byReference.size === 0) return false;
    const cited = this.#byReference.get(node);
    if (cited && !isText(node)) {
      const block = node.endBlock > node.firstBlock ? node.firstBlock : this.#builder.flow.block;
      if (this.#builder.extent.kept[block]) this.#readReference(cited, block);
      return true;
    }
    const note = this.#byContent.get(node);
    if (!note || note === this.#current) return false;
    this.#readNote(note);
    return true;
  }

  /** Notes that the walk did not reach after their reference, such as those inside a table's caption. */
  readRemaining(): void {
    for (const note of this.#labels.keys()) this.#readNote(note);
  }

  #readReference(note: Footnote, block: number): void {
    const { flow } = this.#builder;
    if (!this.#labels.has(note)) {
      this.#labels.set(note, String(this.#labels.size + 1));
      for (const node of note.content) this.#byContent.set(node, note);
      for (const node of note.backlinks) this.#builder.skip(node);
    }
    flow.inline({ kind: 'footnote-reference', label: this.#labels.get(note) ?? '' }, block, UNSTYLED);
  }

  #readNote(note: Footnote): void {
    if (this.#done.has(note)) return;
    this.#done.add(note);
    const builder = this.#builder;
    const current = this.#current;
    this.#current = note;
    const { children } = builder.flow.collectAside('footnote', () => {
      for (const part of note.content) {
        if (isText(part) || !part.isBlock) builder.visit(part);
        else builder.visitChildren(part);
      }
    });
    this.#current = current;
    dropOwnLabel(children, note.label);
    builder.flow.root.children.push({ kind: 'footnote', label: this.#labels.get(note) ?? '', children });
  }
}

/** The note's own number, where it is typed as text: `1.`, `[1]`, or the colon after a back link. */
function dropOwnLabel(children: DocumentNode[], label: string): void {
  const runs = runsOf(children[0]);
  const [first, second] = runs;
  if (first?.kind !== 'text') return;
  const [prefix = '', typed] =
    /^(?:[[(（]([^\])）]{0,8})[\])）]|(\w{0,4})[.:、)](?!\d)|\w{1,4}$|[\]^↑])\s*/.exec(first.text) ?? [];
  const own = typed ?? prefix.replace(/[.:、)\]^↑\s]/g, '');
  if (own !== '' && own !== label) return;
  first.text = first.text.slice(prefix.length);
  if (first.text) return;
  runs.splice(0, second && isGap(second) ? 2 : 1);
  if (runs.length === 0) children.shift();
}

/** Drops the brackets around references and the commas between them, which the marks now stand for. */
export function tidyReferences(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (let index = 0; index < runs.length; index++) {
    const before = result.at(-1);
    result.push(runs[index] as Run);
    if (runs[index]?.kind !== 'footnote-reference') continue;
    for (let next = nextReference(runs, index); next > 0; next = nextReference(runs, index)) {
      // A dash between two references makes a range, and stays.
      result.push(...runs.slice(index + 1, next).filter((run) => /[-–]/.test(charactersOf(run))), runs[next] as Run);
      index = next;
    }
    const after = runs[index + 1];
    if (before?.kind === 'text' && before.text.endsWith('[') && after?.kind === 'text' && after.text.startsWith(']')) {
      before.text = before.text.slice(0, -1);
      after.text = after.text.slice(1);
    }
  }
  return result.filter((run) => run.kind !== 'text' || run.text !== '');
}

/** The place of a reference that only a separator parts from the one at `index`, or 0. */
function nextReference(runs: Run[], index: number): number {
  for (let next = index + 1; next <= index + 4; next++) {
    const run = runs[next];
    if (run?.kind === 'footnote-reference') return next;
    if (run?.kind !== 'space' && !(run?.kind === 'text' && /^[-–,，、]$/.test(run.text))) break;
  }
  return 0;
}
