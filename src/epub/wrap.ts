// SVG does not wrap text, and no font is at hand to measure it, so lines are broken by estimated widths.
import { CJK } from '../lexicon/characters.ts';

/** Widths in em, a little above those of the common serif fonts in bold. */
const WIDTHS: [characters: RegExp, width: number][] = [
  [new RegExp(`[${CJK}\\u3000-\\u303f\\uff00-\\uffef\\p{sc=Han}…—]`, 'u'), 1],
  [/\p{Extended_Pictographic}/u, 1.25],
  [/[MWmwЖМШЩЮжмшщю@%]/, 1.05],
  [/[ ijlft.,:;!'’|()]/, 0.36],
  [/\p{Lu}/u, 0.8],
];
const USUAL_WIDTH = 0.63;
/** These scripts have no spaces, so a line may end after any word. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\u3000-\u303f\uff00-\uff65]/u;
const STARTS_NO_LINE = /^(?![\p{Ps}\p{Pi}])[\p{P}\sー]/u;
const ENDS_NO_LINE = /[\p{Ps}\p{Pi}]$/u;

export function widthOf(text: string): number {
  return charactersOf(text).reduce(
    (sum, character) => sum + (WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? USUAL_WIDTH),
    0,
  );
}

/** Breaks a text into as few lines of `width` em as it needs, and makes them about equally long. */
export function wrap(text: string, width: number): string[] {
  const pieces = piecesOf(text).flatMap((piece) => (widthOf(piece.trim()) > width ? charactersOf(piece) : piece));
  let lines = fill(pieces, width);
  for (let narrower = width - 1; narrower > width / 2; narrower--) {
    const tried = fill(pieces, narrower);
    if (tried.length > lines.length) break;
    lines = tried;
  }
  return lines;
}

function fill(pieces: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf((last + piece).trimEnd()) <= width) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** Splits a text wherever a line may end. Punctuation stays with its word. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)) {
    const last = pieces.at(-1);
    if (last === undefined || mayBreak(last, segment)) pieces.push(segment);
    else pieces[pieces.length - 1] += segment;
  }
  return pieces;
}

function mayBreak(before: string, after: string): boolean {
  if (before.endsWith(' ')) return true;
  if (STARTS_NO_LINE.test(after) || ENDS_NO_LINE.test(before)) return false;
  return /.[-/]$/.test(before) || UNSPACED.test(before.slice(-1) + after.slice(0, 1));
}

function charactersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}
