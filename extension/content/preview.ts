import type { Body, MarkdownStyle } from '../../src/markdown/types.ts';
import { countWords } from '../../src/metadata/word-count.ts';
import {
  abridge,
  EXCERPT_LENGTH,
  interleave,
  PREVIEW_LENGTH,
  type Preview,
  type PreviewItem,
  type RemovalReason,
} from '../messaging/page-api.ts';
import type { UserChoices } from './choices.ts';
import type { Clipping } from './clipping.ts';
import { leftOutItems } from './left-out.ts';
import { loadedImages } from './loaded-images.ts';

export function buildPreview(
  choices: UserChoices,
  body: Body,
  style: MarkdownStyle,
): Omit<Preview, 'cost' | 'snapshotId'> {
  const { current } = choices;
  const parts = body.parts.map(
    ({ markdown, blocks }, index): PreviewItem => ({
      source: markdown,
      blocks,
      transcript: body.nodes[index]?.transcript,
    }),
  );
  const { items, shortened } = withinLimits(interleave(parts, missingFrom(choices, style)));
  return {
    items,
    shortened,
    words: countWords(body.text),
    images: body.images.length,
    loadedImages: loadedImages(current.snapshot, current.selection),
  };
}

/** Returns the items for what the note lacks of all its pages, in page order. */
export function missingFrom({ current, others, rest, marksOnly }: UserChoices, style: MarkdownStyle): PreviewItem[] {
  const pages = marksOnly ? [] : [{ page: current, offset: 0 }, ...others];
  const missing = [...pages.flatMap(({ page, offset }) => missingItems(page, offset, style)), ...(rest?.dropped ?? [])];
  return missing.sort((one, other) => (one.blocks[0] ?? 0) - (other.blocks[0] ?? 0));
}

/** Returns the items for what the note lacks of a page, with `offset` added to their blocks. */
function missingItems(page: Clipping, offset: number, style: MarkdownStyle): PreviewItem[] {
  const removals = page.removals();
  return [...removedItems(page, removals), ...leftOutItems(page, removals, style)].map((item) => ({
    ...item,
    blocks: item.blocks.map((block) => block + offset),
    leftOut: item.leftOut?.map(({ block, text }) => ({ block: block + offset, text })),
  }));
}

/** Groups removed blocks into items: one for each post, or run of adjacent blocks, with the same reason. */
function removedItems(clipping: Clipping, removals: Map<number, RemovalReason>): PreviewItem[] {
  const items: PreviewItem[] = [];
  const postAt = (block: number): unknown => clipping.selection.discussion?.postAt(block);
  for (const [block, removed] of removals) {
    let item = items.at(-1);
    const last = item?.blocks.at(-1) ?? -1;
    const continues = postAt(last) === postAt(block) && (last === block - 1 || postAt(block) !== undefined);
    if (item?.removed !== removed || !continues) {
      item = { source: '', blocks: [], removed };
      items.push(item);
    }
    item.blocks.push(block);
    const text = clipping.textOf(block).slice(0, EXCERPT_LENGTH);
    item.source = `${item.source} ${text}`.trim().slice(0, EXCERPT_LENGTH);
  }
  return items;
}

function withinLimits(all: PreviewItem[]): Pick<Preview, 'items' | 'shortened'> {
  const items: PreviewItem[] = [];
  let length = 0;
  let shortened = false;
  for (const item of all) {
    if (length > PREVIEW_LENGTH) return { items, shortened: true };
    const { text, isShortened } = abridge(item.source);
    items.push({ ...item, source: text });
    length += (item.leftOut ?? [{ text }]).reduce((sum, piece) => sum + piece.text.length, 0);
    shortened ||= isShortened;
  }
  return { items, shortened };
}
