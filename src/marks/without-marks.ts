// Takes the user's marks and comments out of a document, which may have been read back from an edited note.
import { type DocumentNode, linesOf } from '../document/nodes.ts';
import { Format, isComment, isGap, type Run } from '../document/runs.ts';
import { LINK_LABEL } from './quotations.ts';

const MARKS = Format.marked | Format.highlight;
const MARKED_CODE = Format.marked | Format.code;

export function withoutMarks(nodes: readonly DocumentNode[]): DocumentNode[] {
  // Quoted marks follow the body, each with its comment.
  const firstQuoted = nodes.findIndex(isQuotedMark);
  return strip(firstQuoted < 0 ? nodes : nodes.slice(0, firstQuoted));
}

function strip(nodes: readonly DocumentNode[]): DocumentNode[] {
  return nodes.flatMap((node, index): DocumentNode[] => {
    if (isComment(node) || (nodes[index - 1]?.kind === 'code' && isExcerpt(node))) return [];
    if ('children' in node) return [{ ...node, children: strip(node.children) } as DocumentNode];
    if (!('runs' in node)) return [node];
    const runs = node.runs.filter((run) => !isComment(run)).map((run) => ({ ...run, formats: run.formats & ~MARKS }));
    return [{ ...node, runs }];
  });
}

/** Marked code is repeated on a line under its block. */
function isExcerpt(node: DocumentNode): boolean {
  const isOfExcerpt = (run: Run): boolean => isGap(run) || isComment(run) || run.formats === MARKED_CODE;
  return node.kind === 'paragraph' && node.runs.every(isOfExcerpt);
}

function isQuotedMark(node: DocumentNode): boolean {
  const isLinkToMark = (run: Run): boolean => run.href !== '' && run.kind === 'text' && run.text === LINK_LABEL;
  return node.kind === 'quote' && linesOf([node]).some(({ runs }) => runs.length === 1 && runs.every(isLinkToMark));
}
