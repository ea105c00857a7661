// Reads the rows of a timed list as cues, speakers and headings. Each line ends up in exactly one of them.
import { SENTENCE_END, weightedLength } from '../../lexicon/characters.ts';
import { TRANSCRIPT_LABEL } from '../../lexicon/transcripts.ts';
import { kindOf } from '../../snapshot/unread/layout.ts';
import type { Chapter, Cue } from '../cue.ts';
import { isHeading, type Line } from './lines.ts';
import { isInRow, nameIn, namesAmong, type Row } from './rows.ts';

const MAX_TITLE_LENGTH = 100;
/** Rows of this mean length are the page's own paragraphs, which stay as they are. */
const MIN_PARAGRAPH_LENGTH = 150;

export interface Spoken {
  lines: Line[];
  cues: Cue[];
  headings: Chapter[];
}

/** `page` has all the page's lines. */
export function cuesOf(rows: Row[], page: Line[]): Spoken {
  const worded = rows.map(({ lines }) => lines.filter(({ text }) => text));
  const names = namesAmong(worded.map((lines) => (lines.length > 1 ? lines[0] : undefined)));
  // The rows of a list of chapters may each have only a heading, which is then their text.
  const hasText = worded.filter((lines) => lines.some((line) => !isHeading(line))).length > rows.length / 2;
  const titles = new Set(
    rows.flatMap((row, at) => (hasText ? titlesIn(row, worded[at] as Line[]) : [])).filter((line) => !names.has(line)),
  );
  // The first chapter's title stands before the first row, and looks like the others.
  const opening = page[page.indexOf(rows[0]?.lines[0] as Line) - 1];
  const kinds = new Set([...titles].map(({ block }) => kindOf(block.element)));
  const lines = rows.flatMap((row) => row.lines);
  const headings: Chapter[] = [];
  const addHeading = ({ text, block }: Line, start = Infinity): unknown =>
    headings.push({ start, title: text, blocks: [block.index] });
  if (opening && !opening.time && !TRANSCRIPT_LABEL.test(opening.text) && kinds.has(kindOf(opening.block.element))) {
    lines.unshift(opening);
    addHeading(opening, rows[0]?.time.start);
  }

  const cues: Cue[] = [];
  for (const [at, { time, lines: own }] of rows.entries()) {
    const { start, end, speaker } = time;
    // With no other words in the row, those before the time are what is said.
    const isSaid = worded[at]?.length === 0;
    let cue: Cue = { start, end, text: isSaid ? (speaker ?? '') : '', speaker: isSaid ? undefined : speaker };
    cues.push(cue);
    for (const line of own) {
      const { block, links } = line;
      // A time of another form than the list's is a part of what is said.
      const text = line.time === time ? line.text : line.whole;
      if (titles.has(line)) {
        addHeading({ ...line, text }, cue.text ? rows[at + 1]?.time.start : start);
        continue;
      }
      if (text && cue.text && block.element.tag === 'p' && !cue.blocks?.includes(block.index)) {
        cue = { start, text: '', startsParagraph: true };
        cues.push(cue);
      }
      if (names.has(line) && !cue.speaker) cue.speaker = nameIn(line);
      else cue.text = `${cue.text}\n${text}`.trim();
      cue.links = [...(cue.links ?? []), ...links];
      cue.blocks = [...new Set([...(cue.blocks ?? []), block.index])];
    }
  }
  if (lengthOf(cues) >= MIN_PARAGRAPH_LENGTH * cues.length) for (const cue of cues) cue.startsParagraph = true;
  return { lines, cues, headings };
}

export function lengthOf(texts: readonly { text: string }[]): number {
  return texts.reduce((sum, { text }) => sum + weightedLength(text), 0);
}

/** A title is a heading, or a short line of another kind between rows that have elements of their own. */
function titlesIn(row: Row, worded: Line[]): Line[] {
  const [first] = worded;
  if (!first) return [];
  return worded.filter((line) => {
    const isBetweenRows = !line.time && isInRow(row, first) && !isInRow(row, line);
    const isOtherKind = kindOf(line.block.element) !== kindOf(first.block.element);
    const isShort = line.text.length <= MAX_TITLE_LENGTH && !SENTENCE_END.test(line.text);
    return isHeading(line) || (isBetweenRows && isOtherKind && isShort);
  });
}
