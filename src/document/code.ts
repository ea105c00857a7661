import { explanationsAfter } from '../recognize/code/annotations.ts';
import type { CodeBlock, Line } from '../recognize/code/types.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { CodeReader } from './code-reader.ts';
import { type CodeLine, linesWithSigns, unifySides, writeLines } from './diff.ts';
import type { DocumentNode, Item } from './nodes.ts';

type Callouts = CodeReader['callouts'];

/** The lines of each block that may be the left side of a split diff. */
const leftSides = new WeakMap<DocumentNode, CodeLine[]>();

export function readCode(code: CodeBlock, builder: Builder): void {
  const callouts = code.lines ? readRows(code, code.lines, builder) : readText(code, builder);
  if (callouts.length > 0) readExplanations(code.element, callouts, builder);
}

function readText(code: CodeBlock, builder: Builder): Callouts {
  const reader = new CodeReader(builder.keptContent);
  const raw = reader.read(code.element);
  // A selection that starts within a line lacks that line's indent, which would misalign it with the next lines.
  const indent = reader.blocks.has(0) && raw.trim().includes('\n') ? (builder.snapshot.selection?.indent ?? '') : '';
  const isAdded = addCode(code, linesWithSigns(indent + raw, reader.changes), [...reader.blocks], builder);
  // A diagram that is drawn inside its `pre` leaves no text there.
  if (!isAdded) builder.visitChildren(code.element);
  return reader.callouts;
}

/** Reads the rows of a table or an editor. A row of text goes between two code blocks. */
function readRows(code: CodeBlock, rows: Line[], builder: Builder): Callouts {
  const callouts: Callouts = [];
  let lines: CodeLine[] = [];
  let block = code.element.firstBlock;
  const endCode = (endBlock: number): void => {
    const blocks: number[] = [];
    for (; block < endBlock; block++) if (builder.keptContent.kept[block]) blocks.push(block);
    addCode(code, withoutWrittenSigns(lines), blocks, builder);
    lines = [];
  };
  for (const row of rows) {
    const { element, kind, sign } = row;
    if (element.endBlock > element.firstBlock && !builder.shows(element)) continue;
    if (kind === 'text') {
      endCode(element.firstBlock);
      builder.visitChildren(element);
      block = element.endBlock;
      continue;
    }
    const reader = new CodeReader(builder.keptContent);
    const raw = reader.readLine(row);
    // An editor's row has more than one line only where the editor wraps it.
    const text = code.element.tag === 'table' ? raw : raw.replace(/\n\s*/g, '');
    const last = lines.at(-1);
    if (kind === 'wrapped' && last) last.text += text.trimStart();
    else lines.push(kind === 'hunk' ? { text: text.trim(), sign: '' } : { text: text === ' ' ? '' : text, sign });
    callouts.push(...reader.callouts);
  }
  endCode(code.element.endBlock);
  return callouts;
}

/** Some tables have the sign, or a space in its place, as the first character of every line. */
function withoutWrittenSigns(lines: CodeLine[]): CodeLine[] {
  const isWritten = ({ text, sign }: CodeLine): boolean => !text || text.replace('\xa0', ' ').startsWith(sign ?? ' ');
  if (!lines.some(({ sign }) => sign) || !lines.every(isWritten)) return lines;
  return lines.map(({ text, sign }) => ({ text: sign === '' ? text : text.slice(1), sign }));
}

/** Returns false if the lines are blank. */
function addCode({ element, language }: CodeBlock, lines: CodeLine[], blocks: number[], { flow }: Builder): boolean {
  const { text, isDiff } = writeLines(lines);
  if (!text) return false;
  const node: DocumentNode = { kind: 'code', text, language: isDiff ? 'diff' : language, blocks };
  const last = flow.container.children.at(-1);
  const left = last && leftSides.get(last);
  const unified = left && unifySides(left, lines);
  if (unified && last.kind === 'code') {
    flow.container.children.pop();
    flow.add({ ...node, text: writeLines(unified).text, language: 'diff', blocks: last.blocks.concat(blocks) });
    return true;
  }
  // An author may set a `pre` before its own diff, but two tables or editors are the sides of one.
  if (element.tag !== 'pre' && element.tag !== 'code') leftSides.set(node, lines);
  flow.add(node);
  return true;
}

/** Lists the explanations of the markers after the code, unless the page has them in such a list itself. */
function readExplanations(code: ElementNode, callouts: Callouts, builder: Builder): void {
  const popups = callouts.filter((callout): callout is [number, ElementNode] => callout[1] !== undefined);
  const after = popups.length > 0 ? undefined : explanationsAfter(code, new Set(callouts.map(([number]) => number)));
  if (after && !builder.shows(after.element)) return;
  const items = (after?.items ?? popups).map(([number, explanation]): Item => {
    return { kind: 'item', number, checked: undefined, children: builder.collect('item', explanation).children };
  });
  if (after) builder.skip(after.element);
  if (items.length > 0) builder.flow.add({ kind: 'list', children: items });
}
