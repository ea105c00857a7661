import { holdsArticles, isList } from '../../../recognize/list.ts';
import { gridOf, isTable } from '../../../recognize/table.ts';
import type { Block, ElementNode, Snapshot } from '../../../snapshot/types.ts';
import type { Estimate } from '../estimate.ts';
import type { Attachment } from '../evidence.ts';

const ITEM_TAGS = new Map([
  ['table', ['td', 'th']],
  ['ul', ['li']],
  ['ol', ['li']],
  ['dl', ['dt', 'dd']],
]);
/** With more blocks than this to an item, the items are posts or cards. */
const MAX_BLOCKS_PER_ITEM = 2;
/** A cell with more blocks than this is a column of the page. */
const MAX_BLOCKS_IN_ONE_CELL = 8;
/** A cell over this length that holds most of its table is the content, and the rest may be boilerplate. */
const LONG_CELL = 200;
/** With this share of its items kept, the rest come along, since a list that is lost leaves no trace in the note. */
const MIN_KEPT_ITEMS = 1 / 3;

/** Gives all of a table or list one probability, so that no threshold cuts through it. */
export function joinTablesAndLists(start: Estimate): Attachment[] {
  const { snapshot, cutoff } = start.context;
  const attachments: Attachment[] = [];
  for (let index = 0; index < snapshot.elements.length; index++) {
    const element = snapshot.elements[index] as ElementNode;
    const blocks = element.endBlock - element.firstBlock > 1 ? blocksToJoin(element, start) : undefined;
    if (!blocks) continue;
    const kept = blocks.filter((block) => (start.probabilities[block.index] as number) >= cutoff);
    const probability = Math.max(start.meanOf(blocks), kept.length >= MIN_KEPT_ITEMS * blocks.length ? cutoff : 0);
    attachments.push(() => ({ blocks, probability, effect: 'replace', reason: 'goes with its table or list' }));
    index = element.end - 1;
  }
  return attachments;
}

function blocksToJoin(element: ElementNode, estimate: Estimate): Block[] | undefined {
  const { snapshot } = estimate.context;
  const itemTags = ITEM_TAGS.get(element.tag);
  // A data grid's box also holds its toolbar, its pager and copies of its pinned parts.
  if (!itemTags) return cellsOf(element, snapshot)?.flatMap((cell) => estimate.blocksIn(cell));
  const isWhole = isOneThing(element, itemTags, estimate) && !isLayout(element, snapshot);
  return isWhole ? estimate.blocksIn(element).filter((block) => block.text) : undefined;
}

/** Returns undefined unless the element is a table or grid of data. */
export function cellsOf(element: ElementNode, snapshot: Snapshot): ElementNode[] | undefined {
  if (!isTable(element)) return undefined;
  const grid = gridOf(element, snapshot, ({ firstBlock, endBlock }) => endBlock > firstBlock);
  return grid?.rows.flat().map((cell) => cell.element);
}

/** Whether the table or list only lays the page out, so that the note shows it as plain paragraphs. */
function isLayout(element: ElementNode, snapshot: Snapshot): boolean {
  if (element.tag !== 'table') return isList(element) && holdsArticles(element, snapshot);
  return !cellsOf(element, snapshot);
}

/** Whether a structure's items are too small and too even to be judged one by one. */
function isOneThing(structure: ElementNode, itemTags: string[], estimate: Estimate): boolean {
  let [items, rows, largest] = [0, 0, 0];
  for (let index = structure.index + 1; index < structure.end; index++) {
    const { tag, textLength, firstBlock, endBlock } = estimate.context.snapshot.elements[index] as ElementNode;
    if (tag === 'table' || /^h[1-3]$/.test(tag)) return false;
    if (tag === 'tr') rows++;
    if (textLength === 0 || !(itemTags.includes(tag) || tag === 'li')) continue;
    if (tag === 'td' && endBlock - firstBlock > MAX_BLOCKS_IN_ONE_CELL) return false;
    items++;
    largest = Math.max(largest, textLength);
  }
  const isLopsided =
    structure.tag === 'table' && (rows < 2 || (largest > LONG_CELL && largest > 0.6 * structure.textLength));
  const texts = estimate.blocksIn(structure).filter((block) => block.text).length;
  return !isLopsided && texts <= MAX_BLOCKS_PER_ITEM * items - 1;
}
