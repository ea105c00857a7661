import { renderBody } from '../../src/markdown/render.ts';
import { partTranscript } from '../../src/markdown/transcript.ts';
import type { NoteInput } from '../../src/note/variables.ts';
import type { Capture } from '../messaging/page-api.ts';

/** Writes a capture's body as Markdown. */
export function contentOf({ document, style, quotations }: Pick<Capture, 'document' | 'style' | 'quotations'>): string {
  return [renderBody(document, style).markdown, quotations].filter(Boolean).join('\n\n');
}

/** Writes a capture's transcript apart from the rest of its body, if it has one. */
export function partsOf({
  document,
  style,
  quotations,
}: Pick<Capture, 'document' | 'style' | 'quotations'>): NoteInput['parted'] {
  const parted = partTranscript(document, style);
  return parted && { ...parted, rest: [parted.rest, quotations].filter(Boolean).join('\n\n') };
}
