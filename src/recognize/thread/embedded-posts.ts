// Finds the posts of other sites that an article shows, as a quotation or as a card.
import { EMBEDDED_POST_NAME, HANDLE, SOCIAL_POST_ADDRESS } from '../../lexicon/threads.ts';
import { domainOf } from '../../shared/address/resolve.ts';
import { upFrom } from '../../snapshot/tree.ts';
import { type Block, type ElementNode, oncePerSnapshot, type Snapshot } from '../../snapshot/types.ts';
import { markupWords, plainLength } from './markup.ts';

export interface EmbeddedPost {
  element: ElementNode;
  /** The lines that name the post's writer. */
  writer: Block[];
  /** The block with the most of the post's own words. */
  text: Block;
}

/** A box with more in it is a part of the article. */
const MAX_BLOCKS = 20;
const MAX_LENGTH = 1500;
const MAX_LEVELS = 5;
const MAX_NAME_LENGTH = 80;

export const findEmbeddedPosts = oncePerSnapshot((snapshot): EmbeddedPost[] => {
  const posts: EmbeddedPost[] = [];
  for (const link of snapshot.elements) {
    const { href } = link.attributes;
    if (!href || link.index < (posts.at(-1)?.element.end ?? 0) || !SOCIAL_POST_ADDRESS.test(href)) continue;
    const site = domainOf(href);
    if (!site || site === domainOf(snapshot.url) || isInSentence(link, snapshot)) continue;
    for (const element of upFrom(link, MAX_LEVELS)) {
      if (element.endBlock - element.firstBlock > MAX_BLOCKS || element.textLength > MAX_LENGTH) break;
      const post = postIn(element, link, site, snapshot);
      if (!post) continue;
      posts.push(post);
      break;
    }
  }
  return posts;
});

function isInSentence(link: ElementNode, { blocks }: Snapshot): boolean {
  const block = blocks[link.firstBlock];
  return block !== undefined && plainLength(block) > MAX_NAME_LENGTH;
}

/** A post has its words, and a short line with a handle or with a link to the same site as the post's own link. */
function postIn(element: ElementNode, link: ElementNode, site: string, snapshot: Snapshot): EmbeddedPost | undefined {
  const blocks = snapshot.blocks.slice(element.firstBlock, element.endBlock).filter(({ text }) => text);
  // A card may be one link, so that none of its text is plain.
  const lengthOf = (block: Block): number => (element === link ? block.text.length : plainLength(block));
  const isLinkedToSite = ({ texts }: Block): boolean =>
    texts.some(({ parent }) => upFrom(parent, 3).some(({ attributes }) => domainOf(attributes.href ?? '') === site));
  const isName = (block: Block): boolean =>
    block.text.length <= MAX_NAME_LENGTH && (HANDLE().test(block.text) || (element !== link && isLinkedToSite(block)));
  const [text] = blocks.filter((block) => !isName(block)).sort((one, other) => lengthOf(other) - lengthOf(one));
  if (!text || lengthOf(text) === 0 || blocks.some((block) => block.element.tag === 'h1')) return undefined;
  const above = blocks.filter((block) => block.index < text.index && isName(block));
  // A card opens with its writer. Only a quotation ends with one, and an article's own lines may end with a link too.
  const isQuoted = element.tag === 'blockquote' || EMBEDDED_POST_NAME.test(markupWords(element));
  const writer = above.length > 0 ? above.slice(0, 2) : blocks.filter(isName).slice(0, 1);
  const isPost = writer.length > 0 && (isQuoted || writer[0] === blocks[0]);
  const hasHandle = (block: Block, at: number): boolean => at === 0 || HANDLE().test(block.text);
  return isPost ? { element, text, writer: writer.filter(hasHandle) } : undefined;
}
