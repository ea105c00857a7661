// An event is a line between the posts of a thread, such as "Ada closed this on 3 May". It has a name and a date as a
// byline has, and often the posts' template too, but no text belongs to it.
import { EVENT_NAME } from '../../../lexicon/threads.ts';
import { holds } from '../../../snapshot/spans.ts';
import { siblingIndexOf, upFrom } from '../../../snapshot/tree.ts';
import { type Block, type ElementNode, isElement, type Snapshot } from '../../../snapshot/types.ts';
import { markupWords, plainLength, templateOf } from '../markup.ts';
import type { NameOrDate } from '../types.ts';

const MAX_EVENT_LENGTH = 200;
/** A post of the same template is looked for among this many nodes before an event. */
const MAX_SIBLINGS = 60;

/** Finds the events, and returns their blocks by index. */
export function findEvents(names: NameOrDate[], dates: NameOrDate[], { blocks }: Snapshot): Set<number> {
  const named = new Set(names.filter(({ strength }) => strength > 1).map(({ block }) => block));
  const dated = new Set(dates.map(({ block }) => block));
  const events = new Set<number>();
  for (const index of named) {
    const line = blocks[index] as Block;
    // A short comment may share a line with its byline, but a colon or a full stop shows that.
    if (!dated.has(index) || line.text.length > MAX_EVENT_LENGTH || /\D[:：] |：|[。!?！？]/.test(line.text)) continue;
    const boxes = upFrom(line.element, 4).filter((box) => holdsOnly(box, line, blocks));
    const box = boxes.at(-1);
    if (!box) continue;
    const isNamed = boxes.some((element) => EVENT_NAME.test(markupWords(element)));
    if (isNamed || (!headsText(box, named, blocks) && standsAmongPosts(box, named, blocks))) events.add(index);
  }
  return events;
}

function holdsOnly({ firstBlock, endBlock }: ElementNode, line: Block, blocks: readonly Block[]): boolean {
  return (
    endBlock - firstBlock <= 3 && blocks.slice(firstBlock, endBlock).every((block) => block === line || !block.text)
  );
}

/** Whether the next sibling has text and no name, as the text under a byline does. */
function headsText(box: ElementNode, named: Set<number>, blocks: readonly Block[]): boolean {
  const next = blocks.slice(box.endBlock, box.endBlock + 3).find(({ text }) => text);
  return next !== undefined && holds(box.parent ?? box, next) && !named.has(next.index) && plainLength(next) > 0;
}

/** Whether a sibling is another variant of the box's template, with a byline and more. */
function standsAmongPosts(box: ElementNode, named: Set<number>, blocks: readonly Block[]): boolean {
  const siblings = box.parent?.children ?? [];
  const at = siblingIndexOf(box);
  const template = templateOf(box);
  const isPost = (sibling: ElementNode): boolean => {
    if (sibling.attributes.class === box.attributes.class || templateOf(sibling) !== template) return false;
    const start = blocks.slice(sibling.firstBlock, Math.min(sibling.endBlock, sibling.firstBlock + 6));
    const [byline, ...rest] = start.filter(({ text }) => text);
    return byline !== undefined && named.has(byline.index) && rest.some((block) => plainLength(block) > 0);
  };
  // A byline comes first in its post, so an event needs a post before it.
  return siblings
    .slice(Math.max(0, at - MAX_SIBLINGS), at)
    .filter(isElement)
    .some(isPost);
}
