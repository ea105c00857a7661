import { holdsArticles, isList } from '../../recognize/list.ts';
import { gridOf, isTable } from '../../recognize/table.ts';
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import type { Shaping } from './shaping.ts';

const ITEM_TAGS = new Map([
  ['table', ['td', 'th']],
  ['ul', ['li']],
  ['ol', ['li']],
  ['dl', ['dt', 'dd']],
]);
/** With more blocks than this to an item, the items are posts or cards. */
const MOST_BLOCKS_PER_ITEM = 2;
const MOST_BLOCKS_IN_ONE_CELL = 8;
/** A cell over this length that holds most of its table is the content, and the rest may be its frame. */
const LONG_CELL = 200;
/** With this share of its items kept, the rest come along, since a list that is lost leaves no trace in the note. */
const LEAST_KEPT_ITEMS = 1 / 3;

/** Gives all of a table or list one chance, so that no threshold cuts through it. */
export function joinTablesAndLists(shaping: Shaping): void {
  const { elements } = shaping.snapshot;
  for (let index = 0; index < elements.length; index++) {
    const element = elements[index] as ElementNode;
    const itemTags = ITEM_TAGS.get(element.tag);
    if (!itemTags || element.endBlock - element.firstBlock < 2) continue;
    if (!sharesFate(element, itemTags, shaping) || isLayout(element, shaping.snapshot)) continue;
    const blocks = shaping.blocksIn(element).filter((block) => block.text);
    const mean = shaping.meanOf(blocks);
    const kept = blocks.filter(({ index }) => (shaping.chances[index] ?? 0) >= shaping.cutoff);
    const chance = kept.length >= LEAST_KEPT_ITEMS * blocks.length ? Math.max(mean, shaping.cutoff) : mean;
    for (const block of blocks) shaping.set(block, chance, 'goes with its table or list');
    index = element.end - 1;
  }
}

/** Whether the note would show it as plain boxes. */
function isLayout(element: ElementNode, snapshot: Snapshot): boolean {
  if (element.tag !== 'table') return isList(element) && holdsArticles(element, snapshot);
  return !isTable(element) || !gridOf(element, snapshot, ({ firstBlock, endBlock }) => endBlock > firstBlock);
}

/** Whether its items are too small and too even to be judged one by one. */
function sharesFate(structure: ElementNode, itemTags: string[], shaping: Shaping): boolean {
  let [items, rows, largest] = [0, 0, 0];
  for (let index = structure.index + 1; index < structure.end; index++) {
    const { tag, textLength, firstBlock, endBlock } = shaping.snapshot.elements[index] as ElementNode;
    if (tag === 'table' || /^h[1-3]$/.test(tag)) return false;
    if (tag === 'tr') rows++;
    if (textLength === 0 || !(itemTags.includes(tag) || tag === 'li')) continue;
    if (tag === 'td' && endBlock - firstBlock > MOST_BLOCKS_IN_ONE_CELL) return false;
    items++;
    largest = Math.max(largest, textLength);
  }
  const isLopsided =
    structure.tag === 'table' && (rows < 2 || (largest > LONG_CELL && largest > 0.6 * structure.textLength));
  const texts = shaping.blocksIn(structure).filter((block) => block.text).length;
  return !isLopsided && texts <= MOST_BLOCKS_PER_ITEM * items - 1;
}
