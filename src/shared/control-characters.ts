/** Matches a terminal's escape sequence for colour, cursor or title, as logs have them, or one control character. */
const CONTROL_CODE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  /\x1b(?:\[[\d;:?]*[A-Za-z]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\(B)|[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g;

/** Removes control codes, which mean nothing to a reader and which a terminal would obey. Tabs and line ends stay. */
export function withoutControls(text: string): string {
  // A replacement by a function is slow even where nothing matches, and every text and attribute comes here.
  return text.search(CONTROL_CODE) < 0 ? text : text.replace(CONTROL_CODE, (code) => (code.trim() ? '' : ' '));
}

/** Replaces control codes by spaces, so that every other character keeps its offset. */
export function blankControls(text: string): string {
  return text.replace(CONTROL_CODE, (code) => ' '.repeat(code.length));
}
