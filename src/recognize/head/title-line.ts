// Finds a title by how it is set, for pages whose head names only the site.
import { PROSE_PUNCTUATION, weightedLength } from '../../lexicon/characters.ts';
import { TITLE_NAME } from '../../lexicon/titles.ts';
import { hasSameTagAndClass, isInside } from '../../snapshot/tree.ts';
import type { Block, Snapshot } from '../../snapshot/types.ts';
import { bodyFontOf } from '../body-font.ts';
import { MAX_HEADING_LENGTH } from './heading-text.ts';
import { isLinked, isSiteHeading } from './shown-site.ts';
import { comparisonKey } from './text.ts';

/** A line in type this many times the size of the text is set as a title. */
const MIN_TITLE_SCALE = 1.25;
/** The text starts with a paragraph of this length, at most this many blocks under its title. */
const MIN_PARAGRAPH_LENGTH = 100;
const MAX_HEADER_BLOCKS = 8;

export function isSetAsTitle(block: Block, snapshot: Snapshot): boolean {
  const { element, texts } = block;
  if (isSiteHeading(element, snapshot)) return false;
  const size = fontSizeOf(block);
  if (size > 0 && size >= MIN_TITLE_SCALE * (bodyFontOf(snapshot).size || Number.POSITIVE_INFINITY)) return true;
  return [element, texts[0]?.parent].some((near) => TITLE_NAME.test(near?.attributes.class ?? ''));
}

export function fontSizeOf({ texts }: Block): number {
  return texts.find(({ text }) => text.trim())?.font.size ?? 0;
}

/** Finds the largest line over the first paragraph that is set as a title. One of several alike heads a section or a list's entry. */
export function titleOverText(snapshot: Snapshot, siteKeys: string[]): Block | undefined {
  const { blocks } = snapshot;
  const start = blocks.findIndex(
    ({ text }) => weightedLength(text) >= MIN_PARAGRAPH_LENGTH && PROSE_PUNCTUATION.test(text),
  );
  const isTitle = (line: Block): boolean => {
    const { text, element } = line;
    if (!text || text.length > MAX_HEADING_LENGTH || isLinked(element) || siteKeys.includes(comparisonKey(text)))
      return false;
    const isSet =
      /^h\d$/.test(element.tag) && !TITLE_NAME.test(element.attributes.class ?? '')
        ? isInside(element, /^article$/)
        : isSetAsTitle(line, snapshot);
    return (
      isSet &&
      !blocks.some(
        (other) =>
          other !== line && hasSameTagAndClass(element, other.element) && fontSizeOf(other) === fontSizeOf(line),
      )
    );
  };
  const lines = blocks.slice(Math.max(0, start - MAX_HEADER_BLOCKS), Math.max(0, start)).filter(isTitle);
  return lines.sort((one, other) => fontSizeOf(other) - fontSizeOf(one))[0];
}
