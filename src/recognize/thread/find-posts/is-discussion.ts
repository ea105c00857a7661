// Tells a discussion from the other things that repeat on a page, such as teasers, products and events.
import { weightedLength } from '../../../lexicon/characters.ts';
import { RELATIVE_DATE } from '../../../lexicon/dates.ts';
import { roleBits } from '../../../lexicon/roles.ts';
import { AVATAR_NAME, LATEST_POSTS_NAME, POST_ADDRESS, VERSION } from '../../../lexicon/threads.ts';
import { domainOf, linksWithinPage } from '../../../shared/address/resolve.ts';
import { holds } from '../../../snapshot/spans.ts';
import { HEADING_TAGS } from '../../../snapshot/tags.ts';
import { contains, upFrom } from '../../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot, TextNode } from '../../../snapshot/types.ts';
import { comparisonKey } from '../../head/text.ts';
import { findHeadline } from '../../headline.ts';
import { rolesOf } from '../../roles.ts';
import { findEmbeddedPosts } from '../embedded-posts.ts';
import { isQuotation, markupWords, plainLength } from '../markup.ts';
import { CLOCK } from '../names-and-dates/dates.ts';
import { findNamesAndDates } from '../names-and-dates/strongest.ts';
import type { CandidatePost, PostGroup, Thread } from '../types.ts';

const KINDS: [Thread['kind'], number][] = [
  ['answers', roleBits('answer')],
  ['comments', roleBits('comments')],
  ['reviews', roleBits('reviews')],
  ['posts', roleBits('post')],
];
const COMMENTS_ROLE = roleBits('comments');
/** The kind `posts` is not among these, since articles are called posts too. */
const REPLY_KINDS = new Set<Thread['kind']>(['answers', 'comments', 'reviews']);
/** A trait counts for a group when this share of its posts have it. */
const MAJORITY = 0.65;
/** These are the least weighted lengths of a post's text, and of a link that counts as a title. */
const MIN_LETTERS = 12;
const MIN_TITLE_LENGTH = 12;
/** A panel with this many blocks gives the poster's rank and counts, which a list of topics does not. */
const MIN_PROFILE_BLOCKS = 5;

/** Reads the kind of thread from the markup of the last post, and of `levels` ancestors above it. */
export function threadKindOf({ posts }: PostGroup, snapshot: Snapshot, levels = 3): Thread['kind'] {
  const { container, textRoots } = posts.at(-1) as CandidatePost;
  const inner = textRoots[0] ? upFrom(textRoots[0], textRoots[0].depth - container.element.depth) : [];
  const roles = [...inner, ...upFrom(container.element, levels)]
    .filter(({ parent }) => parent)
    .reduce((bits, element) => bits | rolesOf(element, snapshot), 0);
  return KINDS.find(([, role]) => roles & role)?.[0] ?? 'unnamed';
}

export function isDiscussion(group: PostGroup, snapshot: Snapshot): boolean {
  const { posts } = group;
  const { blocks } = snapshot;
  const shareOf = (test: (post: CandidatePost) => unknown): number => posts.filter(test).length / posts.length;
  const mostPosts = (test: (post: CandidatePost) => unknown): boolean => shareOf(test) >= MAJORITY;
  const kind = threadKindOf(group, snapshot, 1);
  const areReplies = REPLY_KINDS.has(kind);
  if (isInSidebar(posts[0] as CandidatePost, snapshot) || !haveSameLayout(posts, snapshot)) return false;
  if (shareOf(isMostlyLinks) > MAJORITY || areTeasers(group, snapshot) || !posts.some(hasWords)) return false;
  if (kind === 'unnamed' && areRowsOfPage(posts, snapshot)) return false;
  const embedded = new Set(findEmbeddedPosts(snapshot).map(({ text }) => text));
  if (
    !areReplies &&
    mostPosts(({ name, blocks }) => isFromOtherSite(name, snapshot) && blocks.some((block) => embedded.has(block)))
  )
    return false;
  const isDated = mostPosts(({ date }) => date);
  const hasClearNames = mostPosts(({ name }) => (name?.strength ?? 0) > 1);
  if (posts.length === 1) return hasClearNames && isDated && areReplies;
  if (hasClearNames && isDated) return true;
  const names = new Set(posts.map(({ name }) => name?.value));
  const authorsRecur = names.size > 1 && names.size < posts.length;
  if (hasClearNames && areReplies) return names.size > 1;
  if (hasClearNames) return kind === 'posts' && authorsRecur && mostPosts(({ name }) => name?.link);
  // Where the names are only guessed, the group needs more evidence of being a conversation.
  const areNamesHeadings = mostPosts(({ name }) => HEADING_TAGS.has(blocks[name?.block ?? -1]?.element.tag ?? ''));
  // Articles are dated by the day, and posts by the minute.
  const isTimed = mostPosts(({ date }) => {
    const text = `${date?.value} ${blocks[date?.block ?? -1]?.text}`;
    return date && (!date.value || CLOCK.test(text) || RELATIVE_DATE.test(text));
  });
  return isDated && names.size > 1 && (areReplies || authorsRecur || (isTimed && !areNamesHeadings));
}

export function areTeasers(group: PostGroup, snapshot: Snapshot): boolean {
  const { posts } = group;
  const areReplies = REPLY_KINDS.has(threadKindOf(group, snapshot, 1));
  const titled = posts.filter((post, place) =>
    hasTitle(withLinesAbove(post, posts[place - 1] ?? posts[1], snapshot), group, areReplies, snapshot),
  );
  return titled.length > posts.length / 2;
}

/** A page's rows may all have one class. An article and its comments are then in boxes alike, and are no thread. */
function areRowsOfPage(posts: CandidatePost[], snapshot: Snapshot): boolean {
  const areComments = posts.flatMap(({ name, container }) => {
    const around = name && upFrom(name.element, name.element.depth - container.element.depth);
    return around?.some((element) => rolesOf(element, snapshot) & COMMENTS_ROLE) ?? [];
  });
  return areComments[0] === false && areComments.includes(true);
}

/** The writer of a post that an article embeds has no profile on the article's site. */
function isFromOtherSite(name: CandidatePost['name'], { url }: Snapshot): boolean {
  return !name?.link || ![domainOf(url), ''].includes(domainOf(name.link));
}

/** The latest comments that a sidebar lists belong to other pages. */
function isInSidebar({ container }: CandidatePost, snapshot: Snapshot): boolean {
  const headline = findHeadline(snapshot).block;
  return upFrom(container.element, 5).some(
    (outer) => headline && !holds(outer, headline) && LATEST_POSTS_NAME.test(markupWords(outer)),
  );
}

/** Whether most posts have a name, and have their name and their text in the same positions. */
function haveSameLayout(posts: CandidatePost[], { blocks }: Snapshot): boolean {
  const counts = new Map<string, number>();
  for (const { name, container, textRoots } of posts) {
    const line = blocks[name?.block ?? -1]?.element;
    const layout = line && `${line.tag} ${line.depth - container.element.depth} ${textRoots[0]?.tag}`;
    if (layout) counts.set(layout, (counts.get(layout) ?? 0) + 1);
  }
  const named = [...counts.values()];
  const commonest = named.reduce((most, count) => Math.max(most, count), 0);
  return named.reduce((sum, count) => sum + count, 0) >= MAJORITY * posts.length && commonest > posts.length / 2;
}

function textBlocks({ blocks, textRoots }: CandidatePost): Block[] {
  return blocks.filter((block) => textRoots.some((textRoot) => holds(textRoot, block)));
}

/** A user's profile panel has a name and a date too, but otherwise only numbers and labels. */
function hasWords(post: CandidatePost): boolean {
  return textBlocks(post).some(({ text }) => weightedLength(text.replace(/[\d\s]/g, '')) >= MIN_LETTERS);
}

function isMostlyLinks(post: CandidatePost): boolean {
  return textBlocks(post).reduce((sum, block) => sum + 2 * plainLength(block) - weightedLength(block.text), 0) < 0;
}

/** Adds the blocks just above a container, since a teaser's title may stand above the part with its byline. */
function withLinesAbove(
  post: CandidatePost,
  neighbour: CandidatePost | undefined,
  { blocks }: Snapshot,
): CandidatePost {
  const { element, firstBlock } = post.container;
  const card = neighbour && upFrom(element, 3).findLast((around) => !contains(around, neighbour.container.element));
  const from = card && card.firstBlock > firstBlock - 8 ? card.firstBlock : firstBlock;
  return { ...post, blocks: [...blocks.slice(from, firstBlock), ...post.blocks] };
}

/** Finds the box around a poster's portrait that holds neither the post's date nor its text. */
function posterPanel({ elements, container, date, textRoots }: CandidatePost): ElementNode | undefined {
  const portrait = elements.find((element) => AVATAR_NAME.test(markupWords(element)));
  const boxes = portrait ? upFrom(portrait, portrait.depth - container.element.depth) : [];
  return boxes.findLast((box) => ![date?.element, ...textRoots].some((part) => contains(box, part)));
}

/** A teaser, a product or an event opens with a title. A comment may have a subject, but none that leads away. */
function hasTitle(post: CandidatePost, group: PostGroup, areReplies: boolean, snapshot: Snapshot): boolean {
  const { blocks, textRoots, name, date } = post;
  const panel = posterPanel(post);
  const hasProfile = panel !== undefined && panel.endBlock - panel.firstBlock >= MIN_PROFILE_BLOCKS;
  const pageTitle = comparisonKey(findHeadline(snapshot).text);
  const { names, dates } = findNamesAndDates(snapshot);
  const textStart = blocks.find((block) => block.index >= (textRoots[0]?.firstBlock ?? 0) && plainLength(block) > 40);
  const last = textStart?.index ?? (textRoots[0]?.endBlock ?? 0) - 1;
  const isTitle = ({ text, parent }: TextNode, block: Block): boolean => {
    const words = text.trim();
    const around = upFrom(parent, 6);
    const isNameOrDate =
      names.has(parent) || (around.slice(0, 3).some((element) => dates.has(element)) && /\d/.test(words));
    if (!words || isNameOrDate || around.some(isQuotation) || /^(?:https?:|[#@]|re:)/i.test(words)) return false;
    const isHeading = /^h[1-4]$/.test(block.element.tag);
    const leadsAway = around.some(
      ({ attributes: { href }, baseUrl }) =>
        href && !linksWithinPage(href, baseUrl, snapshot.url) && !POST_ADDRESS.test(href),
    );
    if (!leadsAway) return isHeading && !areReplies && words !== name?.value && words.length > block.text.length / 2;
    // A poster's rank is a link too, and so are the controls after the date and a forum's adverts.
    const isAfterDate = block.index === date?.block && parent.index > date.element.index;
    if (!isHeading && (isAfterDate || hasProfile || (panel && contains(panel, parent)))) return false;
    const isWithinText = block === textStart && !block.text.startsWith(words);
    return !isWithinText && (isHeading || weightedLength(words) >= MIN_TITLE_LENGTH);
  };
  return blocks.some(
    (block) =>
      block.index <= last &&
      // The headings of releases differ only in their numbers.
      (group.copiesOf(block) <= 1 || (HEADING_TAGS.has(block.element.tag) && VERSION.test(block.text))) &&
      !(pageTitle && comparisonKey(block.text).includes(pageTitle)) &&
      block.texts.some((text) => isTitle(text, block)),
  );
}
