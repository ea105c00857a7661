import { DATELINE } from '../../lexicon/authors.ts';
import { PROSE_PUNCTUATION } from '../../lexicon/characters.ts';
import { findDate } from '../../recognize/date.ts';
import { findOverlays } from '../../recognize/overlay.ts';
import type { Block, ElementNode, Snapshot, TextNode } from '../../snapshot/types.ts';
import { cuesOf } from './cues.ts';
import type { Region } from './regions.ts';
import { readText, type TextFacts } from './words.ts';

/** A block that has text and is not set aside with a dialog, and what is known of it. The model sees only these. */
export interface Passage {
  block: Block;
  index: number;
  text: TextFacts;
  /** The smallest region around the passage, which holds no other passage. */
  region: Region;
  column: Column | undefined;
  /** 1 to 6, or 0 for a passage that is no heading. */
  headingLevel: number;
  /** The nearest heading before the passage. */
  heading: Passage | undefined;
  /** The shares of its text in links, in links within the page, in italics and in buttons. */
  linkShare: number;
  anchorShare: number;
  italicShare: number;
  buttonShare: number;
  /** The length of its running text: none for labels and links. */
  prose: number;
  cues: number;
  /** The number of earlier passages, and of all passages, that have the same text. */
  earlierCopies: number;
  copies: { count: number };
}

/** A box that paragraphs, headings and lists were poured into, as a theme does with an author's text. */
export interface Column {
  element: ElementNode;
  /** The passages that stand in it with no other box around them, save for sections and wrappers. */
  passages: Passage[];
  /** The length of their text outside links. */
  length: number;
}

const HEADING_LEVELS = ['', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
/** Labels, names and menu entries are shorter than this, and most sentences are longer. */
const MIN_PROSE_LENGTH = 40;

export function readPassages(snapshot: Snapshot, root: Region): Passage[] {
  const { setAside } = findOverlays(snapshot);
  const copiesByText = new Map<string, { count: number; text: TextFacts; cues: number }>();
  const passages: Passage[] = [];
  let heading: Passage | undefined;
  for (const block of snapshot.blocks) {
    if (!block.text || setAside[block.index]) continue;
    const copies = copiesByText.get(block.text) ?? { count: 0, text: readText(block.text), cues: cuesOf(block.text) };
    if (copies.count === 0) copiesByText.set(block.text, copies);
    const { text, cues } = copies;
    const { link, anchor, italic, button, all } = styledLengths(block);
    const isProse = text.length >= MIN_PROSE_LENGTH && PROSE_PUNCTUATION.test(block.text);
    const passage: Passage = {
      block,
      index: passages.length,
      text,
      region: root,
      column: undefined,
      headingLevel: Math.max(0, HEADING_LEVELS.indexOf(block.element.tag)),
      heading,
      linkShare: link / all,
      anchorShare: anchor / all,
      italicShare: italic / all,
      buttonShare: button / all,
      prose: isProse ? Math.round(text.length * (1 - link / all)) : 0,
      cues,
      earlierCopies: copies.count++,
      copies,
    };
    if (passage.headingLevel) heading = passage;
    passages.push(passage);
  }
  return passages;
}

/** A link or button may wrap whole blocks, such as a card's heading and summary, but seldom from further up. */
const WRAPPING_LEVELS = 4;

function styledLengths({ texts, element }: Block): Record<'link' | 'anchor' | 'italic' | 'button' | 'all', number> {
  const lengths = { link: 0, anchor: 0, italic: 0, button: 0, all: 0 };
  const top = element.depth - WRAPPING_LEVELS;
  for (let at = 0; at < texts.length; at++) {
    const { text, parent } = texts[at] as TextNode;
    if (text === ' ') continue;
    lengths.all += text.length;
    for (let around: ElementNode | undefined = parent; around && around.depth >= top; around = around.parent) {
      const { tag } = around;
      if (tag === 'i' || tag === 'em') lengths.italic += text.length;
      else if (tag === 'button' || tag === 'label' || around.attributes.role === 'button')
        lengths.button += text.length;
      const href = tag === 'a' ? around.attributes.href : undefined;
      // A heading's link to itself leads nowhere else.
      if (href === undefined || (href.startsWith('#') && HEADING_LEVELS.includes(element.tag))) continue;
      lengths.link += text.length;
      if (href.startsWith('#')) lengths.anchor += text.length;
      break;
    }
  }
  return lengths;
}

/** A longer line with a year or a time in it is a sentence. */
const MAX_DATELINE_LENGTH = 100;
/** So is a line of this many words, few of them names, that has only a year. */
const MIN_SENTENCE_WORDS = 10;
const MAX_SENTENCE_CAPITALS = 0.075;

/** Whether a passage is a line that says who wrote the text, when, or where it is filed. */
export function isDateline({ text, block }: Passage): boolean {
  if (text.length >= MAX_DATELINE_LENGTH || !DATELINE.test(block.text)) return false;
  const isSentence = text.words.length >= MIN_SENTENCE_WORDS && text.capitalShare < MAX_SENTENCE_CAPITALS;
  return !isSentence || findDate(block.text) !== undefined || DATELINE.test(block.text.replace(/\d{4}/g, ''));
}

export function isIn({ first, end }: Region, { index }: Passage): boolean {
  return first <= index && index < end;
}

/** Leaves out each passage that repeats the text of an earlier one in the list. */
export function firstCopies(passages: Passage[]): Passage[] {
  return passages.filter(({ copies }, place) => passages.findIndex((other) => other.copies === copies) === place);
}

/** Whether most of a passage is a link to another page. */
export function leadsAway({ linkShare, anchorShare }: Passage): boolean {
  return linkShare - anchorShare > 0.5;
}
