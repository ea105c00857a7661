// Writes a transcript's paragraphs and chapters as nodes of a document.
import type { DocumentNode } from '../../document/nodes.ts';
import { Format, type Run, spaceRun, textRun } from '../../document/runs.ts';
import { clockOf } from '../clock.ts';
import type { Chapter, Cue } from '../cue.ts';

/** Gives the address of a moment, or '' if the recording has none. */
export type LinkTo = (seconds: number) => string;

/** The transcript's own heading has `level`, and its chapters are one below. */
export function transcriptNodes(parts: (Cue | Chapter)[], linkTo: LinkTo, level: number): DocumentNode[] {
  return parts.map((part): DocumentNode => {
    const { start, blocks = [] } = part;
    if ('title' in part)
      return { kind: 'heading', level: level + 1, runs: [textRun(part.title)], blocks, transcript: 'text' };
    const { speaker, text, links } = part;
    const colon = /\p{sc=Han}$/u.test(speaker ?? '') ? '：' : ':';
    const runs = spaced([
      [linkRun(clockOf(start), linkTo(start))],
      speaker ? [textRun(speaker + colon, Format.strong)] : [],
      linkedRuns(text, links),
    ]);
    return { kind: 'paragraph', runs, blocks, transcript: 'text' };
  });
}

export function linkRun(text: string, url: string): Run {
  return textRun(text, url ? Format.link : 0, url);
}

/** Joins the groups that have runs, with a space and any `separator` between them. */
export function spaced(groups: Run[][], separator = ''): Run[] {
  const gap = (): Run[] => (separator ? [spaceRun(), textRun(separator), spaceRun()] : [spaceRun()]);
  return groups.filter((runs) => runs.length > 0).flatMap((runs, at) => (at > 0 ? [...gap(), ...runs] : runs));
}

/** Makes a link of each of the `links` whose words come next in the text. */
function linkedRuns(text: string, links: Cue['links'] = []): Run[] {
  const runs: Run[] = [];
  let rest = text;
  for (const link of links) {
    const at = rest.indexOf(link.text, (link.from ?? 0) - (text.length - rest.length));
    if (at < 0) continue;
    runs.push(textRun(rest.slice(0, at)), linkRun(link.text, link.url));
    rest = rest.slice(at + link.text.length);
  }
  return [...runs, textRun(rest)].filter((run) => 'text' in run && run.text);
}
