import type { DeclaredData, MatchPart } from '../../data/queries.ts';
import { withoutEntities } from '../../recognize/head/text.ts';
import { imageUrl, linkUrl } from '../../shared/address/resolve.ts';
import type { PageAnswers } from './answers.ts';
import { Item, stepInto, tidyLines } from './item.ts';
import { byType, readThings } from './schema.ts';

const ADDRESS_META = /(?:url|[:-](?:tile)?image|:src|:video|:audio|:player|^image|^thumbnail)$/;
const IMAGE_METAS = ['og:image', 'og:image:url', 'og:image:secure_url', 'twitter:image', 'twitter:image:src'];
/** The image of these is a logo or a portrait, and not the page's. */
const NOT_THE_SUBJECT = /Organization|Person|WebSite|BreadcrumbList|ImageObject/;

interface Declared {
  things: Item[];
  schema: Item;
  meta: Item;
}

const declaredIn = new WeakMap<DeclaredData, Declared>();

/** A page's data, as every template language sees it. Each member asks the page only when it is read. */
export class PageData {
  readonly #answers: PageAnswers;

  constructor(answers: PageAnswers) {
    this.#answers = answers;
  }

  /** Those of the JSON-LD, in the page's order. */
  get things(): Item[] {
    return this.#declared.things;
  }

  get schema(): Item {
    return this.#declared.schema;
  }

  /** By lower-case name. A name with several different contents has a list. */
  get meta(): Item {
    return this.#declared.meta;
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

  authorsIn(author: string): string[] {
    return author ? this.#answers.get('authors', author) : [];
  }

  /** A match that has no such part is left out. The first few cost less than all. */
  select(selector: string, part: MatchPart, most = 0): string[] {
    const found = selector.trim() ? this.#answers.get('matches', selector, part, most) : [];
    return part === 'html' ? found : found.map(tidyLines);
  }

  markdownOf(selector: string): string {
    return selector.trim() ? this.#answers.get('markdown', selector) : '';
  }

  get #declared(): Declared {
    const head = this.#answers.get('head');
    const declared = declaredIn.get(head) ?? readDeclared(head);
    declaredIn.set(head, declared);
    return declared;
  }
}

function readDeclared(head: DeclaredData): Declared {
  const things = readThings(head);
  return { things, schema: byType(things), meta: readMetas(head) };
}

function readMetas({ metas, base }: DeclaredData): Item {
  const contents = new Map<string, Set<string>>();
  for (const meta of metas) {
    const text = tidyLines(withoutEntities(meta.content ?? ''));
    for (const spelled of [meta.name, meta.property, meta.itemprop, meta['http-equiv']]) {
      const name = spelled?.trim().toLowerCase() ?? '';
      const content = ADDRESS_META.test(name) ? linkUrl(text, base) : text;
      if (name && content) contents.set(name, (contents.get(name) ?? new Set()).add(content));
    }
  }
  return new Item(
    Array.from(contents, ([name, [first, ...more]]) => [name, more.length > 0 ? [first, ...more] : first]),
  );
}
