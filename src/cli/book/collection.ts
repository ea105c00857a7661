// Puts what several inputs gave into one book.
import { basename } from 'node:path';
import type { Chapter } from '../../assemble/chapters.ts';
import { missingNotice } from '../../assemble/notice.ts';
import { type Metadata, NO_METADATA } from '../../metadata/types.ts';
import { publicAddress } from '../../shared/address/clean.ts';
import { WEB_ADDRESS } from '../inputs.ts';
import { displayName } from '../terminal.ts';
import type { Clipped } from './clipped.ts';

export type Section = Pick<Clipped, 'meta' | 'chapters'>;

/** A book may be shared, so it names a file without its folders. */
export function nameInBook(source: string): string {
  if (source === '-') return 'Standard input';
  return WEB_ADDRESS.test(source) ? publicAddress(displayName(source)) : basename(source);
}

/** Makes the chapter that stands for an input that failed. */
export function missingSection(source: string, reason: string): Section {
  const meta = { ...NO_METADATA, title: nameInBook(source) };
  return { meta, chapters: [{ meta, nodes: [missingNotice(reason, meta.title)], depth: 0 }] };
}

/** `name` is the one that the user has given the book or the folder of its pages. */
export function collect(sections: readonly Section[], read: readonly Metadata[], name: string | undefined): Section {
  const [first = NO_METADATA] = read;
  if (sections.length === 1) return sections[0] as Section;
  const shared = (field: keyof Metadata): string =>
    read.every((meta) => meta[field] === first[field]) ? first[field] : '';
  const title = name || `${first.title} (+${sections.length - 1})`;
  const meta = { ...NO_METADATA, title, author: shared('author'), site: shared('site'), language: first.language };
  return { meta, chapters: sections.flatMap(underOwnTitle) };
}

/** The chapters of a manual go under its title, which sets them apart from the other inputs. */
function underOwnTitle({ meta, chapters }: Section): Chapter[] {
  if (chapters.length === 1) return chapters;
  return [{ meta, nodes: [], depth: 0 }, ...chapters.map((chapter) => ({ ...chapter, depth: chapter.depth + 1 }))];
}
