// The one answer to "is this the same page?", for marks, drafts, corrections and the history.

import { type AddressParts, compareAddresses } from '../shared/address/compare.ts';
import { hash } from '../shared/hash.ts';

/** What a page is known again by. It holds hashes and no text, and is stored with marks and in the history. */
export interface PageIdentity extends AddressParts {
  /** Empty where the page shows none. */
  headline: string;
  /** Of the text, in characters. */
  length: number;
  /** Sentences at even steps through the text, so that a long one counts for more. */
  samples: string;
  /** How many sentences the text has. */
  count: number;
  /** Of all the sentences, in order. */
  digest: string;
  /** Tells one load of a tab from the next. */
  load: number;
}

/** A page as it is now. */
export interface CurrentPage {
  identity: PageIdentity;
  /** The hash of each sentence of its text. */
  sentences: string[];
  /** Whether its address is that of one article, and not of an app that may show many. Only marks ask. */
  hasOwnAddress?: boolean;
}

/**
 * `same` is known. `likely` is enough only for what can be checked against the page, such as a mark whose words are
 * there. An `other` page gets nothing.
 */
export type PageMatch = 'same' | 'likely' | 'other';

export const SAMPLE_COUNT = 24;
export const SENTENCE_HASH_LENGTH = 4;

/**
 * How much of the text must be the same. Between two loads of one address an author may have revised it. Text that is
 * replaced in an open tab, or under more parameters, is usually another page with some standard paragraphs.
 */
const LEAST_SHARE = { revised: 0.5, replaced: 0.85 };

/** At another address, a page that holds the text and much more is a digest or a thread that quotes it. */
const MOST_GROWTH = 2;

export function comparePages(known: PageIdentity, { identity: now, sentences, hasOwnAddress }: CurrentPage): PageMatch {
  const address = compareAddresses(known, now);
  const isRevisit = address === 'equal' && known.load !== now.load;
  const isTextIntact = (): boolean => known.count > 0 && digestOf(sentences.slice(0, known.count)) === known.digest;
  // Editors change a headline between two visits, but hardly in an open tab.
  if (known.headline !== now.headline) return isRevisit && (hasOwnAddress || isTextIntact()) ? 'likely' : 'other';
  if (address === 'different') return now.length <= MOST_GROWTH * known.length && isTextIntact() ? 'same' : 'other';
  const share = sharedText(known, now, sentences);
  if (share >= (isRevisit ? LEAST_SHARE.revised : LEAST_SHARE.replaced)) return 'same';
  return address === 'equal' || share >= LEAST_SHARE.revised ? 'likely' : 'other';
}

/** From 0 to 1, of the shorter text: one that has only grown, or only been cut short, is all shared. */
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
