// The entry point `pith-clipper/note`. It is apart from `index.ts` to keep the template engines out of that bundle.
import { type ClipNote, type ClipNoteOptions, clipNoteIn } from './clip-note.ts';
import { parseInBrowser } from './data/provider.ts';

export type { ClipNote, ClipNoteOptions };

/** Clips a page and fills a template from it. The default template stands in for a broken one, with a warning. */
export function clipNote(document: Document, options?: ClipNoteOptions): Promise<ClipNote> {
  return clipNoteIn({ parse: parseInBrowser }, document, options);
}
