import { type Block, isText, type SnapshotNode } from './types.ts';

/** The blocks from `firstBlock` up to, but not including, `endBlock`. */
export interface Span {
  firstBlock: number;
  endBlock: number;
}

export function blocksInSpan({ firstBlock, endBlock }: Span): number[] {
  return Array.from({ length: endBlock - firstBlock }, (_, offset) => firstBlock + offset);
}

export function blocksOf(node: SnapshotNode): number[] {
  if (isText(node)) return node.block < 0 ? [] : [node.block];
  return blocksInSpan(node);
}

export function holds({ firstBlock, endBlock }: Span, block: Block | undefined): boolean {
  return block !== undefined && firstBlock <= block.index && block.index < endBlock;
}
