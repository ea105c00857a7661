const COMMENT_OR_ESCAPE = /\\[\s\S]|%.*/g;

export function withoutComments(tex: string): string {
  return tex.replace(COMMENT_OR_ESCAPE, (match) => (match.startsWith('%') ? '' : match));
}

/** Tidies a display formula and keeps the author's line breaks. Returns an empty string if it would show nothing. */
export function displayTex(tex: string): string {
  // Sphinx leaves it to its own renderer to align the lines.
  const isAligned = /(?<!\\)&/.test(tex) && !tex.includes('\\begin') && tex.includes('\\\\') && !tex.includes('\\tag');
  const lines = withoutComments(isAligned ? `\\begin{aligned}\n${tex}\n\\end{aligned}` : tex)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.some((line) => /[^\\\s]/.test(line)) ? lines.join('\n') : '';
}
