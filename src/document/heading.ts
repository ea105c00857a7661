import { headingLevelOf } from '../recognize/heading.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder, StructureReader } from './builder.ts';
import { flatten, unbold } from './flatten.ts';

const MAX_HEADING_LENGTH = 300;

export const headingReader: StructureReader = {
  matches: (element, { snapshot }) => headingLevelOf(element, snapshot) > 0,
  read: readHeading,
  nests: false,
};

function readHeading(element: ElementNode, builder: Builder): boolean {
  if (builder.heading) return false;
  builder.heading = element;
  const { children } = builder.collect('heading', element);
  builder.heading = undefined;
  // A very long heading probably lacks its end tag, and so holds the text after it.
  const rest = element.textLength > MAX_HEADING_LENGTH ? children.splice(1) : [];
  const line = flatten(children, 'space');
  unbold(line);
  const hasWords = line.runs.some(({ kind }) => kind === 'text' || kind === 'formula');
  if (hasWords) builder.flow.add({ kind: 'heading', level: headingLevelOf(element, builder.snapshot), ...line });
  else if (line.runs.length > 0) builder.flow.add({ kind: 'paragraph', ...line });
  for (const node of rest) builder.flow.add(node);
  return true;
}
