import type { Block, ElementNode } from '../../../snapshot/types.ts';
import type { Container, Sign } from '../types.ts';

/** A unit, and what was found in it. */
export interface Member {
  unit: Container;
  /** Its elements and blocks, less those of its replies. */
  own: ElementNode[];
  blocks: Block[];
  name: Sign | undefined;
  date: Sign | undefined;
  /** The elements that hold its text. Nearly always one. */
  boxes: ElementNode[];
}

/** Units that are built alike. */
export interface Family {
  members: Member[];
  /** How many of its members have a block's text, numbers aside. */
  copiesOf(block: Block): number;
}
