import type { ElementNode } from '../../snapshot/types.ts';
import type { Shaping } from './shaping.ts';

const ITEM_TAGS = new Map([
  ['table', ['td', 'th']],
  ['ul', ['li']],
  ['ol', ['li']],
  ['dl', ['dt', 'dd']],
]);
/** With more blocks than this to an item, a table or list lays out the page, or its posts or cards. */
const MOST_BLOCKS_PER_ITEM = 2;
const MOST_BLOCKS_IN_ONE_CELL = 8;

/** Gives all of a table or list one chance, so that no threshold cuts through it. */
export function joinTablesAndLists(shaping: Shaping): void {
  const { elements } = shaping.snapshot;
  for (let index = 0; index < elements.length; index++) {
    const element = elements[index] as ElementNode;
    const itemTags = ITEM_TAGS.get(element.tag);
    if (!itemTags || element.endBlock - element.firstBlock < 2 || !isPlain(element, itemTags, shaping)) continue;
    const blocks = shaping.blocksIn(element).filter((block) => block.text);
    const mean = shaping.meanOf(blocks);
    for (const block of blocks) shaping.set(block, mean, 'goes with its table or list');
    index = element.end - 1;
  }
}

function isPlain(whole: ElementNode, itemTags: string[], shaping: Shaping): boolean {
  let [items, rows, largest] = [0, 0, 0];
  for (let index = whole.index + 1; index < whole.end; index++) {
    const { tag, textLength, firstBlock, endBlock } = shaping.snapshot.elements[index] as ElementNode;
    if (tag === 'table' || /^h[1-3]$/.test(tag)) return false;
    if (tag === 'tr') rows++;
    if (textLength === 0 || !(itemTags.includes(tag) || tag === 'li')) continue;
    if (tag === 'td' && endBlock - firstBlock > MOST_BLOCKS_IN_ONE_CELL) return false;
    items++;
    largest = Math.max(largest, textLength);
  }
  const isLayout = whole.tag === 'table' && (rows < 2 || (largest > 200 && largest > 0.6 * whole.textLength));
  const texts = shaping.blocksIn(whole).filter((block) => block.text).length;
  return !isLayout && texts <= MOST_BLOCKS_PER_ITEM * items - 1;
}
