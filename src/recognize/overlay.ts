// An overlay is either a post that the reader has opened, or a dialog that asks for consent or a subscription.
import { CONSENT_DIALOG_NAME, CONSENT_DIALOG_TEXT } from '../lexicon/boilerplate.ts';
import { holds } from '../snapshot/spans.ts';
import { holdsTag } from '../snapshot/tree.ts';
import { type ElementNode, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';
import { declaredBy } from './head/declared.ts';
import { comparisonKey } from './head/text.ts';
import { findHeadline } from './headline.ts';

/** A consent dialog states its purpose within this many blocks. */
const OPENING_BLOCKS = 3;
const MIN_TITLE_LENGTH = 4;
const MIN_POST_LENGTH = 20;
/** No item of a feed has this much text in its own paragraphs. */
const MIN_ARTICLE_LENGTH = 400;

interface Overlays {
  /** Whether a post is open over the rest of the page. */
  hasOpenPost: boolean;
  /** A flag for each block, which is 1 if the block is behind that post or in a consent dialog. */
  setAside: Uint8Array;
}

export const findOverlays = oncePerSnapshot((snapshot): Overlays => {
  const setAside = new Uint8Array(snapshot.blocks.length);
  const isWholePage = (element: ElementNode): boolean => element.endBlock - element.firstBlock === setAside.length;
  const overlays = snapshot.elements.filter(
    (element) => (element.layer || isDialog(element)) && element.textLength > 0 && !isWholePage(element),
  );
  const consentDialogs = overlays.filter((overlay) => isConsentDialog(overlay, snapshot));
  const post = overlays.findLast((overlay) => !consentDialogs.includes(overlay) && isOpenPost(overlay, snapshot));
  if (post) setAside.fill(1).fill(0, post.firstBlock, post.endBlock);
  for (const { firstBlock, endBlock } of consentDialogs) setAside.fill(1, firstBlock, endBlock);
  return { hasOpenPost: post !== undefined, setAside: setAside.includes(0) ? setAside : setAside.fill(0) };
});

function isDialog({ tag, attributes }: ElementNode): boolean {
  return tag === 'dialog' || /^(?:alert)?dialog$/.test(attributes.role ?? '') || attributes['aria-modal'] === 'true';
}

function isConsentDialog(overlay: ElementNode, snapshot: Snapshot): boolean {
  // An app may fix its whole layout to the window, and a page is often fixed in place while a dialog is open.
  if (holdsTag(overlay, /^(?:main|article)$/, snapshot) || hasTitle(overlay, snapshot)) return false;
  const { id = '', class: classes = '', 'aria-label': label = '' } = overlay.attributes;
  if (!isDialog(overlay) && holdsTag(overlay, /^h1$/, snapshot)) return false;
  if (CONSENT_DIALOG_NAME.test(`${id} ${classes} ${label}`)) return true;
  const opening = snapshot.blocks.slice(overlay.firstBlock, overlay.endBlock).slice(0, OPENING_BLOCKS);
  return isDialog(overlay) && opening.some(({ text }) => CONSENT_DIALOG_TEXT.test(text));
}

function isOpenPost(overlay: ElementNode, snapshot: Snapshot): boolean {
  if ((overlay.layer !== 'covering' && !isDialog(overlay)) || overlay.textLength < MIN_POST_LENGTH) return false;
  const isPost = hasTitle(overlay, snapshot) || holdsTag(overlay, /^(?:article|time)$/, snapshot);
  return isPost && !hasArticleOutside(overlay, snapshot);
}

/** Whether a line of the overlay starts with the page's title, which may be the opening of a long post. */
function hasTitle(overlay: ElementNode, snapshot: Snapshot): boolean {
  const titles = [findHeadline(snapshot).text, ...declaredBy(snapshot).titles];
  const keys = titles.map(comparisonKey).filter((key) => key.length >= MIN_TITLE_LENGTH);
  const lines = snapshot.blocks.slice(overlay.firstBlock, overlay.endBlock);
  return lines.some(({ text }) => keys.some((key) => comparisonKey(text.slice(0, 300)).startsWith(key)));
}

/** A gallery or a share sheet repeats the title of the article under it. */
function hasArticleOutside(overlay: ElementNode, snapshot: Snapshot): boolean {
  const headline = findHeadline(snapshot).block;
  if (headline?.element.tag === 'h1' && !holds(overlay, headline) && hasTitle(overlay, snapshot)) return true;
  const lengths = new Map<ElementNode, number>();
  for (const block of snapshot.blocks) {
    if (holds(overlay, block) || block.text.length < MIN_POST_LENGTH || block.element.tag === 'li') continue;
    let wrapper = block.element;
    while (wrapper.parent && wrapper.endBlock - wrapper.firstBlock < 2) wrapper = wrapper.parent;
    lengths.set(wrapper, (lengths.get(wrapper) ?? 0) + block.text.length);
  }
  // In a feed of long posts, none stands out.
  const [longest = 0, second = 0, third = 0] = [...lengths.values()].sort((one, other) => other - one);
  return longest >= MIN_ARTICLE_LENGTH && longest + second > 3 * third;
}
