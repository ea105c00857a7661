import type { Book } from '../html/book.ts';
import { headOf, type WrittenBook } from '../html/chapters.ts';
import { dayOf } from '../html/header.ts';
import { asHeld } from '../html/pictures.ts';
import { element, type HtmlElement, oneLine, serialize } from '../html/tree.ts';
import { domainOf } from '../shared/address/resolve.ts';
import { hash } from '../shared/hash.ts';
import { authorsOf } from './package.ts';
import { page } from './page.ts';
import { type Resource, xmlBytes } from './resource.ts';
import { wrap } from './wrap.ts';

const WIDTH = 1200;
const HEIGHT = 1800;
const MARGIN = 110;
/** The title is on a coloured field of this height, and the credits are below it. */
const FIELD_HEIGHT = 1260;
const TITLE_HEIGHT = 900;
const TITLE_SIZES = [140, 124, 108, 96, 84, 72, 62];
const LINE_HEIGHT = 1.3;
/** More text than this fits at no size, so it is not measured. */
const MAX_LENGTH = 400;
/** A site always gets the same colour. All are dark, so that the title stands out on e-paper too. */
const COLOURS = ['#1f4e5f', '#6b2737', '#2d4a33', '#33356b', '#7a3e1d', '#4a2c5a', '#27374d'];
const PAPER = '#f6f1e7';
const FONTS = 'Georgia, serif';

/** Returns the cover as an SVG file. */
export function writeCover(book: Book): string {
  return serialize([drawCover(book)]);
}

/** Returns the picture that a library shows, and the book's first page. */
export function coverFiles(book: Book, { labels, writing, title }: WrittenBook): { picture: Resource; page: Resource } {
  const drawing = drawCover(book);
  const painted = book.cover && /^(?:png|jpg)$/.test(book.cover.extension) ? asHeld(book.cover) : undefined;
  const { extension, ...file } = painted ?? { extension: 'svg', mediaType: 'image/svg+xml', bytes: xmlBytes(drawing) };
  const picture = { name: `cover.${extension}`, ...file, properties: ['cover-image'] };
  const content = painted
    ? element('img', { src: picture.name, alt: title })
    : { ...drawing, attributes: { ...drawing.attributes, width: '100%', height: '100%' } };
  const body = element('section', { 'epub:type': 'cover', class: 'cover' }, [content]);
  return { picture, page: page('cover.xhtml', { title: labels.cover, writing }, [body]) };
}

function drawCover(book: Book): HtmlElement {
  const { title, writing } = headOf(book);
  const site = oneLine(book.meta.site) || domainOf(book.meta.url);
  const colour = COLOURS[hash(site || title) % COLOURS.length];
  const size = TITLE_SIZES.find((each) => fitsWhole(title, each)) ?? Math.min(...TITLE_SIZES);
  const lines = linesOf(title, size, linesInField(size));
  const top = (FIELD_HEIGHT - lines.length * size * LINE_HEIGHT) / 2 + size;
  const authors = linesOf(authorsOf(book).join(', '), 60, 2);
  const source = [...linesOf(site, 44, 1), ...linesOf(dayOf(book.meta.published), 44, 1)];
  const box = (y: number, height: number, fill: string | undefined): HtmlElement =>
    element('rect', { y: String(y), width: String(WIDTH), height: String(height), fill });
  const attributes = { width: String(WIDTH), height: String(HEIGHT), viewBox: `0 0 ${WIDTH} ${HEIGHT}` };
  const text = { 'font-family': FONTS, 'text-anchor': 'middle', direction: writing.direction };
  return element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...attributes, 'xml:lang': writing.language }, [
    element('title', {}, [title]),
    box(0, HEIGHT, PAPER),
    box(0, FIELD_HEIGHT, colour),
    box(FIELD_HEIGHT + 16, 6, colour),
    element('g', text, [
      element('g', { fill: PAPER, 'font-weight': 'bold' }, textOf(lines, size, top)),
      element('g', { fill: '#222' }, textOf(authors, 60, FIELD_HEIGHT + 160)),
      element('g', { fill: colour }, textOf(source, 44, HEIGHT - 210)),
    ]),
  ]);
}

function linesInField(size: number): number {
  return Math.floor(TITLE_HEIGHT / (size * LINE_HEIGHT));
}

/** Whether the title fits the field with none of its Latin words broken. */
function fitsWhole(title: string, size: number): boolean {
  const lines = linesOf(title, size, linesInField(size) + 1);
  const words = title.match(/\p{sc=Latin}+/gu) ?? [];
  return lines.length <= linesInField(size) && words.every((word) => lines.some((line) => line.includes(word)));
}

function linesOf(text: string, size: number, most: number): string[] {
  const lines = wrap(text.slice(0, MAX_LENGTH), (WIDTH - 2 * MARGIN) / size);
  return lines.slice(0, most).map((line, index) => (index === most - 1 && lines.length > most ? `${line}…` : line));
}

function textOf(lines: readonly string[], size: number, baseline: number): HtmlElement[] {
  return lines.map((line, index) => {
    const y = Math.round(baseline + index * size * LINE_HEIGHT);
    return element('text', { x: String(WIDTH / 2), y: String(y), 'font-size': String(size) }, [line]);
  });
}
