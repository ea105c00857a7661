import type { Footnote } from '../snapshot/footnotes.ts';
import { blocksOf } from '../snapshot/spans.ts';
import { isText, type SnapshotNode } from '../snapshot/types.ts';
import type { CleanNode, Run } from './tree.ts';
import type { Walker } from './walker.ts';

/** Turns references into `[^1]`, and writes each note at the place where the page has it. */
export class FootnoteWriter {
  private readonly walker: Walker;
  private readonly byReference = new Map<SnapshotNode, Footnote>();
  /** The nodes of the notes that have been referred to. */
  private readonly byContent = new Map<SnapshotNode, Footnote>();
  private readonly labels = new Map<Footnote, string>();
  private readonly written = new Set<Footnote>();
  private current: Footnote | undefined;

  constructor(footnotes: Footnote[], walker: Walker) {
    this.walker = walker;
    for (const note of footnotes) {
      if (!note.content.flatMap(blocksOf).some((block) => walker.kept[block])) continue;
      for (const reference of note.references) this.byReference.set(reference, note);
    }
  }

  /** Returns true if the node was a reference or part of a note, and is dealt with. */
  write(node: SnapshotNode): boolean {
    if (this.byReference.size === 0) return false;
    const cited = this.byReference.get(node);
    if (cited && !isText(node)) {
      const block = node.endBlock > node.firstBlock ? node.firstBlock : this.walker.flow.block;
      if (this.walker.kept[block]) this.writeReference(cited, block);
      return true;
    }
    const note = this.byContent.get(node);
    if (!note || note === this.current) return false;
    this.writeNote(note);
    return true;
  }

  /** Notes that the walk did not reach after their reference, such as those inside a table's caption. */
  writeRemaining(): void {
    for (const note of this.labels.keys()) this.writeNote(note);
  }

  private writeReference(note: Footnote, block: number): void {
    const { flow, skipped } = this.walker;
    if (!this.labels.has(note)) {
      this.labels.set(note, String(this.labels.size + 1));
      for (const node of note.content) this.byContent.set(node, note);
      for (const node of note.backlinks) skipped.add(node);
    }
    const { marks } = flow;
    flow.marks = 0;
    flow.inline('footnote', this.labels.get(note) ?? '', block);
    flow.marks = marks;
  }

  private writeNote(note: Footnote): void {
    if (this.written.has(note)) return;
    this.written.add(note);
    const { walker, current } = this;
    this.current = note;
    const node = walker.flow.aside('NOTE', () => {
      for (const part of note.content) {
        if (isText(part) || !part.isBlock) walker.visit(part);
        else walker.visitChildren(part);
      }
    });
    this.current = current;
    node.nodeValue = this.labels.get(note) ?? '';
    dropOwnLabel(node, note.label);
  }
}

/** The note's own number, where it is typed as text: `1.`, `[1]`, or the colon after a back link. */
function dropOwnLabel({ childNodes }: CleanNode, label: string): void {
  const runs = childNodes[0]?.runs;
  const first = runs?.[0];
  if (!runs || first?.kind !== 'text') return;
  const [prefix = '', typed] =
    /^(?:[[(（]([^\])）]{0,8})[\])）]|(\w{0,4})[.:、)](?!\d)|\w{1,4}$|[\]^↑])\s*/.exec(first.text) ?? [];
  const own = typed ?? prefix.replace(/[.:、)\]^↑\s]/g, '');
  if (own !== '' && own !== label) return;
  first.text = first.text.slice(prefix.length);
  if (first.text) return;
  runs.splice(0, runs[1]?.kind === 'space' || runs[1]?.kind === 'break' ? 2 : 1);
  if (runs.length === 0) childNodes.shift();
}

/** Drops the brackets around references and the commas between them, which the marks now stand for. */
export function tidyReferences(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (let index = 0; index < runs.length; index++) {
    const before = result.at(-1);
    result.push(runs[index] as Run);
    if (runs[index]?.kind !== 'footnote') continue;
    for (let next = nextReference(runs, index); next > 0; next = nextReference(runs, index)) {
      // A dash between two references makes a range, and stays.
      result.push(
        ...runs.slice(index + 1, next + 1).filter(({ kind, text }) => kind === 'footnote' || /[-–]/.test(text)),
      );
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
    if (run?.kind === 'footnote') return next;
    if (run?.kind !== 'space' && !(run?.kind === 'text' && /^[-–,，、]$/.test(run.text))) break;
  }
  return 0;
}
