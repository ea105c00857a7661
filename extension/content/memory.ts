import { type CurrentPage, comparePages, type PageIdentity } from '../../src/identity/identity.ts';
import type { Block } from '../../src/snapshot/types.ts';
import type { ScoreSettings, TranscriptChoice } from '../messaging/page-api.ts';
import type { Corrections } from './clipping.ts';
import type { SavedDraft } from './drafts.ts';
import { contentKey } from './text-sample.ts';

/** The user's choices for an article, as plain data. The object is never changed, so undo can keep older ones. */
export interface SavedChoices {
  readonly scoring?: ScoreSettings;
  readonly comments?: boolean;
  readonly transcript?: TranscriptChoice;
  readonly marksOnly?: boolean;
  /** True once "Get the rest" has run to its end, or the user has stopped it. */
  readonly hasGotRest?: boolean;
  /** The keys come from `blockKeys`. */
  readonly corrections: ReadonlyMap<string, boolean>;
  /** The selected text and its corrections, which apply only while the same text is selected. */
  readonly selection?: { text: string; isActive: boolean; corrections: Corrections };
}

/** The choices and draft for one article. They outlive the popup and the script, until the tab reloads. */
export interface ArticleMemory {
  /** The id starts with the time. */
  readonly id: string;
  saved: SavedChoices;
  readonly draft: SavedDraft;
}

/** This must be plain data: a DOM node would keep part of the page in memory, and a class instance the whole script. */
export type KnownArticles = Map<ArticleMemory, PageIdentity>;

const KEY_LENGTH = 200;

/** Keeps an `ArticleMemory` for each article that the tab has shown. */
export class Memories {
  readonly #known: KnownArticles;

  constructor(known: KnownArticles = new Map()) {
    this.#known = known;
  }

  /** Returns the page's memory if it has one. If several match, the most recently seen wins. */
  find(page: CurrentPage): ArticleMemory | undefined {
    return [...this.#known].findLast(([, known]) => comparePages(known, page) === 'same')?.[0];
  }

  /** Returns the page's memory, and creates one if needed. */
  of(page: CurrentPage): ArticleMemory {
    const id = `${Date.now()}-${Math.random()}`;
    return this.follow(this.find(page) ?? { id, saved: { corrections: new Map() }, draft: { value: {} } }, page);
  }

  /** Updates the identity that a memory is found by, and makes it the most recently seen. */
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
