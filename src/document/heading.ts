import { HEADING_EDGE } from '../lexicon/boilerplate.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { flatten, unbold } from './flatten.ts';
import type { Run } from './runs.ts';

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
  trimSigns(line.runs);
  const hasWords = line.runs.some(({ kind }) => kind === 'text' || kind === 'formula');
  if (hasWords) builder.flow.add({ kind: 'heading', level, ...line });
  else if (line.runs.length > 0) builder.flow.add({ kind: 'paragraph', ...line });
  for (const node of rest) builder.flow.add(node);
  return true;
}

function trimSigns(runs: Run[]): void {
  for (const end of [0, -1]) {
    for (let run = runs.at(end); run?.kind === 'text' || run?.kind === 'space'; run = runs.at(end)) {
      // A pilcrow before a number cites a paragraph.
      if (!HEADING_EDGE.test(run.text.at(end) ?? '') || (end === 0 && /^¶+ ?\d/.test(run.text))) break;
      run.text = end === 0 ? run.text.slice(1) : run.text.slice(0, -1);
      if (!run.text) runs.splice(end, 1);
    }
  }
}
