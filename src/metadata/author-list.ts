import { BETWEEN_NAMES } from '../lexicon/authors.ts';
import { CJK } from '../lexicon/characters.ts';
import { distinctNames, joinNames, looksLikeName } from '../recognize/byline/names.ts';
import type { Snapshot } from '../snapshot/types.ts';
import { declaredAuthors } from './metadata.ts';

const WHOLE_NAME = new RegExp(String.raw`^\S+(?: \S+){1,3}$|^[${CJK}·]{2,}$`);

/** Splits the metadata's `author` into names. Names that the page declares one by one stay as they are. */
export function listAuthors(snapshot: Snapshot, author: string): string[] {
  const declared = distinctNames(declaredAuthors(snapshot).find((names) => joinNames(names) === author) ?? []);
  if (declared.length > 1 || !author) return declared;
  const parts = author.split(BETWEEN_NAMES);
  // "King, Jr." and "Barnes & Noble" are each one name.
  return parts.every((part) => WHOLE_NAME.test(part) && looksLikeName(part)) ? parts : [author];
}
