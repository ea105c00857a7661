import { declaredBy } from '../recognize/head/declared.ts';
import { findOverlays } from '../recognize/overlay.ts';
import { pathOf } from '../shared/address/compare.ts';
import { holds } from '../snapshot/spans.ts';
import { type Block, type ElementNode, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';
import { identify } from './identify.ts';
import type { CurrentPage } from './identity.ts';

/** An article's path has a number, a slug or several segments. An app's path, such as `/mail`, has none. */
const ARTICLE_PATH = /\/\/[^/]*\/.*[-\d_%/]/;
const BOILERPLATE_TAG = /^(?:nav|aside|footer|button|a)$/;
const BOILERPLATE_ROLE = /^(?:navigation|complementary|contentinfo|banner|button|link|listbox|menu|tablist|tree)$/;

/** Identifies a page without scoring it, for the marker's script, which has no model. */
export const identifyRoughly = oncePerSnapshot((snapshot): CurrentPage => {
  const page = identify(snapshot, roughBody(snapshot));
  const { metas, linked } = declaredBy(snapshot);
  // An app with one address has no use for telling search engines that it is an article.
  const isDeclared = linked.headline !== '' || metas.each(['og:type']).includes('article');
  const hasOwnAddress = page.identity.parameters.length > 0 || ARTICLE_PATH.test(pathOf(snapshot.url)) || isDeclared;
  return { ...page, hasOwnAddress };
});

/** Returns the blocks of the only article, or else of the main part, without navigation, links and dialogs. */
function roughBody(snapshot: Snapshot): Block[] {
  const { elements, blocks, root } = snapshot;
  const isBoilerplate: boolean[] = [];
  for (const { tag, attributes, parent } of elements) {
    // An `a` with no address is an anchor, which old pages often leave unclosed.
    const byTag = BOILERPLATE_TAG.test(tag) && (tag !== 'a' || attributes.href !== undefined);
    isBoilerplate.push(
      byTag || BOILERPLATE_ROLE.test(attributes.role ?? '') || Boolean(parent && isBoilerplate[parent.index]),
    );
  }
  const only = (name: string): ElementNode | undefined => {
    const found = elements.filter(
      ({ tag, attributes, index }) => (tag === name || attributes.role === name) && !isBoilerplate[index],
    );
    return found.length === 1 ? found[0] : undefined;
  };
  const { setAside, hasOpenPost } = findOverlays(snapshot);
  const region = hasOpenPost ? root : (only('article') ?? only('main') ?? root);
  const isContent = ({ texts, element }: Block): boolean =>
    texts.length > 0
      ? texts.some(({ text, parent }) => text.trim() && !isBoilerplate[parent.index])
      : !isBoilerplate[element.index];
  return blocks.filter((block) => holds(region, block) && !setAside[block.index] && isContent(block));
}
