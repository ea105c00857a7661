import { declaredBy } from '../recognize/head/declared.ts';
import { findLayers } from '../recognize/layer.ts';
import { pathOf } from '../shared/address/compare.ts';
import { oncePerSnapshot } from '../snapshot/memo.ts';
import { holds } from '../snapshot/spans.ts';
import type { Block, ElementNode, Snapshot } from '../snapshot/types.ts';
import { identify } from './identify.ts';
import type { CurrentPage } from './identity.ts';

/** A path with a number or a slug in it, or with several steps. An app has one such as `/mail`. */
const ARTICLE_PATH = /\/\/[^/]*\/.*[-\d_%/]/;
const SURROUNDING_TAG = /^(?:nav|aside|footer|button|a)$/;
const SURROUNDING_ROLE = /^(?:navigation|complementary|contentinfo|banner|button|link|listbox|menu|tablist|tree)$/;

/** Identifies a page without scoring it, for the marker's script, which has no model. */
export const identifyRoughly = oncePerSnapshot((snapshot): CurrentPage => {
  const page = identify(snapshot, roughBody(snapshot));
  const { metas, linked } = declaredBy(snapshot);
  // An app with one address has no use for telling search engines that it is an article.
  const isDeclared = linked.headline !== '' || metas.each(['og:type']).includes('article');
  const hasOwnAddress = page.identity.parameters.length > 0 || ARTICLE_PATH.test(pathOf(snapshot.url)) || isDeclared;
  return { ...page, hasOwnAddress };
});

/** The blocks of the only article, or else of the main part, less navigation, links and dialogs that are in the way. */
function roughBody(snapshot: Snapshot): Block[] {
  const { elements, blocks, root } = snapshot;
  const isSurrounding: boolean[] = [];
  for (const { tag, attributes, parent } of elements) {
    // A link with no address is a target, which old pages often leave open.
    const isNamedSo = SURROUNDING_TAG.test(tag) && (tag !== 'a' || attributes.href !== undefined);
    isSurrounding.push(
      isNamedSo || SURROUNDING_ROLE.test(attributes.role ?? '') || Boolean(parent && isSurrounding[parent.index]),
    );
  }
  const only = (name: string): ElementNode | undefined => {
    const found = elements.filter(
      ({ tag, attributes, index }) => (tag === name || attributes.role === name) && !isSurrounding[index],
    );
    return found.length === 1 ? found[0] : undefined;
  };
  const { setAside, hasOpenPost } = findLayers(snapshot);
  const region = hasOpenPost ? root : (only('article') ?? only('main') ?? root);
  const isOwn = ({ texts, element }: Block): boolean =>
    texts.length > 0
      ? texts.some(({ text, parent }) => text.trim() && !isSurrounding[parent.index])
      : !isSurrounding[element.index];
  return blocks.filter((block) => holds(region, block) && !setAside[block.index] && isOwn(block));
}
