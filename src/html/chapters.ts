// Writes what an EPUB and an HTML file have in common: the chapters, the title page and the table of contents.
import type { Chapter } from '../assemble/chapters.ts';
import { lineText } from '../document/contents.ts';
import type { Metadata } from '../metadata/types.ts';
import { domainOf, webUrl } from '../shared/address/resolve.ts';
import { portableAddress } from './address.ts';
import { BlockWriter, shiftBelow } from './blocks.ts';
import type { Book } from './book.ts';
import { colourCode } from './code.ts';
import { type ContentsEntry, nested } from './contents.ts';
import { splitFootnotes } from './footnotes.ts';
import { formulaWriter } from './formula.ts';
import { creditsOf } from './header.ts';
import { type Labels, labelsFor } from './labels.ts';
import type { HtmlOptions, Image } from './options.ts';
import { chapterId, type Place, Places } from './places.ts';
import { type Attributes, element, type Html, type HtmlElement, oneLine } from './tree.ts';
import { type Writing, writingOf } from './writing.ts';

/** What differs between the two kinds of file. */
export interface FileFormat {
  isEpub: boolean;
  /** Returns the link to the start of a chapter, or to an id in it. */
  hrefOf(place: Place): string;
  /** Returns undefined for a picture that the file does not hold. */
  picture(src: string): ShownPicture | undefined;
}

export interface ShownPicture {
  src: string;
  /** Whether some readers cannot show the picture's type, so that it should also be a link. */
  needsLink?: boolean;
}

/** A chapter or the title page. */
export interface Part {
  title: string;
  writing: Writing;
  content: HtmlElement;
}

export interface WrittenBook {
  title: string;
  writing: Writing;
  labels: Labels;
  /** A single article is its own title page. */
  titlePage: Part | undefined;
  chapters: Part[];
  contents: ContentsEntry[];
}

/** With more chapters than this, their headings would bury them in the table of contents. */
const MAX_CHAPTERS_WITH_HEADINGS = 12;
const LISTED_LEVELS = { single: 3, several: 1 };

export function writeBook(book: Book, format: FileFormat): WrittenBook {
  const given = book.chapters.length > 0 ? book.chapters : [{ meta: book.meta, nodes: [], depth: 0 }];
  const { title, writing } = headOf(book);
  const places = new Places(given);
  const isSingle = given.length === 1;
  const levels = isSingle
    ? LISTED_LEVELS.single
    : given.length > MAX_CHAPTERS_WITH_HEADINGS
      ? 0
      : LISTED_LEVELS.several;
  const written = given.map((chapter, index) => {
    const writer = new ChapterWriter(chapter, index, {
      format,
      places,
      writing,
      meta: isSingle ? undefined : book.meta,
    });
    // The headings get their ids here, before they are written.
    const children = writer.headings(levels);
    const part = writer.write();
    const href = format.hrefOf({ chapter: index });
    return { part, entry: { title: part.title, href, depth: chapter.depth, children } };
  });
  return {
    title,
    writing,
    labels: labelsFor(writing.language),
    titlePage: isSingle ? undefined : titlePageOf(book.meta, title, writing),
    chapters: written.map(({ part }) => part),
    contents: nested(written.map(({ entry }) => entry)),
  };
}

/** Returns the title, which is never empty, and the language and direction of the book as a whole. */
export function headOf({ meta, chapters }: Book): Pick<Part, 'title' | 'writing'> {
  const declared = meta.language || (chapters[0]?.meta.language ?? '');
  const writing = writingOf(
    declared,
    chapters.flatMap(({ nodes }) => nodes),
  );
  return { title: titleOf(meta, writing), writing };
}

export function languageAttributes({ language, direction }: Writing, isEpub: boolean): Attributes {
  return { lang: language, 'xml:lang': isEpub ? language : undefined, dir: direction };
}

function titleOf({ title, url }: Metadata, { language }: Writing): string {
  return oneLine(title) || domainOf(url) || labelsFor(language).untitled;
}

function titlePageOf(meta: Metadata, title: string, writing: Writing): Part {
  const description = oneLine(meta.description);
  const content = element('header', { class: 'article title-page', dir: writing.direction }, [
    element('h1', {}, [title]),
    ...creditsLine(meta, writing),
    ...(description ? [element('p', {}, [description])] : []),
  ]);
  return { title, writing, content };
}

function creditsLine(meta: Metadata, { language }: Writing): Html[] {
  const credits = creditsOf(meta, language, outsideLink);
  return credits.length > 0 ? [element('p', { class: 'credits' }, credits)] : [];
}

function outsideLink(address: string): Attributes | undefined {
  const href = portableAddress(address);
  return href === undefined ? undefined : { href };
}

interface Surroundings {
  format: FileFormat;
  places: Places;
  /** The book's own writing, which a chapter with no text takes. */
  writing: Writing;
  /** What the title page says, if there is one. */
  meta: Metadata | undefined;
}

class ChapterWriter {
  readonly #chapter: Chapter;
  readonly #index: number;
  readonly #book: Surroundings;
  readonly #writing: Writing;
  readonly #labels: Labels;
  readonly #headingShift: number;

  constructor(chapter: Chapter, index: number, book: Surroundings) {
    this.#chapter = chapter;
    this.#index = index;
    this.#book = book;
    this.#writing = chapter.nodes.length > 0 ? writingOf(chapter.meta.language, chapter.nodes) : book.writing;
    this.#labels = labelsFor(this.#writing.language);
    this.#headingShift = shiftBelow(1, chapter.nodes);
  }

  /** Lists the headings of so many levels. Those inside a quotation or a post are not the chapter's own. */
  headings(levels: number): ContentsEntry[] {
    const { format, places } = this.#book;
    const entries = this.#chapter.nodes.flatMap((node) => {
      if (node.kind !== 'heading' || node.level + this.#headingShift > levels + 1) return [];
      const title = oneLine(lineText(node.runs));
      if (!title) return [];
      const href = format.hrefOf({ chapter: this.#index, id: places.name(this.#index, node) });
      return [{ title, href, depth: node.level, children: [] }];
    });
    return nested(entries);
  }

  write(): Part {
    const { meta, nodes } = this.#chapter;
    const { isEpub } = this.#book.format;
    const writing = this.#writing;
    const title = titleOf(meta, writing);
    const { body, footnotes } = splitFootnotes(nodes);
    const blocks = new BlockWriter([...body, ...footnotes], this.#options());
    // The pages of a manual would all repeat the title page's credits, so they only end with their addresses.
    const hasCredits = Boolean(meta.author || meta.published) || meta.site !== this.#book.meta?.site;
    const attributes = { id: chapterId(this.#index), class: 'article', ...languageAttributes(writing, isEpub) };
    const section = { class: 'footnotes', 'aria-label': this.#labels.footnotes };
    const content = element('article', attributes, [
      element('h1', {}, [title]),
      ...(hasCredits ? creditsLine(meta, writing) : []),
      ...blocks.writeAll(body),
      ...(footnotes.length > 0 ? [element('section', section, blocks.writeAll(footnotes))] : []),
      ...(hasCredits ? [] : this.#sourceLine()),
    ]);
    return { title, writing, content };
  }

  #sourceLine(): Html[] {
    const { url } = this.#chapter.meta;
    const link = webUrl(url) && outsideLink(url);
    return link ? [element('p', { class: 'source' }, [element('a', { ...link, dir: 'ltr' }, [url])])] : [];
  }

  #options(): HtmlOptions {
    const { format, places } = this.#book;
    return {
      labels: this.#labels,
      idPrefix: `${chapterId(this.#index)}-`,
      headingShift: this.#headingShift,
      isEpub: format.isEpub,
      image: (image, isInLink) => this.#image(image, isInLink),
      link: (href) => {
        const place = places.of(href);
        return place ? { href: format.hrefOf(place) } : outsideLink(href);
      },
      formula: formulaWriter(),
      code: colourCode,
      attributesOf: (leaf) => ({ id: places.idOf(this.#index, leaf) }),
    };
  }

  /** A picture with no address of its own to link to, such as one in a `data:` address, links to its page. */
  #image({ src, alt }: Image, isInLink: boolean): Html {
    const shown = this.#book.format.picture(src);
    const content = shown
      ? element('img', { src: shown.src, alt })
      : element('span', { class: 'absent' }, [`[${oneLine(alt) || this.#labels.image}]`]);
    if (isInLink || (shown && !shown.needsLink)) return content;
    const link = outsideLink(src) ?? outsideLink(this.#chapter.meta.url);
    return link ? element('a', link, [content]) : content;
  }
}
