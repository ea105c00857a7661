import { decodeHTMLStrict } from 'entities/decode';
import { CJK } from '../../lexicon/characters.ts';
import { withoutControls } from '../../shared/control-characters.ts';
import { withoutInvisible } from '../../shared/invisible-characters.ts';

/** No title, name or description is longer, and a cap keeps every comparison cheap. */
const MAX_FIELD_LENGTH = 1000;
/** A heading and a title with a lower similarity are about different things, and not just worded differently. */
export const RELATED_SIMILARITY = 0.3;
const ALL_CJK = new RegExp(`^[${CJK}]+$`);

/** Makes a text one line of bounded length, without control characters and invisible ones. */
export function tidy(text: string | undefined): string {
  // A watermark may be longer than the text that it hides in.
  const whole = withoutInvisible(text?.trim().slice(0, 10 * MAX_FIELD_LENGTH) ?? '').trim();
  const line =
    whole.length > MAX_FIELD_LENGTH ? whole.slice(0, MAX_FIELD_LENGTH).replace(/[\ud800-\udbff]$/, '') : whole;
  return withoutControls(line).replace(/\s+/g, ' ').trim();
}

export function unescaped(text: string | undefined): string {
  const line = tidy(text);
  return line.includes('&') ? tidy(withoutEntities(line)) : line;
}

/** Generators often escape text for HTML before they put it in JSON or, a second time, in an attribute. */
export function withoutEntities(text: string): string {
  return withoutControls(decodeHTMLStrict(text));
}

/** A key for comparing texts, in lower case and with no spaces or common punctuation. */
export function comparisonKey(text: string): string {
  return text.toLowerCase().replace(/[\s!-/:-@[-`{-~\xa0-\xbf\u2000-\u206f\u3000-\u303f！（），：；？｜]+/g, '');
}

/** The share of three-character runs that two texts have in common, which needs no spaces between words. */
export function similarity(a: string, b: string): number {
  if (a === b) return 1;
  let shared = 0;
  for (let index = 0; index < a.length - 2; index++) if (b.includes(a.slice(index, index + 3))) shared++;
  return Math.min(0.99, (2 * shared) / Math.max(1, a.length + b.length - 4));
}

/** Chinese, Japanese and Korean put the family name first, with no space. */
export function fullName(given: string, family: string): string {
  return ALL_CJK.test(family + given) ? family + given : `${given} ${family}`.trim();
}
