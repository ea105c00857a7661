import { type Block, type ElementNode, isText, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';
import { unshadow } from '../snapshot/unshadow.ts';
import { PageQuery, runRule } from './query.ts';

/** CSS selectors or XPath expressions. The innermost match decides, and drop wins on one element. */
export interface Rules {
  keep: string[];
  drop: string[];
}

export interface RuleMatch {
  /** By block: whether the rules keep it. Other blocks are left to the score. */
  verdicts: Map<number, boolean>;
  /** The rules that select nothing visible. */
  unmatched: string[];
  /** Whether a keep rule is among them. */
  missesKeep: boolean;
  /** Dropped elements that are only a part of a block, such as a badge in a sentence. With all that is in them. */
  fragments: Set<ElementNode>;
}

/** Throws a `ClipError` that names the rule, if it is invalid. */
export function checkRule(document: Document, rule: string): void {
  runRule(unshadow(document), rule);
}

export function matchRules(snapshot: Snapshot, document: Document, rules: Rules): RuleMatch {
  const match: RuleMatch = { verdicts: new Map(), unmatched: [], missesKeep: false, fragments: new Set() };
  if (rules.keep.length + rules.drop.length === 0) return match;

  const query = new PageQuery(snapshot, document);
  const selected = new Map<SnapshotNode, boolean>();
  for (const keep of [true, false]) {
    for (const rule of keep ? rules.keep : rules.drop) {
      const nodes = query.select(rule);
      for (const node of nodes) selected.set(node, keep);
      if (nodes.length > 0) continue;
      match.unmatched.push(rule);
      match.missesKeep ||= keep;
    }
  }

  const inherited: (boolean | undefined)[] = [];
  for (const element of snapshot.elements) {
    inherited.push(selected.get(element) ?? (element.parent && inherited[element.parent.index]));
  }
  for (const block of snapshot.blocks) {
    const verdict = verdictOf(block, selected, inherited);
    if (verdict !== undefined) match.verdicts.set(block.index, verdict);
  }
  for (const [node, keep] of selected) {
    if (keep || isText(node) || node.endBlock - node.firstBlock !== 1) continue;
    if (match.verdicts.get(node.firstBlock) === false) continue;
    for (const element of snapshot.elements.slice(node.index, node.end)) match.fragments.add(element);
  }
  return match;
}

/** A block is kept if any of it is, and dropped only if all of it is. A selected text node speaks for its block. */
function verdictOf(
  block: Block,
  selected: Map<SnapshotNode, boolean>,
  inherited: (boolean | undefined)[],
): boolean | undefined {
  const texts = block.texts.filter((text) => text.text.trim());
  const selectedText = texts.find((text) => selected.has(text));
  if (selectedText) return selected.get(selectedText);
  const verdicts = [...texts.map((text) => text.parent), ...block.media].map((element) => inherited[element.index]);
  if (verdicts.includes(true)) return true;
  return verdicts.length === 0 ? inherited[block.element.index] : verdicts.includes(undefined) ? undefined : false;
}
