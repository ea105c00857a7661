import { strToU8, type Zippable, zipSync } from 'fflate';
import type { Book } from '../html/book.ts';
import { writeBook } from '../html/chapters.ts';
import { element } from '../html/tree.ts';
import { coverFiles } from './cover.ts';
import { navigationPage, ncx } from './navigation.ts';
import { identifierOf, packageDocument } from './package.ts';
import { page, styleSheet } from './page.ts';
import { packPictures } from './pictures.ts';
import { type Resource, xmlBytes } from './resource.ts';

const FOLDER = 'EPUB';
const PACKAGE_PATH = `${FOLDER}/package.opf`;
/** The files have a fixed date, so that the same book always has the same bytes. */
const FILE_DATE = '2000-01-01T12:00';
const ALREADY_COMPRESSED = /^image\/(?:png|jpeg|gif|webp|avif)$/;

/** Writes an EPUB 3 file. `linkedPictures` names the pictures that it has only links for. */
export function writeEpub(book: Book): Uint8Array {
  const pictures = packPictures(book);
  const written = writeBook(book, {
    isEpub: true,
    hrefOf: ({ chapter, id }) => (id ? `${chapterName(chapter)}#${id}` : chapterName(chapter)),
    picture: (src) => pictures.shown.get(src),
  });
  const { titlePage } = written;
  const identifier = identifierOf(book);
  const cover = coverFiles(book, written);
  const navigation = navigationPage(written);
  const spine = [
    cover.page,
    // A single article starts right after its cover.
    ...(titlePage ? [page('title.xhtml', titlePage, [titlePage.content]), navigation] : []),
    ...written.chapters.map((chapter, index) => page(chapterName(index), chapter, [chapter.content])),
  ];
  const others = [navigation, ncx(written, identifier), styleSheet(), cover.picture, ...pictures.files];
  const resources = [...new Set([...spine, ...others])];
  return zipped(packageDocument(book, written, { identifier, resources, spine, cover: cover.picture }), resources);
}

function chapterName(index: number): string {
  return `chapter-${index + 1}.xhtml`;
}

function zipped(packageFile: Uint8Array, resources: readonly Resource[]): Uint8Array {
  const root = element('rootfile', { 'full-path': PACKAGE_PATH, 'media-type': 'application/oebps-package+xml' });
  const container = { xmlns: 'urn:oasis:names:tc:opendocument:xmlns:container', version: '1.0' };
  const files: Zippable = {
    // Programs know an EPUB by this file, which must come first and not be compressed.
    mimetype: [strToU8('application/epub+zip'), { level: 0 }],
    'META-INF/container.xml': xmlBytes(element('container', container, [element('rootfiles', {}, [root])])),
    [PACKAGE_PATH]: packageFile,
  };
  for (const { name, mediaType, bytes } of resources)
    files[`${FOLDER}/${name}`] = [bytes, { level: ALREADY_COMPRESSED.test(mediaType) ? 0 : 6 }];
  return zipSync(files, { mtime: FILE_DATE });
}
