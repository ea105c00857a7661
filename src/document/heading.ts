import type { ElementNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { flatten, unbold } from './flatten.ts';

const MAX_HEADING_LENGTH = 300;

export function readHeading(element: ElementNode, level: number, builder: Builder): boolean {
  if (builder.heading) return false;
  builder.heading = element;
  const { children } = builder.collect('heading', element);
  builder.heading = undefined;
  // A very long heading probably lacks its end tag, and so holds the text after it.
  const rest = element.textLength > MAX_HEADING_LENGTH ? children.splice(1) : [];
  const line = flatten(children, 'space');
  unbold(line);
  const hasWords = line.runs.some(({ kind }) => kind === 'text' || kind === 'formula');
  if (hasWords) builder.flow.add({ kind: 'heading', level, ...line });
  else if (line.runs.length > 0) builder.flow.add({ kind: 'paragraph', ...line });
  for (const node of rest) builder.flow.add(node);
  return true;
}
