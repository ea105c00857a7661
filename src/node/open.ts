import { isUtf8 } from 'node:buffer';
import type { Clip, ClipOptions } from '../clip.ts';
import { ClipError } from '../shared/error.ts';
import { createRuleGuard } from './guard.ts';
import { parsePage } from './parse.ts';
import { restoreAddress, savedFrom } from './saved/address.ts';
import { openArchive } from './saved/archive.ts';
import { addFolder } from './saved/folder.ts';
import { readSource } from './saved/source.ts';

export const ENCODING_WARNING =
  'Some characters could not be decoded. If the page is in another encoding, give the encoding option.';

/** A page with the path of its file, beside which its folder may be. */
export interface PageWithPath {
  html: string | Uint8Array;
  path?: string;
}

export interface ClipHtmlOptions extends Omit<ClipOptions, 'like'> {
  /** Other pages of the site. Text that they have in the same place is dropped. */
  like?: (string | Uint8Array | PageWithPath)[];
  /** The encoding of a page given as bytes. It overrides the one that the page declares. */
  encoding?: string;
  /** The path of the page's file. With it, the folder that "Webpage, complete" saves beside the page is read. */
  path?: string;
}

export function openPages(
  html: string | Uint8Array,
  { like = [], encoding, path, ...rest }: ClipHtmlOptions,
  warnings: Set<string>,
): [Document, ClipOptions] {
  const page = openPage({ html, path, url: rest.url, encoding }, warnings);
  const others = [like].flat().map((other) => {
    const named = typeof other === 'object' && other && 'html' in other ? other : { html: other };
    return openPage({ ...named, encoding }, new Set());
  });
  return [page, { guardRules: createRuleGuard(rest), ...rest, like: others }];
}

export function withWarnings<Result extends Pick<Clip, 'text' | 'meta' | 'warnings'>>(
  result: Result,
  html: string | Uint8Array,
  warnings: Set<string>,
): Result {
  if (typeof html !== 'string' && (result.meta.title + result.text).includes('\ufffd') && !hasOwnReplacement(html))
    warnings.add(ENCODING_WARNING);
  return warnings.size > 0 ? { ...result, warnings: [...(result.warnings ?? []), ...warnings] } : result;
}

/** A text about encodings has the replacement character in its source. Beside invalid bytes, that proves nothing. */
function hasOwnReplacement(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && Buffer.from(bytes).includes('\ufffd');
}

/** Problems are added to `warnings`, both now and later, when the page's styles are read. */
function openPage(page: PageWithPath & Pick<ClipHtmlOptions, 'url' | 'encoding'>, warnings: Set<string>): Document {
  const { html, path, encoding } = page;
  if (typeof (path ?? '') !== 'string') throw new ClipError('invalid-option', 'The path option must be a string.');
  const source = readSource(html, encoding);
  if (typeof source !== 'string') return openArchive(source, encoding, warnings) as unknown as Document;
  const tree = parsePage(source, warnings);
  restoreAddress(tree, savedFrom(tree));
  addFolder(tree, page, warnings);
  return tree.document as unknown as Document;
}
