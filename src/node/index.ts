import { type Clip, type ClipOptions, clip } from '../clip.ts';
import type { ClipNote, ClipNoteOptions } from '../clip-note.ts';
import { toText } from './decode.ts';
import { parseDocument } from './document.ts';

export type { Clip, ClipNote };

export interface ClipHtmlOptions extends Omit<ClipOptions, 'like'> {
  /** Other pages of the site. Text that they have in the same place is dropped. */
  like?: (string | Uint8Array)[];
  /** The encoding of bytes, in place of the one that the page declares. */
  encoding?: string;
}

export interface ClipHtmlNoteOptions extends ClipHtmlOptions, Pick<ClipNoteOptions, 'template' | 'tags'> {}

/** Finds the body of a page given as text or bytes. Its scripts never run, and nothing is fetched. */
export function clipHtml(html: string | Uint8Array, options: ClipHtmlOptions = {}): Clip {
  return withDecodingWarning(clip(...parsePages(html, options)), html);
}

/** Clips as `clipHtml` does, and fills a template. The default template stands in for a broken one, with a warning. */
export async function clipHtmlNote(html: string | Uint8Array, options: ClipHtmlNoteOptions = {}): Promise<ClipNote> {
  // Loaded on demand, so that a program with no template starts sooner.
  const [{ clipNoteIn }, { createGuard }] = await Promise.all([import('../clip-note.ts'), import('./guard.ts')]);
  return withDecodingWarning(
    await clipNoteIn({ parse: parseDocument, createGuard }, ...parsePages(html, options)),
    html,
  );
}

function parsePages(
  html: string | Uint8Array,
  { like = [], encoding, ...rest }: ClipHtmlOptions,
): [Document, ClipOptions] {
  const read = (page: string | Uint8Array): Document => parseDocument(toText(page, encoding));
  return [read(html), { ...rest, like: [like].flat().map(read) }];
}

function withDecodingWarning<Result extends Clip>(result: Result, html: string | Uint8Array): Result {
  if (typeof html === 'string' || !result.text.includes('\ufffd')) return result;
  const warning = 'Some characters could not be decoded. If the page is in another encoding, give the encoding option.';
  return { ...result, warnings: [...(result.warnings ?? []), warning] };
}
