import { BACKLINK_TEXT, FOOTNOTE_MARKER, FOOTNOTE_WRAPPER_NAME } from '../lexicon/footnotes.ts';
import { textOf } from '../snapshot/text.ts';
import { siblingIndexOf, upFrom } from '../snapshot/tree.ts';
import { type ElementNode, isText, type SnapshotNode } from '../snapshot/types.ts';

/** A longer text is not a footnote's marker, or not a footnote. Both limits are in characters. */
export const MAX_MARKER_LENGTH = 16;
export const MAX_FOOTNOTE_LENGTH = 10_000;

export interface Footnote {
  /** The label as the page prints it, without brackets. */
  label: string;
  references: ElementNode[];
  /** The content is one element, or a run of siblings where several footnotes share a paragraph. */
  content: SnapshotNode[];
  /** The arrows and numbers in the content that lead back to a reference. */
  backlinks: ElementNode[];
  /** This is set for a footnote that stands in its sentence, where its reference holds its content. */
  inline?: {
    /** The block of the sentence. */
    block: number;
    /** The number that stands before the reference. */
    marker?: ElementNode;
    /** The footnote's text, if an attribute holds it. */
    text?: string;
  };
}

/** Counts, for every element, the targets of footnote links that it holds. */
export function countTargets(targets: Iterable<ElementNode>): Map<SnapshotNode, number> {
  const targetCounts = new Map<SnapshotNode, number>();
  for (const target of targets) for (const at of upFrom(target)) targetCounts.set(at, (targetCounts.get(at) ?? 0) + 1);
  return targetCounts;
}

/** Finds the content of the footnote that starts at `target`. */
export function contentAt(target: ElementNode, targetCounts: Map<SnapshotNode, number>): SnapshotNode[] {
  // The target may be only the footnote's number or an empty anchor, so climb to the first element with more text.
  let content = target;
  while (content.parent && isOnlyMarker(content)) {
    const { parent } = content;
    const isShared =
      (targetCounts.get(parent) ?? 0) > 1 || content.tag === 'dt' || parent.firstBlock < content.firstBlock;
    if (isShared || parent.textLength > MAX_FOOTNOTE_LENGTH) return runFrom(content, targetCounts);
    content = parent;
  }
  // Word, DocBook and others wrap the paragraphs of one footnote in an element named for it.
  const { parent } = content;
  const isWrapper = parent?.tag === 'li' || FOOTNOTE_WRAPPER_NAME.test(nameOf(parent));
  const isOwnWrapper = parent && isWrapper && targetCounts.get(parent) === 1;
  return [isOwnWrapper && parent.firstBlock === content.firstBlock ? parent : content];
}

export function nameOf(element: ElementNode | undefined): string {
  return element?.attributes.class ?? element?.attributes.id ?? '';
}

function isOnlyMarker(element: ElementNode): boolean {
  if (element.textLength > MAX_MARKER_LENGTH || element.tag === 'li') return false;
  const text = textOf(element).replace(/[.:]$/, '');
  return text === '' || FOOTNOTE_MARKER.test(text) || BACKLINK_TEXT.test(text);
}

/** The marker and the siblings after it, up to the next footnote or the end of the first block with text. */
function runFrom(marker: ElementNode, targetCounts: Map<SnapshotNode, number>): SnapshotNode[] {
  const siblings = marker.parent?.children ?? [];
  const before = siblings[siblingIndexOf(marker) - 1];
  const run: SnapshotNode[] = before && isText(before) && before.text.trim() === '[' ? [before, marker] : [marker];
  let block = -1;
  for (let place = siblingIndexOf(marker) + 1; place < siblings.length; place++) {
    const node = siblings[place] as SnapshotNode;
    const first = isText(node) ? node.block : node.firstBlock;
    const opensNext = isText(node) && node.text.trim() === '[' && targetCounts.has(siblings[place + 1] ?? node);
    if (targetCounts.has(node) || opensNext || (block >= 0 && first > block)) break;
    if (isText(node) ? node.text.trim() : node.textLength > 0) block = first;
    run.push(node);
  }
  return block < 0 ? [] : run;
}
