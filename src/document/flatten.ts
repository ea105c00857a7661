import type { DocumentNode, Item, Line } from './nodes.ts';
import { appendRun, Format, type Run, spaceRun, styled, textRun } from './runs.ts';

/** Turns nodes into the one line that a heading or a table cell can hold. `gap` goes wherever a line ended. */
export function flatten(nodes: readonly DocumentNode[], gap: 'space' | 'break'): Line {
  const runs: Run[] = [];
  const blocks: number[] = [];
  let prefix = '';
  let staysOnLine = false;

  function push(run: Run): void {
    appendRun(runs, run.kind === 'break' && gap === 'space' ? styled({ kind: gap, text: ' ' }, run) : run);
  }

  function addLine(line: Run[]): void {
    if (runs.length > 0) push(staysOnLine ? spaceRun() : styled({ kind: 'break' }));
    if (prefix) runs.push(textRun(prefix), spaceRun());
    prefix = '';
    for (const run of line) push(run);
  }

  function visit(children: readonly DocumentNode[], isRow: boolean): void {
    const before = runs.length;
    for (const node of children) {
      // The cells of a nested table's row share a line.
      staysOnLine = isRow && runs.length > before;
      if (node.kind === 'item') prefix = markerOf(node);
      if ('children' in node) {
        visit(node.children, node.kind === 'row');
      } else {
        for (const block of node.blocks) blocks.push(block);
        for (const line of linesIn(node)) addLine(line);
      }
    }
  }

  visit(nodes, false);
  return { runs, blocks };
}

function linesIn(leaf: DocumentNode): Run[][] {
  if ('runs' in leaf) return leaf.runs.length > 0 ? [leaf.runs] : [];
  if (leaf.kind === 'formula') return [[styled({ kind: 'formula', tex: leaf.tex })]];
  const lines = leaf.kind === 'code' ? leaf.text.split('\n').filter((line) => line.trim()) : [];
  return lines.map((line) => [textRun(line.trimEnd(), Format.code)]);
}

function markerOf({ number, checked }: Item): string {
  const marker = number === undefined ? '•' : `${number}.`;
  return checked === undefined ? marker : `${marker} [${checked ? 'x' : ' '}]`;
}

/** Headings and header cells are bold already. */
export function unbold(line: Line): void {
  const runs: Run[] = [];
  for (const run of line.runs) {
    run.formats &= ~Format.strong;
    appendRun(runs, run);
  }
  line.runs = runs;
}
