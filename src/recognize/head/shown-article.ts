// Reads the title, author and date that a page shows, without using its head, so that the head can be checked.
import { type AddressParts, addressParts, compareAddresses } from '../../shared/address/compare.ts';
import { pageAddress } from '../../snapshot/page-address.ts';
import { isInside } from '../../snapshot/tree.ts';
import { type Block, oncePerSnapshot, type Snapshot } from '../../snapshot/types.ts';
import { bylineAuthor, EXPLICIT_READERS } from '../byline/author.ts';
import { bylineDate } from '../byline/date.ts';
import { MAX_LINE_LENGTH } from '../byline/lines.ts';
import { distinctNames } from '../byline/names.ts';
import { DAY_MS } from '../date.ts';
import { comparisonKey } from './text.ts';

const ASIDE_TAG = /^(?:nav|aside|footer)$/;
const CONTENT_TAG = /^(?:main|article)$/;
/** A block this long is a paragraph, after which no heading is the article's title. */
const PARAGRAPH_LENGTH = 80;

/**
 * How many lines under the heading count as its byline. Those further down often belong to a photo or to another story,
 * which matters less once the head is in doubt anyway.
 */
const BYLINE_LINES = { usual: 3, moved: 8 };
/** Time zones can put one instant on two days. */
const TIME_ZONE_DAYS = 1;

export const shownArticleOf = oncePerSnapshot((snapshot) => new ShownArticle(snapshot));

export class ShownArticle {
  /** The main heading, and any that follows before the text starts. A "Read next" heading is none of them. */
  readonly headings: Block[];
  /** Whether a script has changed the address since the page was loaded. */
  readonly hasMoved: boolean;
  readonly #snapshot: Snapshot;
  readonly #byline: Block[];
  #published: string | undefined;

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
    this.headings = openingHeadings(snapshot.blocks);
    const [first, now] = [snapshot.head.load?.url, snapshot.url].map((url) => addressParts(pageAddress(snapshot, url)));
    this.hasMoved = compareAddresses(first as AddressParts, now as AddressParts) !== 'equal';
    const last = this.headings.at(-1)?.index ?? -Infinity;
    const from = Math.max(0, (this.headings[0]?.index ?? 0) - 1);
    this.#byline = snapshot.blocks
      .slice(from, Math.max(0, last + BYLINE_LINES[this.hasMoved ? 'moved' : 'usual'] + 1))
      .filter((block) => block.text && block.text.length <= MAX_LINE_LENGTH && !this.headings.includes(block));
  }

  get published(): string {
    if (this.#published === undefined) {
      const date = bylineDate(this.#snapshot, this.headings.at(-1), this.#byline);
      this.#published = date && !date.isUpdate ? date.stamp : '';
    }
    return this.#published;
  }

  /** Whether an `h1` says what the article is called. */
  get hasTitle(): boolean {
    return this.headings[0]?.element.tag === 'h1';
  }

  /** Whether that `h1` is in the page's content, where it cannot be the site's name. */
  get isInContent(): boolean {
    return this.hasTitle && isInside((this.headings[0] as Block).element, CONTENT_TAG);
  }

  /** A declared title may add the site's name to the heading, but that name alone is no match. */
  isCalled(title: string): boolean {
    const declared = comparisonKey(title);
    return this.headings.some(({ text }) => {
      const heading = comparisonKey(text);
      if (!declared || !heading) return false;
      return (
        heading.includes(declared) ||
        declared.startsWith(heading) ||
        (declared.endsWith(heading) && 2 * heading.length > declared.length)
      );
    });
  }

  /** The author in the byline, if that is none of `names`. With `mustBeExplicit`, a class is not enough evidence. */
  authorOtherThan(names: string[], mustBeExplicit = false): string {
    const keys = distinctNames(names).map(comparisonKey);
    const byline = comparisonKey(this.#byline.map(({ text }) => text).join(''));
    if (keys.length === 0 || keys.some((name) => byline.includes(name))) return '';
    const readers = mustBeExplicit ? EXPLICIT_READERS : undefined;
    const author = bylineAuthor(this.#snapshot, this.headings.at(-1), this.#byline, readers);
    return keys.some((name) => name.includes(comparisonKey(author))) ? '' : author;
  }

  /** Whether the page shows a date of publication that is none of `days`. */
  isOfOtherDayThan(days: string[], tolerance = TIME_ZONE_DAYS): boolean {
    const isFar = (day: string): boolean =>
      Math.abs(Date.parse(day) - Date.parse(this.published.slice(0, 10))) > tolerance * DAY_MS;
    return days.length > 0 && days.every(isFar);
  }
}

function openingHeadings(blocks: readonly Block[]): Block[] {
  const all = blocks.filter(
    ({ element, text }) => text && /^h[12]$/.test(element.tag) && !isInside(element, ASIDE_TAG),
  );
  const mains = all.filter(({ element }) => element.tag === 'h1');
  const first = mains.find(({ element }) => isInside(element, CONTENT_TAG)) ?? mains[0] ?? all[0];
  if (!first) return [];
  const text = blocks.find(
    (block) => block.index > first.index && block.text.length >= PARAGRAPH_LENGTH && !all.includes(block),
  );
  // An `h1` outside the content may be the site's name, with the article's title as the next heading.
  const last = isInside(first.element, CONTENT_TAG) ? first.index + 1 : (text?.index ?? Infinity);
  return all.filter(({ index }) => index >= first.index && index <= last);
}
