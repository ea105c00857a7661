// A recording's page has little text of its own, so the scores may take what surrounds the player for its body.
import { findHeadline } from '../../recognize/headline.ts';
import { groupBy } from '../../shared/group-by.ts';
import { blocksInSpan } from '../../snapshot/spans.ts';
import { contains, upFrom } from '../../snapshot/tree.ts';
import type { ElementNode } from '../../snapshot/types.ts';
import { boxOf } from '../../snapshot/unread/layout.ts';
import { linesOf } from '../panel/lines.ts';
import type { RecordingPage } from './page.ts';

const MIN_CARDS = 3;
const MAX_CARD_LENGTH = 300;
/** A box that is no more than this much higher than its video, in pixels, holds only the player. */
const MAX_CONTROLS_PX = 10;

/** Returns the blocks over the video, which are those of its controls and of the caption that is showing. */
export function overlayBlocks({ snapshot, players: [player] }: RecordingPage): number[] {
  const height = player?.tag === 'video' ? boxOf(player)?.height : undefined;
  if (!player || !height) return [];
  const isOnlyPlayer = (outer: ElementNode): boolean => {
    const box = boxOf(outer);
    return (
      box !== undefined &&
      Math.abs(box.height - height) <= MAX_CONTROLS_PX &&
      Math.abs(box.width - (boxOf(player)?.width ?? 0)) <= MAX_CONTROLS_PX
    );
  };
  const isLabel = (block: number): boolean => !/^(?:p|h1)$/.test(snapshot.blocks[block]?.element.tag ?? '');
  return upFrom(player, 4).slice(1).filter(isOnlyPlayer).slice(-1).flatMap(blocksInSpan).filter(isLabel);
}

/** Returns the blocks of the cards of other recordings. Each has a picture, a link and a time that is no chapter's. */
export function cardBlocks({ snapshot, chapters }: RecordingPage): number[] {
  const headline = findHeadline(snapshot).block?.element;
  const starts = new Set(chapters.map(({ start }) => start));
  const lengths = linesOf(snapshot).flatMap(({ time }) =>
    time?.isShown && !starts.has(time.start) ? time.element : [],
  );
  const cards = lengths.flatMap((element, at) => {
    const others = [lengths[at - 1], lengths[at + 1], headline];
    const card = upFrom(element).findLast(
      (outer) => outer.textLength <= MAX_CARD_LENGTH && !others.some((other) => contains(outer, other)),
    );
    const inside = card ? snapshot.elements.slice(card.index, card.end).map(({ tag }) => tag) : [];
    return card && inside.includes('a') && inside.includes('img') ? card : [];
  });
  return [...groupBy(cards, ({ parent }) => parent).values()]
    .filter(({ length }) => length >= MIN_CARDS)
    .flat()
    .flatMap(blocksInSpan);
}
