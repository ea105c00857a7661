// Joins cues into paragraphs. Lengths are weighted, so that one limit serves every script.

import { ONE_CHARACTER_WORDS, SENTENCE_END, weightedLength } from '../../lexicon/characters.ts';
import { unicodePattern } from '../../lexicon/pattern.ts';
import { ABBREVIATION } from '../../lexicon/transcripts.ts';
import type { Chapter, Cue } from '../cue.ts';
import { withoutRolling } from './rolling.ts';
import { withSpeakers } from './speakers.ts';

/** A paragraph ends at the first good place past `enough`, and anywhere past `most`. */
const LENGTH = { enough: 400, mostUnpunctuated: 600, most: 1200 };
/** In seconds: the pause that ends a paragraph of enough length, any after a sentence, and any at all. */
const PAUSE = { breath: 0.4, afterSentence: 2, anywhere: 6 };
/** A row with no end lasts as long as the others do, up to this many seconds, or as its letters take in slow speech. */
const MAX_ROW_SECONDS = 10;
const SLOW_SPEECH = 10;
/** Text has punctuation if a sentence ends at least once in this many letters. */
const MAX_SENTENCE_LENGTH = 500;
/** A chapter's time is rounded, so its first cue may start this many seconds before it. */
const CHAPTER_LEEWAY = 0.9;

const UNSPACED = `[${ONE_CHARACTER_WORDS}\\p{sc=Thai}\\u3000-\\u303f\\uff00-\\uffef]`;
const ENDS_UNSPACED = unicodePattern`${UNSPACED}["”’…]*$`;
const STARTS_UNSPACED = unicodePattern`^["“‘]*${UNSPACED}`;
const AFTER_SENTENCE = unicodePattern`(?<=[.!?]["”’)]?)\s+(?=\P{Ll})|(?<=[。！？][”’」』）]?)(?![”’」』）。！？]|$)`;

/** Returns the paragraphs in order, each after the chapters that start with it. A paragraph names only a new speaker. */
export function paragraphsOf(source: readonly Cue[], chapters: readonly Chapter[] = []): (Cue | Chapter)[] {
  const cues = withSpeakers(withoutRolling(source));
  const all = cues.map(({ text }) => text).join(' ');
  const isPunctuated = (all.match(/[.!?](?!\w)|[。！？]/g)?.length ?? 0) * MAX_SENTENCE_LENGTH >= weightedLength(all);
  const steps = cues.slice(1).map(({ start }, at) => start - (cues[at] as Cue).start);
  const usualStep = Math.min(MAX_ROW_SECONDS, steps.sort((one, other) => one - other)[steps.length >> 1] ?? 0);
  const waiting = chapters.toSorted((one, other) => one.start - other.start).reverse();
  const parts: (Cue | Chapter)[] = [];
  let paragraph: Cue | undefined;
  let speaker: string | undefined;
  let spokenUntil = 0;

  for (const cue of cues) {
    while ((waiting.at(-1)?.start ?? Infinity) <= cue.start + CHAPTER_LEEWAY) {
      parts.push(waiting.pop() as Chapter);
      paragraph = undefined;
    }
    const isNewSpeaker = cue.speaker !== undefined && (cue.speaker !== speaker || !paragraph);
    if (isNewSpeaker || cue.startsParagraph) paragraph = undefined;
    // After an unnamed turn, the next name is news even if it was also the last one.
    if (cue.speaker || cue.startsParagraph) speaker = cue.speaker;
    const text = cue.text.split('\n').reduce((lines, line) => joined(lines, line, isPunctuated), '');
    // Captions that ignore sentences would otherwise never end a paragraph at the end of one.
    const pieces = cue.startsParagraph || SENTENCE_END.test(text) ? [text] : text.split(AFTER_SENTENCE());
    for (const [at, piece] of pieces.entries()) {
      if (!paragraph || isOver(paragraph.text, at === 0 ? cue.start - spokenUntil : 0, isPunctuated)) {
        paragraph = { start: cue.start, text: '', speaker: isNewSpeaker && at === 0 ? speaker : undefined };
        parts.push(paragraph);
      }
      const from = paragraph.text.length;
      paragraph.text = joined(paragraph.text, piece, isPunctuated);
      if (cue.blocks) paragraph.blocks = [...new Set([...(paragraph.blocks ?? []), ...cue.blocks])];
      if (cue.links) paragraph.links = [...(paragraph.links ?? []), ...cue.links.map((link) => ({ ...link, from }))];
    }
    spokenUntil = cue.end ?? cue.start + Math.max(usualStep, weightedLength(text) / SLOW_SPEECH);
  }
  // A heading of the page's is text, even with nothing under it.
  return [
    ...parts.filter((part) => 'title' in part || part.text || part.speaker),
    ...waiting.filter(({ blocks }) => blocks).reverse(),
  ];
}

function isOver(text: string, pause: number, isPunctuated: boolean): boolean {
  const length = weightedLength(text);
  if (length === 0) return false;
  if (!isPunctuated)
    return length >= LENGTH.mostUnpunctuated || pause >= (length >= LENGTH.enough ? PAUSE.breath : PAUSE.afterSentence);
  const ending = text.slice(-8);
  if (!SENTENCE_END.test(ending) || ABBREVIATION().test(ending))
    return length >= LENGTH.most || pause >= PAUSE.anywhere;
  return length >= LENGTH.enough || pause >= PAUSE.afterSentence;
}

/** Chinese needs no space between its cues, unless a space is all that parts its clauses. */
function joined(text: string, more: string, isPunctuated: boolean): string {
  if (!text || !more) return text + more;
  const ending = text.slice(-4);
  const isTight =
    /[\u3001-\u303f，！？：；）]$/.test(ending) ||
    (isPunctuated && ENDS_UNSPACED().test(ending) && STARTS_UNSPACED().test(more));
  return isTight ? text + more : `${text} ${more}`;
}
