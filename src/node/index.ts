import { type Clip, type ClipOptions, clip } from '../clip.ts';
import type { ClipNote, ClipNoteOptions } from '../clip-note.ts';
import { parseDocument, parsePage } from './parse.ts';
import { restoreAddress, savedFrom } from './saved/address.ts';
import { openArchive } from './saved/archive.ts';
import { readSource, type Source } from './saved/source.ts';

export type { Clip, ClipNote };

const ENCODING_WARNING =
  'Some characters could not be decoded. If the page is in another encoding, give the encoding option.';

export interface ClipHtmlOptions extends Omit<ClipOptions, 'like'> {
  /** Other pages of the site. Text that they have in the same place is dropped. */
  like?: (string | Uint8Array)[];
  /** The encoding of a page given as bytes. It overrides the one that the page declares. */
  encoding?: string;
}

export interface ClipHtmlNoteOptions extends ClipHtmlOptions, Pick<ClipNoteOptions, 'template' | 'tags'> {}

/** Finds the body of a page given as text or bytes. Its scripts never run, and nothing is fetched. */
export function clipHtml(html: string | Uint8Array, options: ClipHtmlOptions = {}): Clip {
  const warnings = new Set<string>();
  return withWarnings(clip(...openPages(html, options, warnings)), html, warnings);
}

/** Clips as `clipHtml` does, and fills a template. The default template replaces a broken one, with a warning. */
export async function clipHtmlNote(html: string | Uint8Array, options: ClipHtmlNoteOptions = {}): Promise<ClipNote> {
  // The template code loads on demand, so that a program with no template starts sooner.
  const [{ clipNoteIn }, { createGuard }] = await Promise.all([import('../clip-note.ts'), import('./guard.ts')]);
  const warnings = new Set<string>();
  const note = await clipNoteIn({ parse: parseDocument, createGuard }, ...openPages(html, options, warnings));
  return withWarnings(note, html, warnings);
}

function openPages(
  html: string | Uint8Array,
  { like = [], encoding, ...rest }: ClipHtmlOptions,
  warnings: Set<string>,
): [Document, ClipOptions] {
  const page = openPage(readSource(html, encoding), warnings);
  const others = [like].flat().map((other) => openPage(readSource(other, encoding), new Set()));
  return [page, { ...rest, like: others }];
}

function withWarnings<Result extends Clip>(result: Result, html: string | Uint8Array, warnings: Set<string>): Result {
  if (typeof html !== 'string' && result.text.includes('\ufffd')) warnings.add(ENCODING_WARNING);
  return warnings.size > 0 ? { ...result, warnings: [...(result.warnings ?? []), ...warnings] } : result;
}

/** Problems are added to `warnings`, both now and later, when the page's styles are read. */
function openPage(source: Source, warnings: Set<string>): Document {
  if (typeof source !== 'string') return openArchive(source, warnings) as unknown as Document;
  const tree = parsePage(source, warnings);
  restoreAddress(tree, savedFrom(tree));
  return tree.document as unknown as Document;
}
