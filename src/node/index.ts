import { type Clip, type ClipOptions, clip } from '../clip.ts';
import { toText } from './decode.ts';
import { parseDocument } from './document.ts';

export type { Clip };

export interface ClipHtmlOptions extends Omit<ClipOptions, 'like'> {
  /** Other pages of the site. Text that they have in the same place is dropped. */
  like?: (string | Uint8Array)[];
  /** The encoding of bytes, in place of the one that the page declares. */
  encoding?: string;
}

/** Finds the body of a page given as text or bytes. Its scripts never run, and nothing is fetched. */
export function clipHtml(html: string | Uint8Array, options: ClipHtmlOptions = {}): Clip {
  const { like = [], encoding, ...rest } = options;
  const read = (page: string | Uint8Array): Document => parseDocument(toText(page, encoding));
  const result = clip(read(html), { ...rest, like: [like].flat().map(read) });
  if (typeof html === 'string' || !result.text.includes('\ufffd')) return result;
  const warning = 'Some characters could not be decoded. If the page is in another encoding, give the encoding option.';
  return { ...result, warnings: [...(result.warnings ?? []), warning] };
}
