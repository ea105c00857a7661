// Locates the text in each post of a group. The posts share a template, so the long ones show where a short one has its
// text. Each post votes with the square root of its text's weight, so that no long post decides alone.
import { weightedLength } from '../../../lexicon/characters.ts';
import { SIGNATURE_NAME } from '../../../lexicon/threads.ts';
import { contains } from '../../../snapshot/tree.ts';
import { type ElementNode, isText, type Snapshot } from '../../../snapshot/types.ts';
import { isInControl, MIN_SENTENCE_LENGTH, markupWords, templateOf } from '../markup.ts';
import type { CandidatePost, PostGroup } from '../types.ts';

const TEXT_TAG = /^(?:p|pre|code|[uod]l|h\d|a|b|i|em|strong|font|table|tbody|tr|figure)$/;
/** The position of the text must hold this share of the group's text. */
const MIN_SHARE = 0.5;
/** If a position without the byline holds this share, the text needs only `INNER_SHARE` of what that one holds. */
const MIN_SHARE_WITHOUT_BYLINE = 0.3;
const INNER_SHARE = 0.7;
const MIN_PRESENCE = 0.7;
/** A post with a vote this large certainly has a text, and counts in full towards `presence`. */
const FULL_VOTE = 5;

/** A key that is equal for the elements in the same position of each post's template. */
function positionKey(element: ElementNode, { container }: CandidatePost): string {
  const template = templateOf(element);
  return template.endsWith('.') ? `${template}${element.depth - container.element.depth}` : template;
}

/** The totals for one position in the template, over all the posts of a group. */
interface Position {
  /** The share of the group's text that the position holds. */
  share: number;
  /** The share of the posts with a text that have the position. */
  presence: number;
  posts: number;
  elements: number;
  /** The number of posts in which the position also holds the name or the date. */
  bylines: number;
  /** The sum of its elements' depths below their containers. */
  depths: number;
}

/** The text is in the deepest position that most posts have once, and that holds most of what differs between them. */
export function assignTextRoots(group: PostGroup, snapshot: Snapshot): void {
  const positions = [...measurePositions(group, snapshot)].filter(
    ([, { presence, posts, elements }]) => presence >= MIN_PRESENCE && elements <= 1.5 * posts,
  );
  const sharesWithoutByline = positions.map(([, { share, bylines, posts }]) => (bylines < posts / 2 ? share : 0));
  const bestWithoutByline = Math.max(0, ...sharesWithoutByline);
  const least = bestWithoutByline > MIN_SHARE_WITHOUT_BYLINE ? INNER_SHARE * bestWithoutByline : MIN_SHARE;
  const [[chosen] = []] = positions
    .filter(([, { share }]) => share >= least)
    .sort(([, one], [, other]) => other.depths / other.elements - one.depths / one.elements);
  for (const post of group.posts) {
    for (const element of post.elements) {
      const last = post.textRoots.at(-1);
      if (!(last && contains(last, element)) && positionKey(element, post) === chosen) post.textRoots.push(element);
    }
  }
}

function measurePositions(group: PostGroup, snapshot: Snapshot): Map<string, Position> {
  const positions = new Map<string, Position>();
  let [votes, cappedVotes] = [0, 0];
  for (const post of group.posts) {
    const { container, name, date } = post;
    const weights = weightsIn(post, group, snapshot);
    const vote = Math.sqrt(container.roots.reduce((sum, root) => sum + (weights.get(root) ?? 0), 0));
    const outermost = new Map<Position, ElementNode>();
    votes += vote;
    cappedVotes += Math.min(vote, FULL_VOTE);
    for (const [element, weight] of weights) {
      if (weight === 0 || (TEXT_TAG.test(element.tag) && !element.attributes.class)) continue;
      const key = positionKey(element, post);
      const position = positions.get(key) ?? { share: 0, presence: 0, posts: 0, elements: 0, bylines: 0, depths: 0 };
      const first = outermost.get(position);
      if (first && contains(first, element)) continue;
      positions.set(key, position);
      outermost.set(position, element);
      position.elements++;
      position.depths += element.depth - container.element.depth;
      position.posts += Number(!first);
      position.presence += first ? 0 : Math.min(vote, FULL_VOTE);
      position.bylines += Number(contains(element, name?.node) || contains(element, date?.node));
      position.share += weight / vote;
    }
  }
  for (const position of positions.values())
    [position.share, position.presence] = [position.share / votes, position.presence / cappedVotes];
  return positions;
}

/** Weighs the post's text in each element, outermost first. Labels, links and repeated lines count for little. */
function weightsIn(post: CandidatePost, group: PostGroup, { blocks }: Snapshot): Map<ElementNode, number> {
  const { elements, name, date } = post;
  const weights = new Map(elements.map((element) => [element, 0]));
  for (const element of elements.toReversed()) {
    let weight = weights.get(element) ?? 0;
    for (const child of element.children) {
      const block = blocks[child.block];
      if (!block || !isText(child) || child === name?.node || child === date?.node) continue;
      const length = weightedLength(child.text.replace(/[\d\s]+/g, ''));
      const isLabel = isInControl(child) || weightedLength(block.text) < MIN_SENTENCE_LENGTH;
      weight += length / group.copiesOf(block) / (isLabel ? 5 : 1);
    }
    if (element === name?.node || element === date?.node) weight = 0;
    else if (weight > 0 && SIGNATURE_NAME.test(markupWords(element))) weight /= 20;
    weights.set(element, weight);
    const { parent } = element;
    if (parent && weights.has(parent)) weights.set(parent, (weights.get(parent) ?? 0) + weight);
  }
  // No element outweighs its parent, so the content of a signature is discounted with it.
  for (const [element, weight] of weights)
    weights.set(element, Math.min(weight, weights.get(element.parent as ElementNode) ?? Number.POSITIVE_INFINITY));
  return weights;
}
