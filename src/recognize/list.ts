import { ITEM_LEVEL_NAME } from '../lexicon/structures.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import type { ElementNode, Snapshot } from '../snapshot/types.ts';

const LIST_TAGS = new Set(['ul', 'ol', 'menu', 'dir']);
/** Browsers indent a list by this much by default. */
const PIXELS_PER_LEVEL = 40;
const MIN_SECTION_BLOCKS = 4;

export function isList({ tag }: ElementNode): boolean {
  return LIST_TAGS.has(tag);
}

/** Forums, feeds and pages of releases make lists of whole posts. */
export function holdsArticles(list: ElementNode, { elements, blocks }: Snapshot): boolean {
  for (let index = list.index + 1; index < list.end; index++) {
    const element = elements[index] as ElementNode;
    if (element.tag === 'article') return true;
    if (element.parent === list && list.tag === 'ul' && isSection(element, blocks)) return true;
    if (element.depth > list.depth + 2) index = element.end - 1;
  }
  return false;
}

/** An item with no bullet and with several headings is a section of the page. */
function isSection({ bullet, firstBlock, endBlock }: ElementNode, blocks: Snapshot['blocks']): boolean {
  if (bullet?.marker !== 'none' || endBlock - firstBlock < MIN_SECTION_BLOCKS) return false;
  return blocks.slice(firstBlock, endBlock).filter(({ element }) => HEADING_TAGS.has(element.tag)).length > 1;
}

/** An item's indent in pixels. Editors that keep their lists flat give each item a level or a margin. */
export function indentOf({ attributes, bullet }: ElementNode): number {
  const level =
    attributes['data-indent'] ??
    attributes['data-level'] ??
    (attributes['aria-level'] && Number(attributes['aria-level']) - 1) ??
    ITEM_LEVEL_NAME.exec(attributes.class ?? '')?.[1] ??
    /mso-list:\s*l\d+\s+level(\d)/.exec(attributes.style ?? '')?.[1];
  const margin = /(?:margin|padding)-left: ?([\d.]+)(r?em|in)?/.exec(attributes.style ?? '');
  const written = margin ? Number(margin[1]) * (margin[2] === 'in' ? 96 : margin[2] ? 16 : 1) : 0;
  return Number(level) * PIXELS_PER_LEVEL || bullet?.indent || written;
}
