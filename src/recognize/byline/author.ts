import {
  AUTHOR_ADDRESS,
  AUTHOR_NAME,
  BY_ALONE,
  BY_IN_CHINESE_LINE,
  BY_IN_LINE,
  FULL_NAME,
  NOT_AFTER_BY,
  TOPIC_NAME,
} from '../../lexicon/authors.ts';
import { SENTENCE_END } from '../../lexicon/characters.ts';
import { UPDATED } from '../../lexicon/dates.ts';
import { PORTRAIT_NAME } from '../../lexicon/pictures.ts';
import { holds } from '../../snapshot/spans.ts';
import { HEADING_TAGS } from '../../snapshot/tags.ts';
import { textOf } from '../../snapshot/text.ts';
import { hasSameTagAndClass, siblingIndexOf, upFrom } from '../../snapshot/tree.ts';
import { type Block, type ElementNode, isText, type Snapshot } from '../../snapshot/types.ts';
import { findDate } from '../date.ts';
import { type BylineCandidate, candidateOf, isElsewhere, isOtherCredit, MAX_LINE_LENGTH } from './lines.ts';
import { joinNames, leadingName, looksLikeName } from './names.ts';

/** The box of a portrait and a name also has a job, a date and a time to read. */
const MAX_CARD_BLOCKS = 5;

type NameReader = (line: BylineCandidate, snapshot: Snapshot) => string;

/** These readers need a word or a link that names the author, which is sure enough to contradict the page's head. */
export const EXPLICIT_READERS: NameReader[] = [linkedName, nameAfterBy];
const ALL_READERS: NameReader[] = [...EXPLICIT_READERS, nameByClass, portraitName];

/** The author that the page's visible text names. The cards of other posts name authors too, and do not count. */
export function bylineAuthor(
  snapshot: Snapshot,
  title: Block | undefined,
  lines: Block[],
  readers = ALL_READERS,
): string {
  for (const block of lines) {
    const line = candidateOf(block, title, snapshot);
    const name = nameInLine(line, snapshot, readers);
    if (name && !isOtherCredit(line) && !isElsewhere(block, title, snapshot)) return name;
  }
  return '';
}

export function nameInLine(line: BylineCandidate, snapshot: Snapshot, readers = ALL_READERS): string {
  return readers.reduce((found, read) => found || read(line, snapshot), '');
}

function linkedName({ elements }: BylineCandidate): string {
  const links = elements.filter(({ tag, attributes: { rel, href = '', itemprop }, firstBlock, endBlock }) => {
    const isLink = tag === 'a' && (rel === 'author' || AUTHOR_ADDRESS.test(href));
    return (isLink || itemprop === 'author') && endBlock - firstBlock === 1;
  });
  return joinNames(links.map((link) => leadingName(textOf(link))).filter(looksLikeName));
}

/** A name after "By", `作者：` or the like. */
function nameAfterBy({ block, text, previous, elements }: BylineCandidate, snapshot: Snapshot): string {
  const by = BY_IN_LINE.exec(text) ?? BY_IN_CHINESE_LINE.exec(text);
  if (!by) return BY_ALONE.test(previous) ? leadingName(text) : '';
  const rest = text.slice(by.index + by[0].length);
  if (NOT_AFTER_BY.test(rest) || headsSection(block, snapshot)) return '';
  // Chinese names have no spaces, and the next field follows after one.
  if (/^[\u4e00-\u9fff]/.test(rest)) return leadingName(rest.replace(/[\s)）].*/, ''));
  // A name in an element of its own ends with it, unless more names follow.
  const own = elements.map(textOf).find((inner) => inner.length > 2 && rest.startsWith(inner));
  const name = leadingName(own && !/^(?:,| and | & )/.test(rest.slice(own.length)) ? own : rest);
  return looksLikeName(name) ? name : '';
}

/** A byline may be set as a heading. One that follows text and has others of its rank around it heads a section. */
function headsSection({ element, index }: Block, { blocks }: Snapshot): boolean {
  if (!HEADING_TAGS.has(element.tag) || AUTHOR_NAME.test(element.attributes.class ?? '')) return false;
  const isSibling = (other: Block): boolean => other.index !== index && hasSameTagAndClass(element, other.element);
  const { firstBlock, endBlock } = upFrom(element, 2).at(-1) ?? element;
  const followsText =
    SENTENCE_END.test(blocks[index - 1]?.text ?? '') && !HEADING_TAGS.has(blocks[index - 1]?.element.tag ?? '');
  return followsText && blocks.slice(firstBlock, endBlock).some(isSibling);
}

function nameByClass({ block, elements }: BylineCandidate): string {
  const named = elements.find(({ attributes }) => AUTHOR_NAME.test(`${attributes.class} ${attributes.id}`));
  // A job may follow the name on a second line.
  const [first] = block.texts.filter((node) => node.text.trim());
  const isAboveJob = first && /^(?:b|strong|a)$/.test(first.parent.tag) && endsLine(first.parent);
  const text = named && (isAboveJob ? textOf(first.parent) : named.isBlock ? block.text : textOf(named));
  const name = text && !UPDATED.test(text.slice(0, 14)) ? leadingName(text) : '';
  return looksLikeName(name) ? name : '';
}

function endsLine(element: ElementNode): boolean {
  const next = element.parent?.children
    .slice(siblingIndexOf(element) + 1)
    .find((node) => !isText(node) || node.text.trim());
  return next?.tag === 'br';
}

/** A name that stands beside a portrait. The portrait has the same name, or else a date stands with the two. */
function portraitName({ block, text }: BylineCandidate, { blocks }: Snapshot): string {
  const [picture] = [...(blocks[block.index - 1]?.media ?? []), ...block.media].filter(({ tag }) => tag === 'img');
  if (!picture || !FULL_NAME().test(text) || !looksLikeName(text)) return '';
  const { alt, src, class: className } = picture.attributes;
  if (alt === text && PORTRAIT_NAME.test(`${className} ${src?.slice(0, 500)}`)) return text;
  const box = upFrom(picture).find((around) => holds(around, block)) as ElementNode;
  const isCard = box.endBlock - box.firstBlock <= MAX_CARD_BLOCKS && box.textLength < MAX_LINE_LENGTH;
  const isDated = blocks
    .slice(Math.max(0, block.index - 3), block.index + 4)
    .some((near) => near.text.length < MAX_LINE_LENGTH && findDate(near.text));
  const markup = upFrom(block.texts[0]?.parent ?? box, 3).map(
    ({ attributes }) => `${attributes.class} ${attributes.href}`,
  );
  return isCard && isDated && !TOPIC_NAME.test(markup.join()) ? text : '';
}
