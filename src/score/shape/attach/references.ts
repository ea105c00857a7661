import { SOURCES_LABEL } from '../../../lexicon/footnotes.ts';
import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { findFootnotes } from '../../../recognize/footnote.ts';
import { blocksOf } from '../../../snapshot/spans.ts';
import { CLOSING_CUE } from '../../facts/cues.ts';
import { rolesBelow, sharedRegion } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Attachment, raise } from '../evidence.ts';

const SOURCE_TAG = /^(?:footer|cite|small|figcaption)$/;
const FOOTER_ROLE = roleBits('footer');
const TEXT_ROLES = roleBits('article', 'main', 'post', 'notes');
/** A heading such as "Works cited" is shorter than this, so most passages need no test of their words. */
const MAX_LABEL_LENGTH = 24;

/** A footnote stays as long as a passage that cites it does. */
export function attachFootnotes(start: Estimate): Attachment[] {
  const { snapshot, page } = start.context;
  let roles: Map<number, number> | undefined;
  return findFootnotes(snapshot).flatMap((note): Attachment[] => {
    const indexes = note.content.flatMap(blocksOf);
    roles ??= new Map(page.passages.map(({ block, region }) => [block.index, region.inheritedRoles]));
    const around = roles.get(indexes[0] ?? 0) ?? 0;
    // Small print in the site's footer is not part of the text, even where the text points at it.
    if (around & FOOTER_ROLE && !(around & TEXT_ROLES)) return [];
    const blocks = start.blocksAt(indexes).filter(Boolean);
    const citing = note.references.map(({ firstBlock }) => firstBlock);
    return [(estimate) => raise(blocks, estimate.highestOf(citing), 'is a footnote of kept text')];
  });
}

/** A quotation's source looks like a footer or a byline, but stays as long as the quotation does. */
export function attachQuotationSources(start: Estimate): Attachment[] {
  return start.context.page.passages.flatMap(({ block }): Attachment[] => {
    const { tag, parent } = block.element;
    if (parent?.tag !== 'blockquote' || !SOURCE_TAG.test(tag)) return [];
    return [(estimate) => raise([block], estimate.highestOf([block.index - 1]), 'is the source of a kept quotation')];
  });
}

/** A list of sources stays with the text that it follows, although it is all links. */
export function attachSources({ context: { page } }: Estimate): Attachment[] {
  const { passages } = page;
  return passages.flatMap((label): Attachment[] => {
    if (label.text.length > MAX_LABEL_LENGTH || label.linkShare > 0 || !SOURCES_LABEL.test(label.block.text)) return [];
    const [before, first] = [passages[label.index - 1], passages[label.index + 1]];
    if (!before || !first) return [];
    const text = sharedRegion(label.region, before.region);
    if (label.region.depth - text.depth > 2 || rolesBelow(text, first.region) & BOILERPLATE_ROLES) return [];
    const blocks = [label.block];
    for (const { block, headingLevel, region, cues } of passages.slice(first.index, first.region.parent?.end)) {
      if (headingLevel || region.sameTags !== first.region.sameTags || cues & CLOSING_CUE) break;
      blocks.push(block);
    }
    return [(estimate) => raise(blocks, estimate.keeps(before) ? estimate.of(before) : 0, 'is a source of kept text')];
  });
}
