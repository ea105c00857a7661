const COMMENT_OR_ESCAPE = /\\[\s\S]|%.*/g;

export function withoutComments(tex: string): string {
  return tex.replace(COMMENT_OR_ESCAPE, (match) => (match.startsWith('%') ? '' : match));
}

/** A formula that stands by itself, on the author's lines. Empty if it shows nothing. */
export function displayTex(tex: string): string {
  // Sphinx leaves it to its own renderer to align the lines.
  const needsFrame = /(?<!\\)&/.test(tex) && !tex.includes('\\begin') && tex.includes('\\\\') && !tex.includes('\\tag');
  const lines = withoutComments(needsFrame ? `\\begin{aligned}\n${tex}\n\\end{aligned}` : tex)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.some((line) => /[^\\\s]/.test(line)) ? lines.join('\n') : '';
}
