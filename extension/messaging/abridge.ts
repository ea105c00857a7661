/** How much of a note the popup shows or lets the user edit. The saved note has no such limit. */
export const PREVIEW_LENGTH = 300_000;

const PART_LENGTH = 20_000;
const LONG_DATA_URL = /\(data:[^)\s]{10000}[^)\s]*/g;

/** Makes one part of a note small enough to show at once. */
export function abridge(markdown: string): { text: string; isShortened: boolean } {
  const text = markdown.length > PART_LENGTH ? markdown.replace(LONG_DATA_URL, '(') : markdown;
  const isShortened = text.length > PART_LENGTH;
  return { text: isShortened ? `${text.slice(0, PART_LENGTH)}…` : text, isShortened };
}
