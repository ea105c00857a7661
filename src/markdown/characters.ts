import { unicodePattern } from '../lexicon/pattern.ts';

/** CommonMark's classes for a character beside an emphasis delimiter. Older parsers take a symbol for a letter. */
export type CharacterKind = 'space' | 'punctuation' | 'symbol' | 'letter';

const COMMON_LETTER = /[0-9A-Za-z\xd8-\xf6\xf8-\u02c1\u0400-\u0481\u3041-\u3096\u4e00-\u9fff\uac00-\ud7a3]/;
const COMMON_PUNCTUATION = /[!-~\u2010-\u2027\u3001-\u3003\u3008-\u3011！（），：；？]/;
const PUNCTUATION = unicodePattern`\p{P}`;
const SYMBOL = unicodePattern`\p{S}`;

export function kindOf(character: string): CharacterKind {
  if (character.trim() === '') return 'space';
  if (COMMON_LETTER.test(character)) return 'letter';
  if (COMMON_PUNCTUATION.test(character)) return 'punctuation';
  if (PUNCTUATION().test(character)) return 'punctuation';
  return SYMBOL().test(character) ? 'symbol' : 'letter';
}

export function firstCharacter(text: string): string {
  return text.slice(0, (text.codePointAt(0) ?? 0) > 0xffff ? 2 : 1);
}

export function lastCharacter(text: string): string {
  return text.slice((text.codePointAt(text.length - 2) ?? 0) > 0xffff ? -2 : -1);
}
