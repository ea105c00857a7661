import { distinctNames, joinNames, looksLikeName } from '../recognize/byline/names.ts';
import type { Snapshot } from '../snapshot/types.ts';
import { declaredAuthors } from './metadata.ts';

const BETWEEN_NAMES =
  /(?:,| and| &| und| et) (?:and |& )?|\s*[、，;；]\s*|(?<=[\u4e00-\u9fff])[ ,](?=[\u4e00-\u9fff]{2})/;
const WHOLE_NAME = /^\S+(?: \S+){1,3}$|^[\u3040-\ud7af·]{2,}$/;

/** The people that the metadata's `author` names. Names that the page declares one by one stay as they are. */
export function listAuthors(snapshot: Snapshot, author: string): string[] {
  const declared = distinctNames(declaredAuthors(snapshot).find((names) => joinNames(names) === author) ?? []);
  if (declared.length > 1 || !author) return declared;
  const parts = author.split(BETWEEN_NAMES);
  // "King, Jr." and "Barnes & Noble" are one.
  return parts.every((part) => WHOLE_NAME.test(part) && looksLikeName(part)) ? parts : [author];
}
