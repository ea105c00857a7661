import { ALL_PAGES_LABEL, PAGE_LABEL, PAGER_WORDS } from '../../lexicon/pagers.ts';
import { blocksInSpan, holds } from '../../snapshot/spans.ts';
import { upFrom } from '../../snapshot/tree.ts';
import type { Block, Snapshot } from '../../snapshot/types.ts';
import { LETTER } from '../thread/markup.ts';
import { isLabelled, readNumber } from './links.ts';
import type { Row } from './row.ts';

/** A pager's counter and its current number may stand this many blocks away from its links. */
const REACH = 3;
/** In a box that the markup calls a pager, a shorter text is one of its controls, in whatever language. */
const MAX_CONTROL_LENGTH = 40;

/** Lists the blocks that hold nothing but the row. */
export function blocksOfRow(row: Row, { blocks }: Snapshot): number[] {
  const { named, number, next } = row;
  const links = new Set(row.links.map((link) => (isLabelled(link) || link === next) && link.element));
  const isPagerOnly = (block: Block | undefined): boolean => {
    if (!block) return false;

    const outside = block.texts.filter(({ parent }) => !upFrom(parent, 3).some((around) => links.has(around)));
    const rest = outside.map(({ text }) => text).join(' ');
    if (named && holds(named, block) && rest.replace(/\s/g, '').length < MAX_CONTROL_LENGTH) return true;
    const isCurrent = number !== undefined && rest.length < 80 && readNumber(rest).number === number;
    const belongs = holds(row, block) || PAGE_LABEL.test(rest) || ALL_PAGES_LABEL.test(rest);
    return isCurrent || (belongs && !LETTER.test(rest.replace(ALL_PAGES_LABEL, '').replace(PAGER_WORDS, '')));
  };
  const firstBlock = Math.min(row.firstBlock - REACH, named?.firstBlock ?? row.firstBlock);
  const endBlock = Math.max(row.endBlock + REACH, named?.endBlock ?? 0);
  return blocksInSpan({ firstBlock, endBlock }).filter((block) => isPagerOnly(blocks[block]));
}
