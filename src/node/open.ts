import { isUtf8 } from 'node:buffer';
import type { Clip, ClipOptions } from '../clip.ts';
import { createRuleGuard } from './guard.ts';
import { parsePage } from './parse.ts';
import { restoreAddress, savedFrom } from './saved/address.ts';
import { openArchive } from './saved/archive.ts';
import { readSource, type Source } from './saved/source.ts';

const ENCODING_WARNING =
  'Some characters could not be decoded. If the page is in another encoding, give the encoding option.';

export interface ClipHtmlOptions extends Omit<ClipOptions, 'like'> {
  /** Other pages of the site. Text that they have in the same place is dropped. */
  like?: (string | Uint8Array)[];
  /** The encoding of a page given as bytes. It overrides the one that the page declares. */
  encoding?: string;
}

export function openPages(
  html: string | Uint8Array,
  { like = [], encoding, ...rest }: ClipHtmlOptions,
  warnings: Set<string>,
): [Document, ClipOptions] {
  const page = openPage(readSource(html, encoding), warnings);
  const others = [like].flat().map((other) => openPage(readSource(other, encoding), new Set()));
  return [page, { guardRules: createRuleGuard(rest), ...rest, like: others }];
}

export function withWarnings<Result extends Pick<Clip, 'text' | 'warnings'>>(
  result: Result,
  html: string | Uint8Array,
  warnings: Set<string>,
): Result {
  if (typeof html !== 'string' && result.text.includes('\ufffd') && !hasOwnReplacement(html))
    warnings.add(ENCODING_WARNING);
  return warnings.size > 0 ? { ...result, warnings: [...(result.warnings ?? []), ...warnings] } : result;
}

/** A text about encodings has the replacement character in its source. Beside invalid bytes, that proves nothing. */
function hasOwnReplacement(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && Buffer.from(bytes).includes('\ufffd');
}

/** Problems are added to `warnings`, both now and later, when the page's styles are read. */
function openPage(source: Source, warnings: Set<string>): Document {
  if (typeof source !== 'string') return openArchive(source, warnings) as unknown as Document;
  const tree = parsePage(source, warnings);
  restoreAddress(tree, savedFrom(tree));
  return tree.document as unknown as Document;
}
