import { CleanNode, Mark, plainRun, type Run } from './tree.ts';

/**
 * Turns blocks into one line of inline content, which is all that a heading or a table cell can hold.
 * `gap` goes wherever a line ended.
 */
export function flatten(source: CleanNode, name: string, gap: 'space' | 'break'): CleanNode {
  const runs: Run[] = [];
  const blocks: number[] = [];
  let prefix = '';
  let staysOnLine = false;

  function push(run: Run): void {
    const last = runs[runs.length - 1];
    if (last && joins(last, run)) {
      last.text += run.text;
    } else {
      runs.push(run.kind === 'break' && gap === 'space' ? { ...run, kind: gap, text: ' ' } : run);
    }
  }

  function addLine(line: Run[]): void {
    if (runs.length > 0) push(staysOnLine ? plainRun('space', ' ') : plainRun('break'));
    if (prefix) runs.push(plainRun('text', prefix), plainRun('space', ' '));
    prefix = '';
    for (const run of line) push(run);
  }

  function visit(node: CleanNode): void {
    for (const block of node.blocks ?? []) blocks.push(block);
    if (node.runs?.length) addLine(node.runs);
    else if (node.nodeName === 'MATH') addLine([plainRun('math', node.nodeValue)]);
    else if (node.nodeName === 'LI') prefix = `${node.nodeValue || '•'} ${node.detail}`.trim();
    else if (node.nodeName === 'PRE') {
      for (const line of node.nodeValue.split('\n')) {
        if (line.trim()) addLine([{ ...plainRun('text', line.trimEnd()), marks: Mark.code }]);
      }
    }
    const before = runs.length;
    for (const child of node.childNodes) {
      // The cells of a nested table's row share a line.
      staysOnLine = node.nodeName === 'TR' && runs.length > before;
      visit(child);
    }
  }

  visit(source);
  return Object.assign(new CleanNode(name), { runs, blocks });
}

/** Headings and header cells are bold already. */
export function unbold(node: CleanNode): void {
  const runs: Run[] = [];
  for (const run of node.runs ?? []) {
    const last = runs[runs.length - 1];
    run.marks &= ~Mark.strong;
    if (last && joins(last, run)) last.text += run.text;
    else runs.push(run);
  }
  node.runs = runs;
}

function joins(last: Run, run: Run): boolean {
  return last.kind === 'text' && run.kind === 'text' && last.marks === run.marks && last.href === run.href;
}
