import { type Callout, calloutOf } from '../recognize/callout.ts';
import { stanzasOf } from '../recognize/verse.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder, StructureReader } from './builder.ts';
import { flatten } from './flatten.ts';
import { type DocumentNode, runsOf } from './nodes.ts';
import { Format } from './runs.ts';

/** Reads quotations and callouts, which are the boxes that set a tip or a warning apart. */
export const quoteReader: StructureReader = {
  matches: (element, builder) =>
    element.tag === 'blockquote' || builder.posts.quotations.has(element) || calloutAt(element, builder) !== undefined,
  read: readQuote,
  nests: true,
};

/** A table cell cannot hold a callout, so none is recognised there. */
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

export const verseReader: StructureReader = {
  matches: (element, { snapshot }) => stanzasOf(element, snapshot) !== undefined,
  read: readVerse,
  nests: false,
};

function readVerse(box: ElementNode, builder: Builder): boolean {
  for (const lines of stanzasOf(box, builder.snapshot) ?? []) {
    const { children } = builder.flow.collect('paragraph', () => {
      for (const line of lines) builder.visit(line);
    });
    if (children.length > 0) builder.flow.add({ kind: 'paragraph', ...flatten(children, 'break') });
  }
  return true;
}
