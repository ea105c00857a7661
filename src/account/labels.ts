// Tells the controls and labels that a note is better without from the text that a reader would miss.

import type { DocumentNode } from '../document/nodes.ts';
import { INLINE_BOILERPLATE_NAME, PERMALINK_NAME } from '../lexicon/boilerplate.ts';
import { COPY_LABEL } from '../lexicon/code.ts';
import { CALLOUT_KINDS } from '../lexicon/structures.ts';
import { knownLanguage } from '../recognize/code/language.ts';
import { findFootnotes } from '../recognize/footnote.ts';
import type { KeptContent } from '../select/select.ts';
import { upFrom } from '../snapshot/tree.ts';
import { type ElementNode, isText, type Snapshot, type SnapshotNode, type TextNode } from '../snapshot/types.ts';

/** Whether the document has a node of this kind at about the same place. */
type Nearby = (kind: Extract<DocumentNode['kind'], 'code' | 'formula'>) => boolean;

const MAX_LABEL_LENGTH = 24;
const MAX_LEVELS = 6;
const NUMBERS = /^[\d\s.:|]+$/;
/** The number of an equation, a footnote or a step, a counter, or the prompt of a notebook's cell. */
const MARKER = /^(?:(?:In|Out) ?)?[[(（]?(?:[\d\s.,:+–-]{1,9}|[a-z]|[ivx]{2,4})[\])）]?[.:、]?$/i;
const CELL = /^(?:t[dh]|(?:grid)?cell|(?:row|column)header)$/;

export class Labels {
  readonly #snapshot: Snapshot;
  readonly #keptContent: KeptContent;
  #rewritten: Set<SnapshotNode> | undefined;
  readonly #heads = new Set<number>();

  constructor(snapshot: Snapshot, keptContent: KeptContent) {
    this.#snapshot = snapshot;
    this.#keptContent = keptContent;
  }

  /** Whether the note has its own form of the node: a post's byline, a date, or a footnote's reference or back link. */
  isRewritten(node: SnapshotNode): boolean {
    const rewritten = this.#findRewritten();
    if (rewritten.has(node) || this.#heads.has(node.block)) return true;
    return rewritten.size > 0 && upFrom(isText(node) ? node.parent : node).some((outer) => rewritten.has(outer));
  }

  /** This is asked first, since searching a long listing for each of its numbers would be quadratic. */
  isLineNumber({ text }: TextNode, nearby: Nearby): boolean {
    return NUMBERS.test(text) && /\d/.test(text) && nearby('code');
  }

  isLabel(node: TextNode, nearby: Nearby): boolean {
    if (this.isRewritten(node)) return true;
    const text = node.text.trim();
    const around = upFrom(node.parent, MAX_LEVELS);
    const isNamed = around.some(({ attributes }) => INLINE_BOILERPLATE_NAME.test(attributes.class ?? ''));
    // The preview of a formula repeats it, and a permalink may repeat its heading.
    const hasFormula = nearby('formula') || this.#snapshot.blocks[node.block]?.media.some(({ formula }) => formula);
    if ((isNamed && hasFormula) || around.some(isPermalinkTag)) return true;
    if (text.length > MAX_LABEL_LENGTH) return false;
    if (isNamed || COPY_LABEL.test(text) || CALLOUT_KINDS.has(text.toLowerCase().replace(/[:：!]$/, ''))) return true;
    if (nearby('code') && (knownLanguage(text) || around.some(isButton) || MARKER.test(text))) return true;
    // A short text that is all of its cell is a value, even if it is a button.
    const isValue = this.isInCell(node) && this.#snapshot.blocks[node.block]?.text === text && !hasFormula;
    return !isValue && (MARKER.test(text) || around.some(isButton));
  }

  isInCell({ parent }: TextNode): boolean {
    return upFrom(parent, MAX_LEVELS).some(({ tag, attributes }) => CELL.test(attributes.role ?? tag));
  }

  #findRewritten(): Set<SnapshotNode> {
    if (this.#rewritten) return this.#rewritten;
    const nodes: SnapshotNode[][] = findFootnotes(this.#snapshot).flatMap((each) => [each.references, each.backlinks]);
    for (const { head, trimmed, days } of this.#keptContent.discussion?.posts ?? []) {
      nodes.push(
        trimmed,
        days.map(([element]) => element),
      );
      for (const block of head) this.#heads.add(block);
    }
    this.#rewritten = new Set(nodes.flat());
    return this.#rewritten;
  }
}

function isButton({ tag, attributes, textLength }: ElementNode): boolean {
  const isAnchor = tag === 'a' && attributes.href?.startsWith('#');
  return textLength <= 2 * MAX_LABEL_LENGTH && (tag === 'button' || attributes.role === 'button' || Boolean(isAnchor));
}

function isPermalinkTag({ tag, attributes: { href = '', class: className = '' } }: ElementNode): boolean {
  return tag === 'a' && href.includes('#') && PERMALINK_NAME.test(className);
}
