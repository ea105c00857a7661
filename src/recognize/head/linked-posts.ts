// Reads the posts that JSON-LD lists. They seldom keep their formatting, so they only add facts to the visible posts.
import { comparisonKey } from './text.ts';
import { isThing, listOf, type Thing, texts } from './things.ts';

export interface LinkedPost {
  author: string | undefined;
  published: string | undefined;
  url: string | undefined;
  score: string;
  isAccepted: boolean;
}

const KEY_LENGTH = 24;

/** A key that matches a post's first paragraph with its text in the JSON-LD. */
export function openingKey(text: string): string {
  return comparisonKey(text.replace(/<[^>]*>/g, '')).slice(0, KEY_LENGTH);
}

/** Maps opening keys to posts. Posts that open alike cannot be told apart, so their key maps to undefined. */
export function linkedPosts(
  first: Thing | undefined,
  nameOf: (author: unknown) => string,
): Map<string, LinkedPost | undefined> {
  const posts = new Map<string, LinkedPost | undefined>();
  const waiting = [{ thing: first as unknown, isAccepted: false }];
  for (const { thing, isAccepted } of waiting) {
    if (!isThing(thing)) continue;
    const key = openingKey(texts(thing.text ?? thing.articleBody)[0] ?? '');
    const post = {
      author: nameOf(listOf(thing.author)[0]) || undefined,
      published: texts(thing.datePublished ?? thing.dateCreated)[0],
      url: texts(thing.url)[0],
      score: Number.isInteger(Number(thing.upvoteCount ?? Number.NaN)) ? String(thing.upvoteCount) : '',
      isAccepted,
    };
    if (key) posts.set(key, posts.has(key) ? undefined : post);
    for (const field of ['acceptedAnswer', 'suggestedAnswer', 'comment'])
      for (const reply of listOf(thing[field])) waiting.push({ thing: reply, isAccepted: field === 'acceptedAnswer' });
  }
  return posts;
}
