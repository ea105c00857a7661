// Tells a transcript from a list of chapters, and both from the many other lists of rising times.
import { SENTENCE_END, weightedLength } from '../../lexicon/characters.ts';
import {
  CHAPTERS_LABEL,
  CHAPTERS_NAME,
  CHAT_LABEL,
  CHAT_NAME,
  NOT_SPEECH_LABEL,
  NOT_SPEECH_NAME,
  TRANSCRIPT_LABEL,
  TRANSCRIPT_NAME,
} from '../../lexicon/transcripts.ts';
import { upFrom } from '../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import { lengthOf } from './cues.ts';
import { isHeading, type Line, linesOf, type Time } from './lines.ts';
import type { TimedList } from './lists.ts';

type Kind = 'transcript' | 'chapters' | 'chat' | 'other';

/** A recording's first words and first chapter come within this many seconds. A time of day or of a race does not. */
const MAX_FIRST_START = 120;
/** Speech has at least this many letters a second, and nobody says more than `most`. */
const RATE = {
  speech: 3,
  /** Whole sentences may have long gaps between them. */
  sparse: 1.5,
  /** Less text than this under timed headings is a summary. */
  underHeadings: 7,
  most: 80,
};
const MIN_UNNAMED_ROWS = 4;
const MAX_CHAPTER_LENGTH = 120;
/** A list's label is among this many short lines before it, such as those of a search field and a menu of languages. */
const MAX_LABEL_LINES = 5;
const MAX_LABEL_LENGTH = 60;
/** A longer line that has the word of a label is a sentence. */
const MAX_WORDED_LABEL_LENGTH = 20;
const MAX_NAMED_LEVELS = 4;
/** A declared length is rounded, and a player may cut the recording's end. */
const LENGTH_LEEWAY = 1.1;

/** `duration` is that of the page's recording, if it is known. */
export function kindOfList(list: TimedList, snapshot: Snapshot, duration = Infinity): Kind {
  const { cues, times, undrawn } = list;
  const [first, last] = [cues[0]?.start ?? 0, cues.at(-1)?.start ?? 0];
  const length = lengthOf(cues);
  const isDated = times.some(({ element }) => /^\d{4}-/.test(element.attributes.datetime ?? ''));
  const named = namedKind(list, snapshot);
  if (named === 'chat') return named;
  if (named === 'other' || isDated || last <= first || !cues.some(({ text }) => /\p{L}/u.test(text))) return 'other';
  if (named === 'transcript') return named;
  if (last > duration * LENGTH_LEEWAY || (first > MAX_FIRST_START && !undrawn && !named)) return 'other';

  if (!named && isSpeech(list) && cues.length >= MIN_UNNAMED_ROWS) return 'transcript';
  return length <= MAX_CHAPTER_LENGTH * cues.length && times[0]?.isShown && !undrawn ? 'chapters' : 'other';
}

/** Whether the rows have about as much text as can be said between their times. */
export function isSpeech({ cues, headings }: TimedList): boolean {
  const rate = lengthOf(cues.slice(0, -1)) / ((cues.at(-1)?.start ?? 0) - (cues[0]?.start ?? 0));
  if (headings.length >= cues.length / 4 && rate < RATE.underHeadings) return false;
  const sentences = cues.filter(({ text, speaker }) => speaker || SENTENCE_END.test(text));
  return rate >= (sentences.length >= cues.length / 2 ? RATE.sparse : RATE.speech) && rate <= RATE.most;
}

/** Returns the short lines just before a list, nearest first, up to the first heading. */
function labelsOf({ lines }: TimedList, snapshot: Snapshot): Line[] {
  const page = linesOf(snapshot);
  const start = page.indexOf(lines[0] as Line);
  const labels: Line[] = [];
  for (const line of page.slice(Math.max(0, start - MAX_LABEL_LINES), start).reverse()) {
    if (line.time) break;
    if (line.text.length <= MAX_LABEL_LENGTH) labels.push(line);
    if (isHeading(line)) break;
  }
  return labels;
}

/** The names in the markup come first, since a row of tabs has the labels of several lists. */
function namedKind(list: TimedList, snapshot: Snapshot): Kind | undefined {
  const { element } = list.times[0] as Time;
  const around = upFrom(element, element.depth - list.box.depth + MAX_NAMED_LEVELS);
  const openerOf = ({ opener }: ElementNode): string =>
    snapshot.blocks[snapshot.elements[opener]?.firstBlock ?? -1]?.text ?? '';
  for (const outer of around.filter(({ tag }) => !/^(?:body|main|article)$/.test(tag))) {
    const { class: className, id, 'aria-label': label = openerOf(outer) } = outer.attributes;
    const kind = kindOfName(`${outer.tag} ${className} ${id}`) ?? kindOfLabel(label);
    if (kind) return kind;
  }
  const labelled = labelsOf(list, snapshot)
    .map(({ text }) => kindOfLabel(text))
    .find(Boolean);
  return (
    labelled ?? (CHAPTERS_NAME.test(`${list.box.attributes.class} ${list.box.attributes.id}`) ? 'chapters' : undefined)
  );
}

function kindOfLabel(label: string): Kind | undefined {
  if (TRANSCRIPT_LABEL.test(label)) return 'transcript';
  if (CHAPTERS_LABEL.test(label)) return 'chapters';
  if (weightedLength(label) > MAX_WORDED_LABEL_LENGTH) return undefined;
  if (CHAT_LABEL.test(label)) return 'chat';
  return NOT_SPEECH_LABEL.test(label) ? 'other' : undefined;
}

function kindOfName(name: string): Kind | undefined {
  if (TRANSCRIPT_NAME.test(name) && !CHAPTERS_NAME.test(name)) return 'transcript';
  if (CHAT_NAME.test(name)) return 'chat';
  return NOT_SPEECH_NAME.test(name) ? 'other' : undefined;
}
