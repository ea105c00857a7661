// Writes the package document, which has a book's metadata, its files and their order.
import { portableAddress } from '../html/address.ts';
import type { Book } from '../html/book.ts';
import type { WrittenBook } from '../html/chapters.ts';
import { dayOf } from '../html/header.ts';
import { element, type Html, oneLine } from '../html/tree.ts';
import { hash } from '../shared/hash.ts';
import { NCX_NAME } from './navigation.ts';
import { type Resource, xmlBytes } from './resource.ts';

export interface Package {
  identifier: string;
  resources: Resource[];
  /** The pages in reading order. */
  spine: Resource[];
  cover: Resource;
}

/** A book of many tabs with more authors than this is an anthology, and names none. */
const MAX_AUTHORS = 3;

/** Each save gets its own identifier, since a library shows the book that it already has under a known one. */
export function identifierOf({ meta, created }: Book): string {
  const digits = [1, 2, 3, 4]
    .map((part) => hash(`${part} ${created.getTime()} ${meta.url} ${meta.title}`).toString(16).padStart(8, '0'))
    .join('');
  // Version 8 is for a UUID that is made in one's own way.
  return `urn:uuid:${digits.replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-8$3-8$4-')}`;
}

export function authorsOf({ meta, chapters }: Book): string[] {
  const names = (meta.author ? [{ meta }] : chapters).map((each) => oneLine(each.meta.author));
  const authors = [...new Set(names)].filter(Boolean);
  return authors.length > MAX_AUTHORS ? [] : authors;
}

export function packageDocument(book: Book, written: WrittenBook, files: Package): Uint8Array {
  const { language, direction } = written.writing;
  const items = files.resources.map(({ name, mediaType, properties = [], fallback }) =>
    element('item', {
      id: idOf(name),
      href: name,
      'media-type': mediaType,
      properties: properties.join(' ') || undefined,
      fallback: fallback && idOf(fallback),
    }),
  );
  const spine = { toc: idOf(NCX_NAME), 'page-progression-direction': direction === 'rtl' ? direction : undefined };
  const order = files.spine.map(({ name }) => element('itemref', { idref: idOf(name) }));
  const coverPage = element('reference', { type: 'cover', title: written.labels.cover, href: files.spine[0]?.name });
  const attributes = { version: '3.0', 'unique-identifier': 'identifier', 'xml:lang': language, dir: direction };
  return xmlBytes(
    element('package', { xmlns: 'http://www.idpf.org/2007/opf', ...attributes }, [
      element('metadata', { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' }, metadataOf(book, written, files)),
      element('manifest', {}, items),
      element('spine', spine, order),
      // calibre drops the page that a guide names, and puts only a bitmap in its place.
      ...(files.cover.mediaType === 'image/svg+xml' ? [] : [element('guide', {}, [coverPage])]),
    ]),
  );
}

function metadataOf(book: Book, { title, writing }: WrittenBook, { identifier, cover }: Package): Html[] {
  const { meta, tags, created } = book;
  const fields = {
    title: [title],
    language: [writing.language],
    creator: authorsOf(book),
    date: [dayOf(meta.published)],
    publisher: [meta.site],
    source: [portableAddress(meta.url) ?? ''],
    description: [meta.description],
    subject: tags,
  };
  return [
    element('dc:identifier', { id: 'identifier' }, [identifier]),
    ...Object.entries(fields).flatMap(([name, values]) =>
      [...new Set(values.map(oneLine))].filter(Boolean).map((value) => element(`dc:${name}`, {}, [value])),
    ),
    element('meta', { property: 'dcterms:modified' }, [created.toISOString().replace(/\.\d+/, '')]),
    element('meta', { name: 'cover', content: idOf(cover.name) }),
  ];
}

function idOf(name: string): string {
  return name.replace('.', '-');
}
