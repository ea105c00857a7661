// A run is a piece of a line with its formats. A line is a flat list of runs, since a page may nest tags in any way.

/** A run's formats, as bits. Where two cover the same text, the one with the lower bit is written outermost. */
export const Format = {
  /** The run is in one of the user's marks. `highlight` is the page's own highlighting. */
  marked: 1,
  ruby: 2,
  /** The small text that tells how ruby is read. */
  pronunciation: 4,
  sup: 8,
  sub: 16,
  link: 32,
  highlight: 64,
  strike: 128,
  strong: 256,
  emphasis: 512,
  code: 1024,
} as const;

export interface Styling {
  formats: number;
  /** The link's address, if `formats` has `Format.link`. */
  href: string;
}

export type RunContent =
  | { kind: 'text'; text: string }
  | { kind: 'space'; text: string }
  | { kind: 'break' }
  | { kind: 'image'; alt: string; src: string }
  | { kind: 'formula'; tex: string }
  | { kind: 'footnote-reference'; label: string };

export type Run = RunContent & Styling;

export const UNSTYLED: Readonly<Styling> = { formats: 0, href: '' };

export function styled(content: RunContent, { formats, href }: Styling = UNSTYLED): Run {
  const run = content as Run;
  run.formats = formats;
  run.href = href;
  return run;
}

export function textRun(text: string, formats = 0, href = ''): Run {
  return styled({ kind: 'text', text }, { formats, href });
}

export function spaceRun(): Run {
  return styled({ kind: 'space', text: ' ' });
}

export function isGap({ kind }: Run): boolean {
  return kind === 'space' || kind === 'break';
}

/** The footnote of a user's comment has this letter and a number, whereas the page's own have only numbers. */
export const COMMENT_LABEL = 'c';

/** Whether a footnote or its reference is that of a user's comment. */
export function isComment(part: { kind: string; label?: string }): boolean {
  return part.label?.startsWith(COMMENT_LABEL) ?? false;
}

export function sameStyling(one: Styling, other: Styling): boolean {
  return one.formats === other.formats && one.href === other.href;
}

/** Adds the run, or joins its text to the last run if both have the same styling. */
export function appendRun(runs: Run[], run: Run): void {
  const last = runs[runs.length - 1];
  if (last?.kind === 'text' && run.kind === 'text' && sameStyling(last, run)) last.text += run.text;
  else runs.push(run);
}

export function charactersOf(run: Run): string {
  switch (run.kind) {
    case 'break':
      return '';
    case 'image':
      return run.alt;
    case 'formula':
      return run.tex;
    case 'footnote-reference':
      return run.label;
    default:
      return run.text;
  }
}

/** Returns the index after the consecutive runs from `start` that have `format`, not counting gaps at the end. */
export function endOfFormat(runs: readonly Run[], start: number, format: number): number {
  const href = runs[start]?.href;
  let end = start;
  for (let index = start; index < runs.length; index++) {
    const run = runs[index] as Run;
    if (!(run.formats & format) || (format === Format.link && run.href !== href)) break;
    if (!isGap(run)) end = index + 1;
  }
  return end;
}
