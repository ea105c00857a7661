import { BY_IN_LINE } from '../../lexicon/authors.ts';
import { SENTENCE_END, weightedLength } from '../../lexicon/characters.ts';
import {
  ABOUT_PUBLICATION,
  AFTER_PUBLISHED,
  BEFORE_DATE_IN_SENTENCE,
  OTHER_DATE,
  PUBLICATION_LABEL,
  UPDATED,
} from '../../lexicon/dates.ts';
import { INFOBOX_NAME } from '../../lexicon/roles.ts';
import { textOf } from '../../snapshot/text.ts';
import { upFrom } from '../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot } from '../../snapshot/types.ts';
import { findDate, readTimestamp } from '../date.ts';
import { type BylineCandidate, candidateOf, isElsewhere } from './lines.ts';

/** With this much other text, a sentence around a `time` is more than its label. */
const MIN_STORY_LENGTH = 20;

interface BylineDate {
  stamp: string;
  isUpdate: boolean;
}

/** The date of publication that the page's visible text gives, or else the date of its update. */
export function bylineDate(snapshot: Snapshot, title: Block | undefined, lines: Block[]): BylineDate | undefined {
  let updated: BylineDate | undefined;
  for (const block of lines) {
    const date = dateIn(candidateOf(block, title, snapshot));
    if (!date || isElsewhere(block, title, snapshot) || isInFactTable(block, snapshot)) continue;
    if (!date.isUpdate) return date;
    updated ??= date;
  }
  return updated;
}

export function dateIn({ block, text: own, previous, elements }: BylineCandidate): BylineDate | undefined {
  const label = previous.length < 20 && !/\d/.test(previous) ? previous : '';
  const text = `${label} ${own}`;
  const found = findDate(text) ?? findDate(block.text);
  const time = elements.find(({ tag, attributes }) => attributes.datetime || (tag === 'abbr' && attributes.title));
  const declared = time ? readTimestamp(time.attributes.datetime ?? time.attributes.title) : '';
  // A date inside a sentence is part of the story.
  const isInStory = declared ? isAmidWords(block, time as ElementNode) : isSentence(block);
  if (!(declared || found) || isInStory || OTHER_DATE.test(text)) return undefined;
  const stamp = found && !declared.startsWith(found.day) ? found.day : declared;
  if (!UPDATED.test(text.slice(0, found?.at))) return { stamp, isUpdate: false };
  const original = findDate(AFTER_PUBLISHED.exec(text.slice(found?.at))?.[1] ?? '');
  return { stamp: original?.day ?? stamp, isUpdate: !original };
}

/** A date in a table of facts is about the subject, unless its label says that it is the page's. */
function isInFactTable({ element }: Block, { blocks }: Snapshot): boolean {
  const isInInfobox = upFrom(element).some(({ attributes }) => INFOBOX_NAME.test(attributes.class ?? ''));
  const cell = upFrom(element, 3).find(({ tag }) => tag === 'td' || tag === 'dd');
  const label = cell && blocks[cell.firstBlock - 1];
  const isLabelled = label?.element.tag === 'th' || label?.element.tag === 'dt';
  return isInInfobox || (isLabelled && !PUBLICATION_LABEL.test(label.text) && !UPDATED.test(label.text));
}

/** A byline may be a sentence too, but then it says that it is about the page. */
function isAmidWords({ text }: Block, time: ElementNode): boolean {
  const hasOtherWords = weightedLength(text) - weightedLength(textOf(time)) > MIN_STORY_LENGTH;
  return hasOtherWords && SENTENCE_END.test(text) && !ABOUT_PUBLICATION.test(text) && !BY_IN_LINE.test(text);
}

function isSentence({ text }: Block): boolean {
  if (/，.*[，。]|。$/.test(text) || (text.length > 60 && /\w\w[.!?]["”]?$/.test(text))) return true;
  if (ABOUT_PUBLICATION.test(text) || BY_IN_LINE.test(text)) return false;
  const before = text.slice(0, findDate(text)?.at ?? 0);
  return BEFORE_DATE_IN_SENTENCE.test(before) || (SENTENCE_END.test(text) && / [a-z]{2,} [a-z]{2,} $/.test(before));
}
