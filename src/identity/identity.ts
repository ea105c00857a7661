// Decides whether two pages are the same, for marks, drafts, corrections and the history.

import { type AddressParts, compareAddresses } from '../shared/address/compare.ts';
import { hash } from '../shared/hash.ts';

/** The hashes by which a page is recognised later. An identity holds no text, and is stored with marks and history. */
export interface PageIdentity extends AddressParts {
  /** The headline's hash, or an empty string if the page shows none. */
  headline: string;
  /** The length of the text, in characters. */
  length: number;
  /** The joined hashes of the sentences at even steps through the text, so that a long sentence counts for more. */
  samples: string;
  /** The number of sentences in the text. */
  count: number;
  /** One hash of all the sentences, in order. */
  digest: string;
  /** The time at which the tab loaded the page, which tells one visit from the next. */
  load: number;
}

/** A page as it is now. */
export interface CurrentPage {
  identity: PageIdentity;
  /** The hash of each sentence of its text. */
  sentences: string[];
  /** Whether the address belongs to one article, and not to an app that may show many. Only marks use this. */
  hasOwnAddress?: boolean;
}

/**
 * `same` is certain. `likely` is enough only for data that can be checked against the page, such as a mark whose words
 * are there. Nothing is carried over to an `other` page.
 */
export type PageMatch = 'same' | 'likely' | 'other';

// Stored identities depend on these two values.
export const SAMPLE_COUNT = 24;
export const SENTENCE_HASH_LENGTH = 4;

/**
 * The share of the text that must be unchanged. Between two visits to one address, an author may have revised it. Text
 * that is replaced in an open tab, or under more parameters, is usually another page with some standard paragraphs.
 */
const MIN_SHARED = { revised: 0.5, replaced: 0.85 };

/** At another address, a page that has the text but is over this many times as long only quotes it. */
const MAX_GROWTH = 2;

export function comparePages(known: PageIdentity, { identity: now, sentences, hasOwnAddress }: CurrentPage): PageMatch {
  const address = compareAddresses(known, now);
  const isRevisit = address === 'equal' && known.load !== now.load;
  const isTextIntact = (): boolean => known.count > 0 && digestOf(sentences.slice(0, known.count)) === known.digest;
  // Editors change a headline between two visits, but hardly in an open tab.
  if (known.headline !== now.headline) return isRevisit && (hasOwnAddress || isTextIntact()) ? 'likely' : 'other';
  if (address === 'different') return now.length <= MAX_GROWTH * known.length && isTextIntact() ? 'same' : 'other';
  const share = sharedText(known, now, sentences);
  if (share >= (isRevisit ? MIN_SHARED.revised : MIN_SHARED.replaced)) return 'same';
  return address === 'equal' || share >= MIN_SHARED.revised ? 'likely' : 'other';
}

/** Returns the share of the shorter text that both have. A text that has only grown or been cut short scores 1. */
function sharedText(known: PageIdentity, now: PageIdentity, sentences: string[]): number {
  if (known.count === 0) return 1;
  const present = new Set(sentences);
  let found = 0;
  for (let at = 0; at < known.samples.length; at += SENTENCE_HASH_LENGTH)
    found += Number(present.has(known.samples.slice(at, at + SENTENCE_HASH_LENGTH)));
  // One sample stands for much of a long text, and must not vouch for a short page alone.
  return Math.max(found, ((found - 1) * known.length) / (now.length || Infinity)) / SAMPLE_COUNT;
}

export function digestOf(sentences: string[]): string {
  return shortHash(sentences.join(''));
}

export function shortHash(text: string): string {
  return hash(text).toString(36);
}
