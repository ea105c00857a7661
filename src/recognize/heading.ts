import { HEADING_NAME } from '../lexicon/structures.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import type { Block, ElementNode, Snapshot } from '../snapshot/types.ts';
import { bodyFontOf } from './body-font.ts';

export { isPermalink } from './permalink.ts';

const DEFAULT_LEVEL = 2;
const GENERIC_TAG = /^(?:div|p|section)$|-/;
const SENTENCE_END = /[.,;!。，；！”"」]$/;
const MAX_UNTAGGED_LENGTH = 100;
/** The least font size, relative to the body text, of a bold heading, a plain heading and a major heading. */
const SCALE = { bold: 1.12, plain: 1.4, major: 1.35 };

export function isMarkedHeading({ tag, attributes }: ElementNode): boolean {
  return HEADING_TAGS.has(tag) || attributes.role === 'heading';
}

/** An element's heading level from 1 to 6, or 0 if it is not a heading. */
export function headingLevelOf(element: ElementNode, snapshot: Snapshot): number {
  const { tag, attributes } = element;
  if (HEADING_TAGS.has(tag)) return Number(tag[1]);
  if (attributes.role === 'heading')
    return /^[1-6]$/.test(attributes['aria-level'] ?? '') ? Number(attributes['aria-level']) : DEFAULT_LEVEL;

  const block = snapshot.blocks[element.firstBlock];
  if (element.endBlock - element.firstBlock !== 1 || !block?.text || block.text.length > MAX_UNTAGGED_LENGTH) return 0;
  if (!GENERIC_TAG.test(tag) || !GENERIC_TAG.test(block.element.tag) || block.element.attributes.role === 'heading')
    return 0;
  if (SENTENCE_END.test(block.text)) return 0;
  const named = HEADING_NAME.exec(`${tag} ${attributes.class ?? ''}`)?.[1];
  if (named) return Number(named);
  return block.element === element ? levelByFont(block, snapshot) : 0;
}

/** A short line in large type is a heading if smaller text follows it. */
function levelByFont(block: Block, snapshot: Snapshot): number {
  const texts = block.texts.filter(({ text }) => text.trim());
  const scale = Math.min(...texts.map(({ font }) => font.size)) / bodyFontOf(snapshot).size;
  if (!(scale >= SCALE.bold && Number.isFinite(scale)) || !/[^\d\s!-@]{2}/.test(block.text)) return 0;
  const isBold = texts.every(
    ({ font, parent }) =>
      font.bold || [parent, parent.parent].some((near) => near?.tag === 'b' || near?.tag === 'strong'),
  );
  const next = snapshot.blocks[block.index + 1];
  const headsText = next !== undefined && (next.texts[0]?.font.size ?? 0) < (texts[0]?.font.size ?? 0);
  if (!headsText || scale < (isBold ? SCALE.bold : SCALE.plain)) return 0;
  return scale >= SCALE.major ? DEFAULT_LEVEL : DEFAULT_LEVEL + 1;
}
