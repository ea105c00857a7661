import { CONVERTER } from '../../src/markdown/converter.ts';
import { escapeUrl } from '../../src/markdown/escape.ts';
import { withOverlapsJoined } from '../../src/marks/overlaps.ts';
import { writeHeading, writeQuotations, writeText } from '../../src/marks/quotations.ts';
import { groupBy } from '../../src/shared/group-by.ts';
import type { Clip } from '../messaging/clip-store.ts';
import { asPage, MARKS_FORMAT } from '../storage/marks.ts';
import { FORMAT_VERSION } from '../storage/record.ts';
import { describeClip } from './describe-clip.ts';
import type { Entry } from './entries.ts';

export function asMarkdown(entries: Entry[]): string {
  const pieces = entries.flatMap(({ url, title, clips, marks }) => [
    writeHeading(CONVERTER, oneLine(title) || url, 1),
    url && `<${escapeUrl(url)}>`,
    ...clips.map(lineOf),
    ...(marks.length > 0
      ? writeQuotations(
          CONVERTER,
          withOverlapsJoined(marks, (text) => writeText(CONVERTER, text)),
          url,
        )
      : []),
  ]);
  return `${pieces.filter(Boolean).join('\n\n')}\n`;
}

function lineOf(clip: Clip): string {
  const text = writeText(CONVERTER, oneLine([describeClip(clip), clip.tags.join(', ')].filter(Boolean).join(' · ')));
  return clip.link ? `${text} [↗](${escapeUrl(clip.link)})` : text;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Writes the export that both the list and the options page can import. */
export function asJson(entries: Entry[]): string {
  const byAddress = groupBy(
    entries.flatMap((entry) => entry.marks),
    ({ address }) => address,
  );
  const marks = Object.fromEntries(Array.from(byAddress, ([address, own]) => [address, asPage(own)]));
  const clips = entries.flatMap((entry) => entry.clips);
  return `${JSON.stringify({ format: MARKS_FORMAT, version: FORMAT_VERSION, marks, clips }, null, 2)}\n`;
}
