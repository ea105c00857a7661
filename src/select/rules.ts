import { unclobbered } from '../shared/dom-clobbering.ts';
import {
  type Block,
  type ElementNode,
  isText,
  type Kept,
  type Snapshot,
  type SnapshotNode,
} from '../snapshot/types.ts';
import type { MatchSample } from './match-sample.ts';
import { type Match, MatchReader, similarMatches } from './matches.ts';
import { PageQuery, runRule } from './query.ts';
import { areSiteWide, takesBody } from './site-wide.ts';

/** CSS selectors or XPath expressions. The innermost match decides, and drop wins on one element. */
export interface Rules {
  keep: string[];
  drop: string[];
  /** The sample of each rule that was made from a correction. Such a rule skips matches that differ from its sample. */
  learned?: Record<string, MatchSample>;
}

export interface RuleResult {
  /** Whether the rules keep a block, by its index. Blocks that are absent are left to the score. */
  verdicts: Map<number, boolean>;
  /** The rules that select nothing visible. */
  unmatched: string[];
  /** Whether a keep rule that the user wrote is among the unmatched rules. */
  hasUnmatchedKeep: boolean;
  /** Whether a learned rule skipped a match that differs from its sample. */
  skippedMatch: boolean;
  /** Dropped elements that are only a part of a block, such as a badge in a sentence, and their descendants. */
  fragments: Set<ElementNode>;
  /** Whether the rules apply even where they do not seem to fit the page. */
  isExact?: boolean;
}

/** Throws a `ClipError` that names the rule, if it is invalid. */
export function checkRule(document: Document, rule: string): void {
  runRule(unclobbered(document), rule);
}

/** `scored` gives the clip without rules, which only learned rules need. */
export function matchRules(snapshot: Snapshot, document: Document, rules: Rules, scored: () => Kept): RuleResult {
  const result: RuleResult = {
    verdicts: new Map(),
    unmatched: [],
    hasUnmatchedKeep: false,
    skippedMatch: false,
    fragments: new Set(),
  };
  if (rules.keep.length + rules.drop.length === 0) return result;

  const query = new PageQuery(snapshot, document);
  const learned = new Map(Object.entries(rules.learned ?? {}));
  const listed = [
    ...rules.keep.map((rule) => ({ rule, keep: true })),
    ...rules.drop.map((rule) => ({ rule, keep: false })),
  ];
  const found = listed.map(({ rule, keep }) => ({ rule, keep, nodes: query.select(rule), sample: learned.get(rule) }));
  const dissimilar = learned.size > 0 ? dissimilarNodes(found, new MatchReader(snapshot, scored())) : undefined;
  const selected = new Map<SnapshotNode, boolean>();
  for (const { rule, keep, nodes, sample } of found) {
    for (const node of nodes) if (!sample || !dissimilar?.has(node)) selected.set(node, keep);
    if (nodes.length > 0) continue;
    result.unmatched.push(rule);
    result.hasUnmatchedKeep ||= keep && !sample;
  }
  result.skippedMatch = Boolean(dissimilar?.size);

  const inherited: (boolean | undefined)[] = [];
  for (const element of snapshot.elements) {
    inherited.push(selected.get(element) ?? (element.parent && inherited[element.parent.index]));
  }
  for (const block of snapshot.blocks) {
    const verdict = verdictOf(block, selected, inherited);
    if (verdict !== undefined) result.verdicts.set(block.index, verdict);
  }
  for (const [node, keep] of selected) {
    if (keep || isText(node) || node.endBlock - node.firstBlock !== 1) continue;
    if (result.verdicts.get(node.firstBlock) === false) continue;
    for (const element of snapshot.elements.slice(node.index, node.end)) result.fragments.add(element);
  }
  return result;
}

/** Returns the nodes that learned rules select on this page, but that differ from what the rules were made for. */
function dissimilarNodes(
  found: { keep: boolean; nodes: SnapshotNode[]; sample: MatchSample | undefined }[],
  reader: MatchReader,
): Set<SnapshotNode> {
  const dissimilar = new Set<SnapshotNode>();
  const dropped = new Map<SnapshotNode, Match>();
  for (const { keep, nodes, sample } of found) {
    if (!sample) continue;
    // Where the scores agree with the rule already, there is nothing to check.
    const matches = reader.readAll(nodes).filter(({ clipped, length }) => (keep ? clipped < length : clipped > 0));
    const similar = similarMatches(matches, sample, keep);
    const fitting = new Set(areSiteWide(similar, keep, sample.recurs, reader) ? similar : []);
    for (const match of matches) {
      if (!fitting.has(match)) dissimilar.add(match.node);
      else if (!keep) dropped.set(match.node, match);
    }
  }
  // Rules that each drop a little may together drop the body.
  if (takesBody([...dropped.values()], reader)) for (const node of dropped.keys()) dissimilar.add(node);
  return dissimilar;
}

/** A block is kept if any of it is, and dropped only if all of it is. A selected text node decides for its block. */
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
