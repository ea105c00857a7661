/** A terminal's codes for colours, cursor and title, as logs have them, or else one control character. */
const CONTROL_CODE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  /\x1b(?:\[[\d;:?]*[A-Za-z]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\(B)|[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g;

/** They say nothing to a reader, and a terminal would obey them. Tabs and line ends stay. */
export function withoutControls(text: string): string {
  return text.replace(CONTROL_CODE, (code) => (code.trim() ? '' : ' '));
}

/** Keeps every other character in its place. */
export function blankControls(text: string): string {
  return text.replace(CONTROL_CODE, (code) => ' '.repeat(code.length));
}
