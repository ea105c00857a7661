import { AFTER_NAME, BEFORE_NAME, JOB_TITLE, LABEL_WORD, NOT_AN_AUTHOR, PARTICLE } from '../../lexicon/authors.ts';
import { findDate } from '../date.ts';
import { tidy } from '../head/text.ts';

const MAX_NAME_LENGTH = 60;

/** A name from a field that should hold nothing else. Empty if it is an address or a placeholder. */
function declaredName(text: string): string {
  const name = tidy(text)
    .replace(BEFORE_NAME, '')
    .replace(/^[\s,|]+|[\s,;|–-]+$/g, '');
  return name.length > 3 * MAX_NAME_LENGTH || NOT_AN_AUTHOR.test(name) ? '' : name;
}

/** The name at the start of a byline's text, without the date, job or source after it. */
export function leadingName(text: string): string {
  const line = tidy(text).replace(BEFORE_NAME, '');
  const ends = [line.search(AFTER_NAME), findDate(line)?.at ?? -1].filter((at) => at >= 0);
  const name = declaredName(line.slice(0, Math.min(line.length, ...ends)).replace(JOB_TITLE, ''));
  return name.length <= MAX_NAME_LENGTH && name.split(' ').length <= 7 && !/[!?。，]/.test(name) ? name : '';
}

/** Checks a text that only a class calls a name. It must be one word, or words that all start with a capital. */
export function looksLikeName(name: string): boolean {
  const words = name.split(/[ ,]+/);
  if (LABEL_WORD.test(name)) return false;
  return words.length === 1 || words.every((word) => !/^[a-z\d~]/.test(word) || PARTICLE.test(word));
}

export function distinctNames(names: string[]): string[] {
  return [...new Set(names.map(declaredName).filter(Boolean))];
}

export function joinNames(names: string[]): string {
  return distinctNames(names).join(', ');
}
