// What lies over the page is either what the reader came for, or a plea that stands in the way.
import { CONSENT_DIALOG_NAME, CONSENT_DIALOG_TEXT } from '../lexicon/boilerplate.ts';
import { oncePerSnapshot } from '../snapshot/memo.ts';
import { holds } from '../snapshot/spans.ts';
import type { Block, ElementNode, Snapshot } from '../snapshot/types.ts';
import { declaredBy } from './head/declared.ts';
import { keyOf } from './head/text.ts';
import { findHeadline } from './headline.ts';

/** A plea says what it is within its first few lines. */
const OPENING_BLOCKS = 3;
const SHORTEST_TITLE = 4;
const LEAST_POST = 20;
/** No item of a feed has this much text in its own paragraphs. */
const LEAST_ARTICLE = 400;

interface Layers {
  /** Whether a post is open over the rest of the page. */
  hasOpenPost: boolean;
  /** For each block, 1 where it is behind that post, or in a dialog that asks for consent or a subscription. */
  setAside: Uint8Array;
}

export const findLayers = oncePerSnapshot((snapshot): Layers => {
  const setAside = new Uint8Array(snapshot.blocks.length);
  const layers = snapshot.elements.filter(
    (element) => (element.layer || isDialog(element)) && element.textLength > 0 && !holdsAll(element, snapshot),
  );
  const pleas = layers.filter((layer) => isPlea(layer, snapshot));
  const post = layers.findLast((layer) => !pleas.includes(layer) && isOpenPost(layer, snapshot));
  if (post) setAside.fill(1).fill(0, post.firstBlock, post.endBlock);
  for (const { firstBlock, endBlock } of pleas) setAside.fill(1, firstBlock, endBlock);
  return { hasOpenPost: post !== undefined, setAside: setAside.includes(0) ? setAside : setAside.fill(0) };
});

function isDialog({ tag, attributes }: ElementNode): boolean {
  return tag === 'dialog' || /^(?:alert)?dialog$/.test(attributes.role ?? '') || attributes['aria-modal'] === 'true';
}

function holdsAll({ firstBlock, endBlock }: ElementNode, { blocks }: Snapshot): boolean {
  return endBlock - firstBlock === blocks.length;
}

function isPlea(layer: ElementNode, snapshot: Snapshot): boolean {
  // An app may fix its whole frame to the window, and a page is often fixed in place while a dialog is open.
  if (holdsTag(layer, /^(?:main|article)$/, snapshot) || hasTitle(layer, snapshot)) return false;
  const { id = '', class: classes = '', 'aria-label': label = '' } = layer.attributes;
  if (!isDialog(layer) && holdsTag(layer, /^h1$/, snapshot)) return false;
  if (CONSENT_DIALOG_NAME.test(`${id} ${classes} ${label}`)) return true;
  const opening = blocksIn(layer, snapshot).slice(0, OPENING_BLOCKS);
  return isDialog(layer) && opening.some(({ text }) => CONSENT_DIALOG_TEXT.test(text));
}

function isOpenPost(layer: ElementNode, snapshot: Snapshot): boolean {
  if ((layer.layer !== 'covering' && !isDialog(layer)) || layer.textLength < LEAST_POST) return false;
  const isPost = hasTitle(layer, snapshot) || holdsTag(layer, /^(?:article|time)$/, snapshot);
  return isPost && !hasArticleOutside(layer, snapshot);
}

/** Whether a line of it is the page's title, or as much of a long post as a title takes. */
function hasTitle(layer: ElementNode, snapshot: Snapshot): boolean {
  const title = keyOf(findHeadline(snapshot).text);
  const titles = [title, ...declaredBy(snapshot).titles.map(keyOf)].filter((key) => key.length >= SHORTEST_TITLE);
  return blocksIn(layer, snapshot).some(({ text }) => titles.some((key) => keyOf(text.slice(0, 300)).startsWith(key)));
}

/** A gallery or a share sheet repeats the title of the article under it. */
function hasArticleOutside(layer: ElementNode, snapshot: Snapshot): boolean {
  const headline = findHeadline(snapshot).block;
  if (headline?.element.tag === 'h1' && !holds(layer, headline) && hasTitle(layer, snapshot)) return true;
  const lengths = new Map<ElementNode, number>();
  for (const block of snapshot.blocks) {
    if (holds(layer, block) || block.text.length < LEAST_POST || block.element.tag === 'li') continue;
    let box = block.element;
    while (box.parent && box.endBlock - box.firstBlock < 2) box = box.parent;
    lengths.set(box, (lengths.get(box) ?? 0) + block.text.length);
  }
  // In a feed of long posts, none stands out.
  const [longest = 0, second = 0, third = 0] = [...lengths.values()].sort((one, other) => other - one);
  return longest >= LEAST_ARTICLE && longest + second > 3 * third;
}

function holdsTag({ index, end }: ElementNode, tags: RegExp, { elements }: Snapshot): boolean {
  return elements.slice(index, end).some(({ tag }) => tags.test(tag));
}

function blocksIn({ firstBlock, endBlock }: ElementNode, { blocks }: Snapshot): Block[] {
  return blocks.slice(firstBlock, endBlock);
}
