import { type CurrentPage, comparePages, type PageIdentity } from '../../src/identity/identity.ts';
import type { Block } from '../../src/snapshot/types.ts';
import type { Tuning } from '../messaging/page-api.ts';
import type { Corrections } from './clipping.ts';
import type { KeptDraft } from './drafts.ts';
import { contentKey } from './gist.ts';

/** What the user has chosen for an article. It is replaced whole, so an earlier one can be gone back to. */
export interface Chosen {
  readonly tuning?: Tuning;
  readonly comments?: boolean;
  readonly marksOnly?: boolean;
  /** By the block's key. */
  readonly corrections: ReadonlyMap<string, boolean>;
  /** The text that was clipped alone, with its corrections by block. They hold while the same text is selected. */
  readonly selection?: { text: string; isChosen: boolean; corrections: Corrections };
}

/** What the user did with one article. It outlives the popup and the script, and lasts until the tab loads anew. */
export interface ArticleMemory {
  chosen: Chosen;
  readonly draft: KeptDraft;
}

/** Plain data throughout: a node would keep a part of the page in memory, and a class the whole script. */
export type KnownArticles = Map<ArticleMemory, PageIdentity>;

const KEY_LENGTH = 200;

/** What the user did with each article that a tab has shown. */
export class Memories {
  readonly #known: KnownArticles;

  constructor(known: KnownArticles = new Map()) {
    this.#known = known;
  }

  /** Nothing for an article that is new to the tab. Of several that fit, the one that was seen last. */
  find(page: CurrentPage): ArticleMemory | undefined {
    return [...this.#known].findLast(([, known]) => comparePages(known, page) === 'same')?.[0];
  }

  /** The page's memory, which may be a new one. */
  of(page: CurrentPage): ArticleMemory {
    return this.follow(this.find(page) ?? { chosen: { corrections: new Map() }, draft: { value: {} } }, page);
  }

  /** Notes what has become of an article. */
  follow(memory: ArticleMemory, { identity }: CurrentPage): ArticleMemory {
    this.#known.delete(memory);
    this.#known.set(memory, identity);
    return memory;
  }
}

/** Names each block by its content, so that a correction finds it again after the page has been redrawn. */
export function blockKeys(blocks: readonly Block[]): string[] {
  const seen = new Map<string, number>();
  return blocks.map((block) => {
    const key = `${block.element.tag} ${contentKey(block).slice(0, KEY_LENGTH)}`;
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    return `${occurrence} ${key}`;
  });
}
