import type { Converter } from '../markdown/converter.ts';
import type { Body, MarkdownStyle } from '../markdown/types.ts';
import { takeSnapshot } from '../snapshot/snapshot.ts';
import { innerRootsOf } from '../snapshot/tree.ts';
import { isText, type Snapshot } from '../snapshot/types.ts';
import { paragraphsOf } from './in-place.ts';
import { type Leaf, pageTextOf } from './page-text.ts';
import { rangeOf } from './ranges.ts';
import { headingsAbove } from './sections.ts';
import type { Quotation, TextRange } from './types.ts';

export type Quoted = Omit<Quotation, 'fragment'> & Pick<Body, 'images'>;

/** Converts a text range of the live page in the same way as text that the user has selected. */
export function quoteTextRange(
  { buildDocument, renderBody }: Converter,
  snapshot: Snapshot,
  textRange: TextRange,
  given: MarkdownStyle,
  readsClosed = false,
): Quoted {
  const pageText = pageTextOf(snapshot);
  const leaves = pageText.leavesIn(textRange);
  const range = rangeOf(pageText, textRange);
  const roots = new Map(innerRootsOf(snapshot).shadowRoots.map((root) => [root.host, root]));
  const options = { ranges: [range], readsClosed, shadowRootOf: (host: Element) => roots.get(host) };
  const cut = takeSnapshot(range.startContainer.ownerDocument as Document, options);
  const style: MarkdownStyle = {
    ...given,
    // Each quotation stands on its own, so it cannot share link definitions.
    links: given.links === 'reference' ? 'inline' : given.links,
    images: given.images || !leaves.some(({ node }) => isText(node)),
  };
  const keptContent = { kept: new Uint8Array(cut.blocks.length).fill(1), omitted: new Set<never>() };
  const converted = renderBody(buildDocument(cut, keptContent, style), style);
  // The converter skips what it takes for a button or a label, but the user has asked for this text.
  const body = converted.markdown
    ? converted
    : renderBody(paragraphsOf(cut.blocks.map((block) => block.text).join('\n\n')), style);
  const headings = headingsAbove(snapshot, (leaves[0] as Leaf).node.block);
  const descriptions = leaves.map(({ node }) => (isText(node) ? '' : (node.attributes.alt ?? '')));
  const text = body.text || descriptions.join(' ').trim();
  return { text, markdown: body.markdown === text ? undefined : body.markdown, headings, images: body.images };
}
