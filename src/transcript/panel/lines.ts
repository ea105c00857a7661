// Reads the page as lines, and finds those that have a time at their start or end.
import type { Link } from '../../document/contents.ts';
import { START_ATTRIBUTES } from '../../lexicon/transcripts.ts';
import { linkUrl } from '../../shared/address/resolve.ts';
import { HEADING_TAGS } from '../../snapshot/tags.ts';
import { upFrom } from '../../snapshot/tree.ts';
import { type Block, type ElementNode, oncePerSnapshot, type Snapshot, type TextNode } from '../../snapshot/types.ts';
import { CLOCK, secondsOf, secondsOfClock } from '../clock.ts';
import { isName } from '../text/speakers.ts';

const TIME = String.raw`[[(（【]?(${CLOCK})(?: ?(?:-->|[-–—~→]) ?(${CLOCK}))?[\])）】]?`;
/** "9:30 am" is a time of day. */
const AFTER_TIME = String.raw`(?! ?[ap]\.?m\b)(?:\s*[:：|·]|\s+[-–—](?=\s))?\s*`;
const TIME_FIRST = new RegExp(`^${TIME}${AFTER_TIME}`, 'i');
const NAME_AND_TIME = new RegExp(String.raw`^(\D.{0,39}?)(?:\s*[:：|·•–-])?\s*(?<![\d:])${TIME}${AFTER_TIME}`, 'i');
const ONLY_TIME = new RegExp(String.raw`^\s*${TIME}\s*$`);

export interface Time {
  start: number;
  end?: number;
  /** The element that shows or declares the time. */
  element: ElementNode;
  isShown: boolean;
  /** The name that stands before the time. */
  speaker?: string;
}

export interface Line {
  block: Block;
  /** The innermost element around the line's first text. */
  element: ElementNode;
  whole: string;
  /** The text, without the time and the name before that. */
  text: string;
  links: Link[];
  time?: Time;
}

export const linesOf = oncePerSnapshot((snapshot: Snapshot): Line[] => {
  const afterBreaks = new Set<TextNode>();
  const declarers: (ElementNode | undefined)[] = [];
  for (const element of snapshot.elements) {
    const isDeclarer = declaredStart(element) !== undefined;
    declarers.push(isDeclarer ? element : element.parent && declarers[element.parent.index]);
  }
  markBreaks(snapshot.root, afterBreaks, { isAfterBreak: false });

  const lines: Line[] = [];
  let declarer: ElementNode | undefined;
  for (const block of snapshot.blocks) {
    let pieces: TextNode[] = [];
    let declared: ElementNode | undefined;
    const close = (): void => {
      if (pieces.length > 0) lines.push(lineOf(block, pieces, declared));
      pieces = [];
      declared = undefined;
    };
    for (const node of block.texts) {
      const own = node.text.trim() ? declarers[node.parent.index] : declarer;
      const isNewlyDeclared = own !== undefined && own !== declarer;
      declarer = own;
      // A line that shows its time goes on through the phrases that declare theirs.
      if (afterBreaks.has(node) || (isNewlyDeclared && declared && !ONLY_TIME.test(pieces[0]?.text ?? ''))) close();
      if (isNewlyDeclared) declared ??= own;
      for (const [at, text] of (node.whiteSpace === 'collapse' ? [node.text] : node.text.split('\n')).entries()) {
        if (at > 0) close();
        if (pieces.length > 0 || text.trim()) pieces.push(text === node.text ? node : { ...node, text });
      }
    }
    close();
  }
  return lines;
});

/** Splits a time from the start of a text, as in a line of a description. */
export function leadingTime(text: string): { start: number; text: string } | undefined {
  const [all, clock] = TIME_FIRST.exec(text) ?? [];
  return all && clock ? { start: secondsOfClock(clock), text: text.slice(all.length) } : undefined;
}

function markBreaks({ children }: ElementNode, afterBreaks: Set<TextNode>, state: { isAfterBreak: boolean }): void {
  for (const child of children) {
    if ('children' in child) {
      state.isAfterBreak ||= child.tag === 'br';
      markBreaks(child, afterBreaks, state);
    } else if (state.isAfterBreak && child.block >= 0) {
      afterBreaks.add(child);
      state.isAfterBreak = false;
    }
  }
}

function declaredStart({ attributes }: ElementNode): number | undefined {
  const name = START_ATTRIBUTES.find((each) => attributes[each]);
  return name ? secondsOf(attributes[name]) : undefined;
}

function lineOf(block: Block, pieces: TextNode[], declarer: ElementNode | undefined): Line {
  const clock = pieces.find(({ text }) => ONLY_TIME.test(text));
  // Styles alone may set a time apart from the words beside it.
  const whole = pieces.map((piece) => (piece === clock ? ` ${piece.text} ` : piece.text)).join('');
  const text = whole.replace(/\s+/g, ' ').trim();
  const { parent: element } = pieces[0] as TextNode;
  const line = { block, element, whole: text, text, links: linksIn(pieces.filter((piece) => piece !== clock)) };
  const shown = /\d:\d\d/.test(text) ? shownTime(text, clock, pieces) : undefined;
  if (shown)
    return { ...line, text: shown.text, time: { ...shown.time, element: clock?.parent ?? element, isShown: true } };
  if (!declarer) return line;
  const [start = 0, end] = [declaredStart(declarer), secondsOf(declarer.attributes['data-end'])];
  return { ...line, time: { start, end, element: declarer, isShown: false } };
}

function shownTime(
  text: string,
  clock: TextNode | undefined,
  pieces: TextNode[],
): { text: string; time: Pick<Time, 'start' | 'end' | 'speaker'> } | undefined {
  const timeOf = (start = '', end?: string): Pick<Time, 'start' | 'end'> => ({
    start: secondsOfClock(start),
    end: end ? secondsOfClock(end) : undefined,
  });
  const first = TIME_FIRST.exec(text);
  if (first) return { text: text.slice(first[0].length), time: timeOf(first[1], first[2]) };
  const [named = '', speaker = '', start, end] = NAME_AND_TIME.exec(text) ?? [];
  // "We met at 4:30 and left" has a time too, which nothing sets apart.
  const isSetApart = clock || named === text || /[\])）】:：]\s*$/.test(named);
  const isLast = clock && pieces.findLast((piece) => piece.text.trim()) === clock;
  if (named && isSetApart && isName(speaker.trim()))
    return { text: text.slice(named.length), time: { ...timeOf(start, end), speaker: speaker.trim() } };
  const last = isLast ? ONLY_TIME.exec(clock.text) : null;
  return last ? { text: text.slice(0, -last[0].trim().length).trim(), time: timeOf(last[1], last[2]) } : undefined;
}

function linksIn(pieces: TextNode[]): Link[] {
  return pieces.flatMap(({ text, parent }) => {
    const href = hrefAround(parent);
    const url = href?.startsWith('#') ? '' : linkUrl(href, parent.baseUrl);
    return url && text.trim() ? { text: text.trim(), url } : [];
  });
}

/** Returns the address of the link that an element is, or stands just inside. */
function hrefAround(element: ElementNode): string | undefined {
  return upFrom(element, 3).find(({ tag }) => tag === 'a')?.attributes.href;
}

export function isHeading({ element }: Line): boolean {
  return upFrom(element, 3).some(({ tag, attributes }) => HEADING_TAGS.has(tag) || attributes.role === 'heading');
}
