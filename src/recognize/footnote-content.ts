import { BACKLINK_TEXT, FOOTNOTE_MARKER, FOOTNOTE_WRAPPER_NAME } from '../lexicon/footnotes.ts';
import { placeOf, textOf } from '../snapshot/text.ts';
import { type ElementNode, isText, type SnapshotNode } from '../snapshot/types.ts';

export const LONGEST_MARKER = 16;
export const LONGEST_NOTE = 10_000;

/** Every element that holds a note's target, with how many it holds. */
export function startsOf(targets: Iterable<ElementNode>): Map<SnapshotNode, number> {
  const starts = new Map<SnapshotNode, number>();
  for (const target of targets) {
    for (let at: ElementNode | undefined = target; at; at = at.parent) starts.set(at, (starts.get(at) ?? 0) + 1);
  }
  return starts;
}

/** The note that starts at `target`. */
export function contentAt(target: ElementNode, starts: Map<SnapshotNode, number>): SnapshotNode[] {
  // The target may be only the note's number or an empty anchor, so climb to the first element with more text.
  let note = target;
  while (note.parent && isOnlyMarker(note)) {
    const { parent } = note;
    const isShared = (starts.get(parent) ?? 0) > 1 || note.tag === 'dt' || parent.firstBlock < note.firstBlock;
    if (isShared || parent.textLength > LONGEST_NOTE) return runFrom(note, starts);
    note = parent;
  }
  // Word, DocBook and others wrap the paragraphs of one note in an element named for it.
  const { parent } = note;
  const isWrapper = parent?.tag === 'li' || FOOTNOTE_WRAPPER_NAME.test(nameOf(parent));
  return [parent && isWrapper && starts.get(parent) === 1 && parent.firstBlock === note.firstBlock ? parent : note];
}

export function nameOf(element: ElementNode | undefined): string {
  return element?.attributes.class ?? element?.attributes.id ?? '';
}

function isOnlyMarker(element: ElementNode): boolean {
  if (element.textLength > LONGEST_MARKER || element.tag === 'li') return false;
  const text = textOf(element).replace(/[.:]$/, '');
  return text === '' || FOOTNOTE_MARKER.test(text) || BACKLINK_TEXT.test(text);
}

/** The marker and the siblings after it, up to the next note or the end of the first block with text. */
function runFrom(marker: ElementNode, starts: Map<SnapshotNode, number>): SnapshotNode[] {
  const siblings = marker.parent?.children ?? [];

  const before = siblings[placeOf(marker) - 1];
  const run: SnapshotNode[] = before && isText(before) && before.text.trim() === '[' ? [before, marker] : [marker];
  let block = -1;
  for (let place = placeOf(marker) + 1; place < siblings.length; place++) {
    const node = siblings[place] as SnapshotNode;
    const first = isText(node) ? node.block : node.firstBlock;
    const opensNext = isText(node) && node.text.trim() === '[' && starts.has(siblings[place + 1] ?? node);
    if (starts.has(node) || opensNext || (block >= 0 && first > block)) break;
    if (isText(node) ? node.text.trim() : node.textLength > 0) block = first;
    run.push(node);
  }
  return block < 0 ? [] : run;
}
