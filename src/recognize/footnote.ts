import { weightedLength } from '../lexicon/characters.ts';
import { RENDERED_ID_PREFIX } from '../lexicon/classes.ts';
import {
  BACKLINK_ADDRESS,
  BACKLINK_NAME,
  BACKLINK_TEXT,
  FOOTNOTE_HINT_NAME,
  FOOTNOTE_MARKER,
  SIDENOTE_NAME,
  SIDENOTE_TOGGLE_CLASS,
} from '../lexicon/footnotes.ts';
import { linksWithinPage } from '../shared/address/resolve.ts';
import { isFootnoteReference } from '../snapshot/disclosure.ts';
import { decodeFragment } from '../snapshot/page-address.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { textOf } from '../snapshot/text.ts';
import { siblingIndexOf } from '../snapshot/tree.ts';
import { type ElementNode, isText, oncePerSnapshot, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';
import { isInCode } from './code/code.ts';
import { isCrossReference } from './cross-reference.ts';
import {
  contentAt,
  countTargets,
  type Footnote,
  MAX_FOOTNOTE_LENGTH,
  MAX_MARKER_LENGTH,
  nameOf,
} from './footnote-content.ts';
import { inlineFootnoteOf, labelOfMarker, leadingMarkers } from './footnote-inline.ts';

/** A shorter text that pops up is a label. */
const MIN_POPUP_LENGTH = 12;

/** The page's footnotes. Those that a link leads to come first, in the order of their first references. */
export const findFootnotes = oncePerSnapshot((snapshot): Footnote[] => {
  const byTarget = new Map<ElementNode, Footnote>();
  const sidenotes: Footnote[] = [];
  const inlineNotes: Footnote[] = [];
  let targets: Map<string, ElementNode> | undefined;
  for (const link of snapshot.elements) {
    const inline = inlineFootnoteOf(link, snapshot);
    if (inline) inlineNotes.push(inline);
    if (link.tag === 'label') addSidenote(link, snapshot, sidenotes);
    if (link.opener >= 0) addPopup(link, snapshot, sidenotes);
    const href = link.tag === 'a' && link.textLength <= MAX_MARKER_LENGTH ? link.attributes.href : undefined;
    const label = href?.includes('#') ? labelOf(link, href, snapshot) : undefined;
    if (!href || !label) continue;
    targets ??= indexTargets(snapshot);
    const target = targetOf(href, targets);
    // A link that points up the page is a backlink.
    if (!target || target.index < link.end || !linksWithinPage(href, link.baseUrl, snapshot.url)) continue;
    const marker = markerAround(link);
    if (isCrossReference(link, marker, target, snapshot)) continue;
    const footnote = byTarget.get(target) ?? { label, references: [], content: [], backlinks: [] };
    footnote.references.push(marker);
    byTarget.set(target, footnote);
  }

  const targetCounts = countTargets(byTarget.keys());
  for (const [target, footnote] of byTarget) {
    const content = contentAt(target, targetCounts);
    if (isFootnote(content, footnote, snapshot)) footnote.content = content;
    footnote.backlinks = backlinksIn(footnote, snapshot);
  }
  const found = [...byTarget.values(), ...sidenotes].filter((footnote) => footnote.content.length > 0);
  return inlineNotes.length > 0 ? withInlineNotes(found, inlineNotes, snapshot) : found;
});

/** Adds the outermost footnotes in sentences, except those that are a part of a footnote which was found otherwise. */
function withInlineNotes(found: Footnote[], inlineNotes: Footnote[], snapshot: Snapshot): Footnote[] {
  const taken = new Set(
    elementsIn(
      found.flatMap(({ references, content }) => [...references, ...content]),
      snapshot,
    ),
  );
  const added = inlineNotes.filter(({ references }) => {
    const parts = elementsIn(references, snapshot);
    if (parts.some((part) => taken.has(part))) return false;
    for (const part of parts) taken.add(part);
    return true;
  });
  return [...found, ...added];
}

/** A bare number is a reference only if it is raised, bracketed or named as one: a table of contents has numbers too. */
function labelOf(link: ElementNode, href: string, { elements }: Snapshot): string | undefined {
  const [, bracket, label] = FOOTNOTE_MARKER.exec(textOf(link)) ?? [];
  if (!label) return undefined;
  const isRaised = [link.parent, link.parent?.parent, elements[link.end - 1]].some((near) => near?.tag === 'sup');
  const names = `${href.slice(href.indexOf('#'))} ${link.attributes.class} ${link.attributes.role}`;
  const before = link.parent?.children[siblingIndexOf(link) - 1];
  const isBracketed = bracket || (before && isText(before) && before.text.endsWith('['));
  return isBracketed || isRaised || FOOTNOTE_HINT_NAME.test(names) ? label : undefined;
}

function indexTargets({ elements }: Snapshot): Map<string, ElementNode> {
  const targets = new Map<string, ElementNode>();
  for (const element of elements) {
    const { id, href } = element.attributes;
    // Editors strip the anchors from text pasted from Word, but a footnote still links back to its reference.
    const name =
      element.attributes.name ??
      (href?.includes('#_') ? /#(_(?:ftn|edn))ref(\d+)$/.exec(href)?.slice(1).join('') : undefined);
    if (id && !targets.has(id)) targets.set(id, element);
    if (name && element.tag === 'a' && !targets.has(name)) targets.set(name, element);
  }
  return targets;
}

function targetOf(href: string, targets: Map<string, ElementNode>): ElementNode | undefined {
  const fragment = href.slice(href.indexOf('#') + 1);
  // Some generators write the link's `#` into the id too.
  const ids = [fragment, RENDERED_ID_PREFIX + fragment, decodeFragment(fragment), `#${fragment}`];
  return ids.map((id) => targets.get(id)).find(Boolean);
}

/** The link with the `sup` and the brackets that belong to it alone. */
function markerAround(link: ElementNode): ElementNode {
  let marker = link;
  while (marker.parent && !marker.parent.isBlock && marker.parent.textLength <= MAX_MARKER_LENGTH) {
    if (!FOOTNOTE_MARKER.test(textOf(marker.parent)) || marker.parent.children.some(({ tag }) => tag === 'img')) break;
    marker = marker.parent;
  }
  return marker;
}

function elementsIn(content: SnapshotNode[], { elements }: Snapshot): ElementNode[] {
  return content.flatMap((node) => (isText(node) ? [] : elements.slice(node.index, node.end)));
}

/** A link to a section, a figure or a line of code is a cross-reference. */
function isFootnote(content: SnapshotNode[], { references }: Footnote, snapshot: Snapshot): boolean {
  if (content.some((node) => !isText(node) && node.textLength > MAX_FOOTNOTE_LENGTH)) return false;
  const inside = elementsIn(content, snapshot);
  const [first] = inside;
  if (!first || first.index <= (references[0]?.index ?? 0) || /^(?:figure|pre|code)$/.test(first.tag)) return false;
  if (first.tag === 'table' && !FOOTNOTE_HINT_NAME.test(nameOf(first))) return false;
  if (HEADING_TAGS.has(snapshot.blocks[first.firstBlock]?.element.tag ?? '')) return false;
  const hasText = content.some((node) => isText(node) || node.textLength > 0);
  return hasText && !inside.some(({ tag }) => HEADING_TAGS.has(tag));
}

function backlinksIn(footnote: Footnote, snapshot: Snapshot): ElementNode[] {
  const inside = elementsIn(footnote.content, snapshot);
  if (inside.length === 0) return [];
  const references = elementsIn(footnote.references, snapshot);
  const ids = new Set(references.flatMap(({ attributes: { id, name } }) => [id, name]));
  return inside.filter((element) => {
    const { href, role, class: className = '' } = element.attributes;
    if (role === 'doc-backlink' || (BACKLINK_NAME.test(className) && element.textLength < 200)) return true;
    if (!href?.includes('#') || element.textLength > MAX_MARKER_LENGTH) return false;
    const fragment = href.slice(href.indexOf('#') + 1);
    return ids.has(fragment) || BACKLINK_ADDRESS.test(fragment) || BACKLINK_TEXT.test(textOf(element));
  });
}

/** Adds a footnote that pops up from its marker. If the marker links to it, it is found as an ordinary footnote. */
function addPopup(footnote: ElementNode, snapshot: Snapshot, sidenotes: Footnote[]): void {
  const marker = snapshot.elements[footnote.opener] as ElementNode;
  if (/^#./.test(marker.attributes.href ?? '') || marker.end > footnote.index) return;
  if (!isFootnoteReference(marker) || weightedLength(textOf(footnote)) < MIN_POPUP_LENGTH) return;
  const block = snapshot.blocks[marker.firstBlock];
  if (!block || isInCode(block, snapshot)) return;
  sidenotes.push({
    label: labelOfMarker(marker),
    references: [marker],
    content: [footnote],
    backlinks: leadingMarkers(footnote),
  });
}

/** Tufte CSS and similar styles put a sidenote in the sentence, after an empty label and a check box. */
function addSidenote(label: ElementNode, { elements }: Snapshot, sidenotes: Footnote[]): void {
  if (!label.attributes.class?.includes(SIDENOTE_TOGGLE_CLASS)) return;
  const footnote = elements.slice(label.end, label.end + 2).find((next) => SIDENOTE_NAME.test(nameOf(next)));
  if (footnote) sidenotes.push({ label: '', references: [label], content: [footnote], backlinks: [] });
}
