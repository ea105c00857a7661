import { lineText } from '../../src/document/contents.ts';
import type { DocumentNode } from '../../src/document/nodes.ts';
import { readMarkdown } from '../../src/markdown/read/read.ts';
import { withoutFrontMatter } from './parse-markdown.ts';

/** Reads Markdown that has no document, such as an edited note, for a place that shows the `title` above it. */
export function nodesOfNote(note: string, title: string): DocumentNode[] {
  const nodes = readMarkdown(withoutFrontMatter(note));
  const [first] = nodes;
  return first?.kind === 'heading' && lineText(first.runs) === title ? nodes.slice(1) : nodes;
}
