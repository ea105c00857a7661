// Stored identities hold these hashes, so how a page is cut into sentences must not change.
import { CHANGING_COUNT } from '../lexicon/dates.ts';
import { comparisonKey } from '../recognize/head/text.ts';
import { isMarkedHeading } from '../recognize/heading.ts';
import { findHeadline } from '../recognize/headline.ts';
import { addressParts } from '../shared/address/compare.ts';
import { pageAddress } from '../snapshot/page-address.ts';
import type { Block, Snapshot } from '../snapshot/types.ts';
import { type CurrentPage, digestOf, SAMPLE_COUNT, SENTENCE_HASH_LENGTH, shortHash } from './identity.ts';

const SENTENCE_BREAK = /(?<=[.!?]) |(?<=[。！？])/;
/** A short line with a count, such as "1,204 views", is left out because it changes between visits. */
const MAX_COUNTER_LENGTH = 60;
/** The number of unread messages, as in "Inbox (3)". */
const UNREAD_COUNT = /\(\d{1,3}\)/g;
/** A page with less text is identified by its pictures too. On other pages, pictures would only add the adverts. */
const MIN_TEXT_LENGTH = 200;

/** `body` is the page's own content, without what the site puts around it. */
export function identify(snapshot: Snapshot, body: readonly Block[]): CurrentPage {
  const headings = titleBlocks(snapshot, body);
  const texts = sentencesOf(body.filter((block) => !headings.includes(block)));
  const sentences = texts.map((text) => shortHash(text).padStart(SENTENCE_HASH_LENGTH).slice(-SENTENCE_HASH_LENGTH));
  const length = lengthOf(texts);
  const samples: string[] = [];
  let offset = 0;
  for (const [index, text] of texts.entries()) {
    offset += text.length;
    while (((samples.length + 0.5) * length) / SAMPLE_COUNT < offset) samples.push(sentences[index] as string);
  }
  const { path, parameters } = addressParts(pageAddress(snapshot));
  const headline = headings.map(({ text }) => comparisonKey(text.replace(UNREAD_COUNT, ''))).join(' ');
  const identity = {
    path: shortHash(path),
    parameters: parameters.map(shortHash),
    headline: headline && shortHash(headline),
    length,
    samples: samples.join(''),
    count: sentences.length,
    digest: digestOf(sentences),
    load: snapshot.head.load?.time ?? 0,
  };
  return { identity, sentences };
}

/** Returns the headline and any heading that opens the text, since an app's headline may be just the app's name. */
function titleBlocks(snapshot: Snapshot, body: readonly Block[]): Block[] {
  const headline = findHeadline(snapshot).block;
  const first = body.find(({ index, text }) => text && index > (headline?.index ?? -1));
  return [headline, first && isMarkedHeading(first.element) ? first : undefined].filter((block) => block !== undefined);
}

function sentencesOf(blocks: Block[]): string[] {
  const lines = blocks.filter(({ text }) => text && !(text.length <= MAX_COUNTER_LENGTH && CHANGING_COUNT.test(text)));
  const sentences = lines.flatMap(({ text }) => text.split(SENTENCE_BREAK));
  if (lengthOf(sentences) >= MIN_TEXT_LENGTH) return sentences;
  return [...sentences, ...blocks.flatMap(({ media }) => media.flatMap(({ attributes }) => attributes.src || []))];
}

function lengthOf(texts: string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}
