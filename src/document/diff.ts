// Writes the lines of a code block, with `+` and `-` before those that the page shows as changed.
import type { Sign } from '../recognize/code/types.ts';
import type { Change } from './code-reader.ts';

export interface CodeLine {
  text: string;
  /** An unchanged line has no sign. The header of a hunk has an empty one, since nothing goes before it. */
  sign?: Sign | '';
}

/** Splits code into lines. They get signs only if the page shows the changes by style alone. */
export function linesWithSigns(raw: string, changes: Change[]): CodeLine[] {
  const texts = raw.split('\n');
  const signs = new Map<number, Sign>();
  for (const { line, sign, text } of changes) {
    const covered = text.trimEnd().split('\n');
    // A changed word within a line gets no sign.
    if (covered[0]?.trim() !== texts[line]?.trim()) continue;
    for (const offset of covered.keys()) signs.set(line + offset, sign);
  }
  const lacksSigns = [...signs].some(([line, sign]) => !texts[line]?.trimStart().startsWith(sign));
  return texts.map((text, at) => ({ text, sign: lacksSigns ? signs.get(at) : undefined }));
}

export function writeLines(lines: CodeLine[]): { text: string; isDiff: boolean } {
  const isDiff = lines.some(({ sign }) => sign !== undefined);
  const text = lines
    .map((line) => {
      const tidy = line.text.replace(/[\0\u200b\ufeff]|\r$/g, '').replace(/^\xa0$/gm, '');
      return (line.sign ?? (isDiff && tidy ? ' ' : '')) + tidy;
    })
    .join('\n')
    .replace(/\r\n?/g, '\n')
    .replace(/\xa0/g, ' ');
  const firstLine = text.lastIndexOf('\n', text.length - text.trimStart().length) + 1;
  return { text: text.slice(firstLine).trimEnd(), isDiff };
}

/** Joins the two sides of a split diff. The result is undefined unless they differ in just their marked lines. */
export function unifySides(left: CodeLine[], right: CodeLine[]): CodeLine[] | undefined {
  const unified: CodeLine[] = [];
  let [old, fresh] = [0, 0];
  while (old < left.length || fresh < right.length) {
    const [before, after] = [left[old], right[fresh]];
    const takesLeft = before?.sign === '-' || before?.sign === '';
    const takesRight = after?.sign === '+' && !takesLeft;
    const isShared = !before?.sign && !after?.sign && before?.text.trimEnd() === after?.text.trimEnd();
    if (!takesLeft && !takesRight && !isShared) return undefined;
    unified.push((takesRight ? after : before) as CodeLine);
    if (!takesRight) old++;
    // The right side has an empty row opposite the header of a hunk.
    if (takesRight || isShared || (before?.sign === '' && !after?.sign && after?.text.trim() === '')) fresh++;
  }
  return unified.some(({ sign }) => sign) ? unified : undefined;
}
