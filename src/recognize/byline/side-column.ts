// Some themes set a post's author and date in a column beside it, where other sites list other posts.
import { weightedLength } from '../../lexicon/characters.ts';
import { roleBits } from '../../lexicon/roles.ts';
import { holds } from '../../snapshot/spans.ts';
import { upFrom } from '../../snapshot/tree.ts';
import { type Block, type ElementNode, isElement, type Snapshot } from '../../snapshot/types.ts';
import { rolesOf } from '../roles.ts';
import { nameInLine } from './author.ts';
import { dateIn } from './date.ts';
import { candidateOf, isCard, isOtherCredit, MAX_LINE_LENGTH } from './lines.ts';
import { joinNames } from './names.ts';

export interface SideByline {
  author: string;
  published: string;
}

const OTHER_POSTS_ROLES = roleBits('related', 'comments', 'reviews', 'card');
/** A column is a sibling of the headline's ancestor, at most this many levels up. */
const MAX_LEVELS = 4;
/** A longer column is the site's, and not the post's. */
const MAX_COLUMN_BLOCKS = 40;
/** The name is at most this many blocks from the date. */
const MAX_DISTANCE = 6;
/** A link this long next to a date is the title of another post. */
const MIN_TEASER_LENGTH = 20;

/** Finds a column beside the article with just one date of publication, and an author next to that. */
export function sideByline(snapshot: Snapshot, title: Block | undefined): SideByline | undefined {
  if (!title) return undefined;
  const columns = upFrom(title.element, MAX_LEVELS)
    .slice(2)
    .flatMap(({ children }) => children.filter(isElement))
    .filter((column) => !holds(column, title) && column.tag !== 'footer')
    .filter(({ firstBlock, endBlock }) => endBlock - firstBlock > 1 && endBlock - firstBlock <= MAX_COLUMN_BLOCKS);
  for (const column of columns) {
    const byline = rolesOf(column, snapshot) & OTHER_POSTS_ROLES ? undefined : bylineIn(column, title, snapshot);
    if (byline) return byline;
  }
  return undefined;
}

function bylineIn(column: ElementNode, title: Block, snapshot: Snapshot): SideByline | undefined {
  const blocks = snapshot.blocks.slice(column.firstBlock, column.endBlock).filter(({ text }) => text);
  if (blocks.some(({ text }) => text.length > MAX_LINE_LENGTH)) return undefined;
  const lines = blocks.map((block) => candidateOf(block, title, snapshot));
  const dates = lines.map(dateIn).map((date) => (date && !date.isUpdate ? date.stamp : ''));
  const at = dates.findIndex(Boolean);
  if (at < 0 || dates.findLastIndex(Boolean) !== at) return undefined;
  const near = lines.slice(Math.max(0, at - MAX_DISTANCE), at + MAX_DISTANCE);
  const isElsewhere = upFrom((blocks[at] as Block).element, (blocks[at] as Block).element.depth - column.depth).some(
    (box) => isCard(box, snapshot.elements) || rolesOf(box, snapshot) & OTHER_POSTS_ROLES,
  );
  if (isElsewhere || blocks.slice(Math.max(0, at - 2), at + 2).some(isTeaser)) return undefined;
  const author = joinNames(near.filter((line) => !isOtherCredit(line)).map((line) => nameInLine(line, snapshot)));
  return author ? { author, published: dates[at] as string } : undefined;
}

function isTeaser({ texts }: Block): boolean {
  return texts.some(
    ({ text, parent }) =>
      weightedLength(text) >= MIN_TEASER_LENGTH &&
      upFrom(parent, 2).some(({ attributes: { href = '#' } }) => !href.startsWith('#')),
  );
}
