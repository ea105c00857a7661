import { webUrl } from '../shared/address/resolve.ts';
import type { Book } from './book.ts';
import { languageAttributes, type WrittenBook, writeBook } from './chapters.ts';
import { contentsList } from './contents.ts';
import { toDataUrl } from './data-url.ts';
import pageStyles from './file.css?raw';
import { heldPictures } from './pictures.ts';
import { chapterId } from './places.ts';
import screenStyles from './screen.css?raw';
import { BOOK_STYLES } from './styles.ts';
import { element, type Html, oneLine, serialize } from './tree.ts';

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** Writes one HTML file that has its styles and pictures inside. It has no script, and opening it requests nothing. */
export function writeHtmlFile(book: Book): string {
  const pictures = heldPictures(book);
  const written = writeBook(book, {
    isEpub: false,
    hrefOf: ({ chapter, id }) => `#${id ?? chapterId(chapter)}`,
    picture: (src) => {
      const picture = pictures.get(src);
      return picture && { src: toDataUrl(picture.bytes, picture.mediaType) };
    },
  });
  const main = element('main', {}, [...frontOf(written), ...written.chapters.map(({ content }) => content)]);
  const start = serialize([element('html', languageAttributes(written.writing, false))]).replace('</html>', '');
  // HTML reads no entities in a style sheet, so that is not serialised.
  const head = `${serialize(headElements(book, written.title))}\n<style>\n${BOOK_STYLES}\n${screenStyles}\n${pageStyles}</style>`;
  return `<!DOCTYPE html>\n${start}\n<head>${head}</head>\n<body>${serialize([main])}</body>\n</html>\n`;
}

function headElements({ meta, tags }: Book, title: string): Html[] {
  const named = {
    viewport: 'width=device-width, initial-scale=1',
    referrer: 'no-referrer',
    generator: 'Pith',
    author: meta.author,
    description: meta.description,
    keywords: tags.join(', '),
    date: meta.published,
  };
  const source = webUrl(meta.url);
  return [
    element('meta', { charset: 'utf-8' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    element('meta', { 'http-equiv': 'x-dns-prefetch-control', content: 'off' }),
    element('title', {}, [title]),
    ...Object.entries(named).flatMap(([name, text]) => (text ? element('meta', { name, content: oneLine(text) }) : [])),
    ...(source ? [element('link', { rel: 'canonical', href: source.href })] : []),
    // Without an icon, a browser asks the file's server for one.
    element('link', { rel: 'icon', href: 'data:,' }),
  ];
}

function frontOf({ titlePage, labels, contents }: WrittenBook): Html[] {
  if (!titlePage) return [];
  const list = [element('h2', {}, [labels.contents]), contentsList(contents)];
  return [titlePage.content, element('nav', { class: 'article contents', role: 'doc-toc' }, list)];
}
