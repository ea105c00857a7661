import type { DeclaredData, MatchPart } from '../../data/queries.ts';
import type { Alternatives } from '../../metadata/types.ts';
import { withoutEntities } from '../../recognize/head/text.ts';
import { imageUrl, linkUrl } from '../../shared/address/resolve.ts';
import type { PageAnswers } from './answers.ts';
import { Item, stepInto, tidyLines } from './item.ts';
import { byType, readThings } from './schema.ts';

const ADDRESS_META = /(?:url|[:-](?:tile)?image|:src|:video|:audio|:player|^image|^thumbnail)$/;
const IMAGE_METAS = ['og:image', 'og:image:url', 'og:image:secure_url', 'twitter:image', 'twitter:image:src'];
/** The image of these JSON-LD types is a logo or a portrait, and not the page's own picture. */
const NOT_THE_SUBJECT = /Organization|Person|WebSite|BreadcrumbList|ImageObject/;

interface ParsedHead {
  things: Item[];
  schema: Item;
  meta: Item;
}

const parsedHeads = new WeakMap<DeclaredData, ParsedHead>();

/** A page's data, as every template language sees it. Each member asks the page only when it is read. */
export class PageData {
  readonly #answers: PageAnswers;

  constructor(answers: PageAnswers) {
    this.#answers = answers;
  }

  /** The JSON-LD nodes, in page order. */
  get things(): Item[] {
    return this.#head.things;
  }

  get schema(): Item {
    return this.#head.schema;
  }

  /** The meta tags, by lower-case name. A name with several different contents has a list. */
  get meta(): Item {
    return this.#head.meta;
  }

  /** The picture that the page declares as its own. */
  get image(): string {
    const { meta, things } = this;
    const subjects = things.filter((thing) => !NOT_THE_SUBJECT.test(String(thing['@type'])));
    const linked = ['image', 'thumbnailUrl'].flatMap((name) => stepInto(subjects, name) ?? []);
    const addresses = [
      ...IMAGE_METAS.flatMap((name) => meta[name] ?? []),
      ...linked.map((image) => stepInto(image, 'url') ?? stepInto(image, 'contentUrl') ?? image),
    ];
    const isPicture = (address: unknown): address is string =>
      typeof address === 'string' && imageUrl(address, '') !== '';
    return addresses.find(isPicture) ?? '';
  }

  get icon(): string {
    const [icons = [], touchIcons = []] = ['icon', 'apple-touch-icon'].map((kind) =>
      this.select(`link[rel~="${kind}" i]`, '@href', 1),
    );
    return icons[0] ?? touchIcons[0] ?? '';
  }

  get selection(): string {
    return this.#answers.get('selection');
  }

  get highlights(): Item[] {
    return this.#answers.get('highlights').map((highlight) => new Item(Object.entries(highlight)));
  }

  get transcript(): string {
    return this.#answers.get('transcript');
  }

  get alternatives(): Alternatives {
    return this.#answers.get('alternatives');
  }

  authorsIn(author: string): string[] {
    return author ? this.#answers.get('authors', author) : [];
  }

  /** Gives `part` of each match that has it. A `limit` of 0 takes all matches. */
  select(selector: string, part: MatchPart, limit = 0): string[] {
    const found = selector.trim() ? this.#answers.get('matches', selector, part, limit) : [];
    return part === 'html' ? found : found.map(tidyLines);
  }

  /** Gives `part` of every match, with its white space. Only line ends change, since escaping knows just `\n`. */
  selectAsWritten(selector: string, part: MatchPart): string[] {
    const found = selector.trim() ? this.#answers.get('matchesAsWritten', selector, part) : [];
    return found.map((text) => text.replace(/\r\n?|[\u2028\u2029]/g, '\n'));
  }

  /** The content of the last meta tag whose `attribute` is `name`. */
  lastMeta(attribute: string, name: string): unknown {
    const head = this.#answers.get('head');
    const metas = head.metas.filter((meta) => meta[attribute] === name && meta.content).slice(-1);
    return stepInto(readMetas({ ...head, metas }), name);
  }

  markdownOf(selector: string): string {
    return selector.trim() ? this.#answers.get('markdown', selector) : '';
  }

  get #head(): ParsedHead {
    const head = this.#answers.get('head');
    const parsed = parsedHeads.get(head) ?? parseHead(head);
    parsedHeads.set(head, parsed);
    return parsed;
  }
}

function parseHead(head: DeclaredData): ParsedHead {
  const things = readThings(head);
  return { things, schema: byType(things), meta: readMetas(head) };
}

function readMetas({ metas, base }: DeclaredData): Item {
  const contents = new Map<string, Set<string>>();
  for (const meta of metas) {
    const text = tidyLines(withoutEntities(meta.content ?? ''));
    for (const rawName of [meta.name, meta.property, meta.itemprop, meta['http-equiv']]) {
      const name = rawName?.trim().toLowerCase() ?? '';
      const content = ADDRESS_META.test(name) ? linkUrl(text, base) : text;
      if (name && content) contents.set(name, (contents.get(name) ?? new Set()).add(content));
    }
  }
  return new Item(
    Array.from(contents, ([name, [first, ...more]]) => [name, more.length > 0 ? [first, ...more] : first]),
  );
}
