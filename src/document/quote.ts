import { type Callout, calloutOf } from '../recognize/callout.ts';
import { stanzasOf } from '../recognize/verse.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { flatten } from './flatten.ts';
import { type DocumentNode, runsOf } from './nodes.ts';
import { Format } from './runs.ts';

/** Whether the element is a quotation or a callout, which is a box that sets a tip or a warning apart. */
export function isQuote(element: ElementNode, builder: Builder): boolean {
  const isQuotation = element.tag === 'blockquote' || builder.posts.quotations.has(element);
  return isQuotation || calloutAt(element, builder) !== undefined;
}

/** A table cell cannot hold a callout, so none is recognised there. */
function calloutAt(element: ElementNode, { flow }: Builder): Callout | undefined {
  return element.tag === 'span' || flow.container.kind === 'cell' ? undefined : calloutOf(element);
}

export function readQuote(element: ElementNode, builder: Builder): boolean {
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

export function readVerse(box: ElementNode, builder: Builder): boolean {
  const stanzas = stanzasOf(box, builder.snapshot);
  for (const lines of stanzas ?? []) {
    const { children } = builder.flow.collect('paragraph', () => {
      for (const line of lines) builder.visit(line);
    });
    if (children.length > 0) builder.flow.add({ kind: 'paragraph', ...flatten(children, 'break') });
  }
  return stanzas !== undefined;
}
