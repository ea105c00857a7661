import { unshadow } from '../shared/dom-clobbering.ts';
import {
  type Block,
  type ElementNode,
  isText,
  type Kept,
  type Snapshot,
  type SnapshotNode,
} from '../snapshot/types.ts';
import { alikeAmong, type Hit, HitReader } from './likeness.ts';
import type { MatchSample } from './match-sample.ts';
import { PageQuery, runRule } from './query.ts';
import { areSiteParts, takesBody } from './site-parts.ts';

/** CSS selectors or XPath expressions. The innermost match decides, and drop wins on one element. */
export interface Rules {
  keep: string[];
  drop: string[];
  /** By rule, for those made from corrections: what it hit then. It passes over anything of another sort. */
  learned?: Record<string, MatchSample>;
}

export interface RuleMatch {
  /** By block: whether the rules keep it. Other blocks are left to the score. */
  verdicts: Map<number, boolean>;
  /** The rules that select nothing visible. */
  unmatched: string[];
  /** Whether a keep rule that was written by hand is among them. */
  missesKeep: boolean;
  /** Whether a learned rule passed over something. */
  passesOver: boolean;
  /** Dropped elements that are only a part of a block, such as a badge in a sentence. With all that is in them. */
  fragments: Set<ElementNode>;
}

/** Throws a `ClipError` that names the rule, if it is invalid. */
export function checkRule(document: Document, rule: string): void {
  runRule(unshadow(document), rule);
}

/** `scored` gives the clip without rules, which only learned rules need. */
export function matchRules(snapshot: Snapshot, document: Document, rules: Rules, scored: () => Kept): RuleMatch {
  const match: RuleMatch = {
    verdicts: new Map(),
    unmatched: [],
    missesKeep: false,
    passesOver: false,
    fragments: new Set(),
  };
  if (rules.keep.length + rules.drop.length === 0) return match;

  const query = new PageQuery(snapshot, document);
  const learned = new Map(Object.entries(rules.learned ?? {}));
  const found = [true, false].flatMap((keep) =>
    (keep ? rules.keep : rules.drop).map((rule) => ({
      rule,
      keep,
      nodes: query.select(rule),
      likeness: learned.get(rule),
    })),
  );
  const unlike = learned.size > 0 ? unlikeHits(found, new HitReader(snapshot, scored())) : undefined;
  const selected = new Map<SnapshotNode, boolean>();
  for (const { rule, keep, nodes, likeness } of found) {
    for (const node of nodes) if (!likeness || !unlike?.has(node)) selected.set(node, keep);
    if (nodes.length > 0) continue;
    match.unmatched.push(rule);
    match.missesKeep ||= keep && !likeness;
  }
  match.passesOver = Boolean(unlike?.size);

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

/** What the learned rules select on this page that is not the sort of thing they were made for. */
function unlikeHits(
  found: { keep: boolean; nodes: SnapshotNode[]; likeness: MatchSample | undefined }[],
  page: HitReader,
): Set<SnapshotNode> {
  const unlike = new Set<SnapshotNode>();
  const dropped = new Map<SnapshotNode, Hit>();
  for (const { keep, nodes, likeness } of found) {
    if (!likeness) continue;
    // Where the scores agree with the rule already, there is nothing to check.
    const hits = page.readAll(nodes).filter(({ clipped, length }) => (keep ? clipped < length : clipped > 0));
    const alike = alikeAmong(hits, likeness, keep);
    const fitting = new Map(
      areSiteParts(alike, keep, likeness.recurs, page) ? alike.map((hit) => [hit.node, hit]) : [],
    );
    for (const { node } of hits) if (!fitting.has(node)) unlike.add(node);
    for (const [node, hit] of keep ? [] : fitting) dropped.set(node, hit);
  }
  // Each rule may take little, and all together the body.
  if (takesBody([...dropped.values()], page)) for (const node of dropped.keys()) unlike.add(node);
  return unlike;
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
