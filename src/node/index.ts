import { type Clip, clip } from '../clip.ts';
import type { ClipNote, ClipNoteOptions } from '../clip-note.ts';
import { type ClipHtmlOptions, openPages, withWarnings } from './open.ts';

export type { Clip, ClipHtmlOptions, ClipNote };

export interface ClipHtmlNoteOptions extends ClipHtmlOptions, Pick<ClipNoteOptions, 'template' | 'tags'> {}

/** Finds the body of a page given as text or bytes. Its scripts never run, and nothing is fetched. */
export function clipHtml(html: string | Uint8Array, options: ClipHtmlOptions = {}): Clip {
  const warnings = new Set<string>();
  return withWarnings(clip(...openPages(html, options, warnings)), html, warnings);
}

/** Clips as `clipHtml` does, and fills a template. The default template replaces a broken one, with a warning. */
export async function clipHtmlNote(html: string | Uint8Array, options: ClipHtmlNoteOptions = {}): Promise<ClipNote> {
  return (await import('./note.ts')).clipNoteInNode(html, options);
}
