import { FOOTNOTE_BOX_NAME } from '../lexicon/footnotes.ts';
import { findFootnotes } from '../recognize/footnote.ts';
import type { Footnote } from '../recognize/footnote-content.ts';
import { blocksOf } from '../snapshot/spans.ts';
import { textsOf } from '../snapshot/text.ts';
import { type ElementNode, isText, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { type DocumentNode, dropFirstRun, runsOf } from './nodes.ts';
import { charactersOf, type Run, UNSTYLED } from './runs.ts';

/** Numbers the references from 1, and puts each footnote where the page has it. */
export class FootnoteReader {
  readonly #builder: Builder;
  readonly #byReference = new Map<SnapshotNode, Footnote>();
  /** The nodes of the footnotes that have been referred to so far. */
  readonly #byContent = new Map<SnapshotNode, Footnote>();
  readonly #labels = new Map<Footnote, string>();
  readonly #done = new Set<Footnote>();
  #current: Footnote | undefined;

  constructor(builder: Builder) {
    this.#builder = builder;
    const { kept, omitted } = builder.keptContent;
    const isOmitted = (node: SnapshotNode): boolean => omitted.has(isText(node) ? node.parent : node);
    const isShown = (node: SnapshotNode): boolean => !isOmitted(node) && blocksOf(node).some((block) => kept[block]);
    // A rule may name the link inside a reference, and not the `sup` around it.
    const isCited = (reference: ElementNode): boolean =>
      !isOmitted(reference) && (omitted.size === 0 || !textsOf(reference).some(isOmitted));
    for (const footnote of findFootnotes(builder.snapshot)) {
      const { content, inline } = footnote;
      if (!content.some(isShown) || (inline && !kept[inline.block])) continue;
      if (inline?.marker) builder.skip(inline.marker);
      for (const reference of footnote.references) if (isCited(reference)) this.#byReference.set(reference, footnote);
    }
  }

  get hasReferences(): boolean {
    return this.#labels.size > 0;
  }

  /** Reads the node and returns true if it is a reference or a part of a footnote. */
  read(node: SnapshotNode): boolean {
    if (this.#byReference.size === 0) return false;
    const cited = this.#byReference.get(node);
    if (cited && !isText(node)) {
      const block =
        cited.inline?.block ?? (node.endBlock > node.firstBlock ? node.firstBlock : this.#builder.flow.block);
      if (this.#builder.keptContent.kept[block]) this.#readReference(cited, block);
      if (cited.inline) this.#joinSentence(node, block);
      return true;
    }
    const footnote = this.#byContent.get(node);
    if (!footnote || footnote === this.#current) return false;
    this.#readFootnote(footnote);
    return true;
  }

  /** Reads the footnotes that the walk did not reach after their reference, such as those in a table's caption. */
  readRemaining(): void {
    for (const footnote of this.#labels.keys()) this.#readFootnote(footnote);
  }

  #readReference(footnote: Footnote, block: number): void {
    const { flow } = this.#builder;
    if (!this.#labels.has(footnote)) {
      this.#labels.set(footnote, String(this.#labels.size + 1));
      for (const node of footnote.content) this.#byContent.set(node, footnote);
      for (const node of footnote.backlinks) this.#builder.skip(node);
    }
    flow.inline({ kind: 'footnote-reference', label: this.#labels.get(footnote) ?? '' }, block, UNSTYLED);
  }

  /** A footnote that is drawn as a box parts its sentence into two blocks, which are one paragraph again here. */
  #joinSentence({ endBlock }: ElementNode, block: number): void {
    const { flow, snapshot, keptContent } = this.#builder;
    if (endBlock - 1 === block) return;
    const rest = [endBlock - 1, endBlock].find(
      (at) => snapshot.blocks[at]?.element === snapshot.blocks[block]?.element,
    );
    if (rest !== undefined && keptContent.kept[rest]) flow.continueIn(rest);
  }

  #readFootnote(footnote: Footnote): void {
    if (this.#done.has(footnote)) return;
    this.#done.add(footnote);
    const builder = this.#builder;
    const current = this.#current;
    this.#current = footnote;
    const { children } = builder.flow.collectFootnote(() => {
      const { inline, content } = footnote;
      if (inline?.text) return builder.flow.text(inline.text, inline.block);
      for (const part of content) {
        if (isText(part) || !part.isBlock) builder.visit(part);
        else builder.visitChildren(part);
      }
    });
    this.#current = current;
    dropOwnLabel(children, footnote.label);
    builder.flow.root.children.push({ kind: 'footnote', label: this.#labels.get(footnote) ?? '', children });
  }
}

/** Drops the heading that a generator puts into its box of footnotes, since the note's app draws that section itself. */
export function withoutFootnoteHeadings(nodes: DocumentNode[], { blocks }: Snapshot): DocumentNode[] {
  return nodes.filter((node, at) => {
    if (node.kind !== 'heading' || nodes[at + 1]?.kind !== 'footnote') return true;
    const heading = blocks[node.blocks[0] ?? -1]?.element;
    const { class: className, role } = heading?.parent?.attributes ?? {};
    if (!FOOTNOTE_BOX_NAME.test(`${className} ${role}`)) return true;
    let next = at + 1;
    while (nodes[next]?.kind === 'footnote') next++;
    // A heading that also has other text under it stays.
    const after = nodes[next];
    return after !== undefined && after.kind !== 'heading';
  });
}

/** Drops a footnote's own number where it is typed as text: `1.`, `[1]`, or the colon after a back link. */
function dropOwnLabel(children: DocumentNode[], label: string): void {
  const [first] = runsOf(children[0]);
  if (first?.kind !== 'text') return;
  const [prefix = '', typed] =
    /^(?:[[(（]([^\])）]{0,8})[\])）]|(\w{0,4})[.:、)](?!\d)|\w{1,4}$|[\]^↑])\s*/.exec(first.text) ?? [];
  const own = typed ?? prefix.replace(/[.:、)\]^↑\s]/g, '');
  if (own !== '' && own !== label) return;
  first.text = first.text.slice(prefix.length);
  if (!first.text) dropFirstRun(children);
}

/** Drops the page's brackets around references and the commas between them, since the output has its own syntax. */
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

/** Returns the index of the next reference if only a separator comes before it, and otherwise 0. */
function nextReference(runs: Run[], index: number): number {
  for (let next = index + 1; next <= index + 4; next++) {
    const run = runs[next];
    if (run?.kind === 'footnote-reference') return next;
    if (run?.kind !== 'space' && !(run?.kind === 'text' && /^[-–,，、]$/.test(run.text))) break;
  }
  return 0;
}
