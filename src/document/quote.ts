import { type Callout, calloutOf } from '../recognize/callout.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder, StructureReader } from './builder.ts';
import { type DocumentNode, runsOf } from './nodes.ts';
import { Format } from './runs.ts';

/** Quotes, and the boxes that set a note or a warning apart. */
export const quoteReader: StructureReader = {
  matches: (element, builder) =>
    element.tag === 'blockquote' || builder.posts.quotations.has(element) || calloutAt(element, builder) !== undefined,
  read: readQuote,
  nests: true,
};

/** A table's cell has no room for one. */
function calloutAt(element: ElementNode, { flow }: Builder): Callout | undefined {
  return element.tag === 'span' || flow.container.kind === 'cell' ? undefined : calloutOf(element);
}

function readQuote(element: ElementNode, builder: Builder): boolean {
  const callout = calloutAt(element, builder);
  if (callout?.title && callout.isTitleKind) builder.skip(callout.title);
  const { children } = builder.collect('quote', element);
  if (callout && isIcon(children[0])) children.shift();
  if (children.length > 0) builder.flow.add(callout ? asCallout(children, callout) : { kind: 'quote', children });
  return true;
}

function asCallout(children: DocumentNode[], { kind: type, title, isTitleKind }: Callout): DocumentNode {
  const [first, second] = children;
  // Generators often wrap a callout in a second box of the same class.
  if (first?.kind === 'callout' && !second) return first;
  if (!isTitleKind && first?.kind === 'paragraph' && first.blocks[0] === title?.firstBlock)
    for (const run of first.runs) run.formats |= Format.strong;
  return { kind: 'callout', type, children };
}

function isIcon(node: DocumentNode | undefined): boolean {
  const [only, more] = runsOf(node);
  return only?.kind === 'image' && !more && /^\[.*\]$/.test(only.alt);
}
