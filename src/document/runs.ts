// A line is a flat list of runs, since a page may nest, split and repeat its inline tags in any way.

/** What applies to a run, as bits. The lower bit goes outside where two cover the same text. */
export const Format = {
  /** Within a mark of the user's. `highlight` is the page's own. */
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
  /** Where it links to, if it has the link format. */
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

export function isGap({ kind }: Run): boolean {
  return kind === 'space' || kind === 'break';
}

export function sameStyling(one: Styling, other: Styling): boolean {
  return one.formats === other.formats && one.href === other.href;
}

/** Adds the run, or only its text where it goes on from the last one. */
export function appendRun(runs: Run[], run: Run): void {
  const last = runs[runs.length - 1];
  if (last?.kind === 'text' && run.kind === 'text' && sameStyling(last, run)) last.text += run.text;
  else runs.push(run);
}

/** What the run says, whatever its kind. */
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

/** Where the text range with `format` that starts at `start` ends. Gaps at its end are no part of it. */
export function reachOf(runs: readonly Run[], start: number, format: number): number {
  const href = runs[start]?.href;
  let end = start;
  for (let index = start; index < runs.length; index++) {
    const run = runs[index] as Run;
    if (!(run.formats & format) || (format === Format.link && run.href !== href)) break;
    if (!isGap(run)) end = index + 1;
  }
  return end;
}
