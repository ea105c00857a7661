/** These facts about a paragraph, heading or cell decide whether a character in it would be read as Markdown. */
export interface Surroundings {
  /** Whether the line is one run of text with no markup. */
  readonly isPlain: boolean;
  /** Whether the note defines link labels, so that `[1]` alone would be a link. */
  readonly hasLabels: boolean;
  readonly startsWithBracket: boolean;
  /** Whether the line has the delimiter at least so many times. One that works in pairs is harmless alone. */
  has(delimiter: string, times: 1 | 2): boolean;
}

/** These surroundings are for text that goes into someone else's Markdown, where anything may be around it. */
const UNKNOWN: Surroundings = { isPlain: false, hasLabels: true, startsWithBracket: true, has: () => true };

/** `text` has all the line's characters, with `$$` for each formula. */
export function surroundingsOf(text: string, isPlain: boolean, hasLabels: boolean): Surroundings {
  // The line is searched once for each delimiter, so that a line full of them does not take quadratic time.
  const found: Record<string, boolean> = {};
  function has(delimiter: string, times: 1 | 2): boolean {
    found[delimiter] ??= text.split(delimiter, times + 1).length > times;
    return found[delimiter];
  }
  return { isPlain, hasLabels, startsWithBracket: text.startsWith('['), has };
}

const SPECIAL = /[\\`[\]<$]|&(?=#?\w{1,32};)|\*+|_+|~+|={2,}|%+|#(?=[\d/-]{0,20}[^\s\d!-@[-^`{-~])/g;
const BARE_ADDRESS = /(?<![\w\\])https?:\/\/[^\s<>"|`\\\u2018-\u2026\u3000-\u303f\uff00-\uffef]*[\w/=]/g;
const ESCAPABLE = /[!-/:-@[-`{-~]/;
const WORD = /[0-9A-Za-z\xd8-\xf6\u0400-\u0481\u4e00-\u9fff]/;
const BLOCK_START = /^(?:#{1,6}(?: |$)|>|[-+*](?: |$)|=+$|[-:| ]*$|_[_ ]*$|\*[* ]*$|~~~|\[[ xX]\]|\[!)/;
const LINE_START_CHARACTERS = '#>-+*=:|_~[0123456789';
const NUMBERED = /^(\d{1,9})([.)](?: |$))/;

/** Escapes what would be read as Markdown, HTML, math or a note app's markup, and nothing else. */
export function escapeText(text: string, around: Surroundings, inLink: boolean): string {
  const escapeBetween = (start: number, end: number): string =>
    text.slice(start, end).replace(SPECIAL, (match: string, offset: number) => {
      const at = start + offset;
      const needed = isMarkup(match, text.charAt(at - 1), text.charAt(at + match.length), around, inLink);
      return needed ? `\\${match.charAt(0)}`.repeat(match.length) : match;
    });
  let escaped = '';
  let done = 0;
  // An app that links a bare address would take a backslash for part of it. In angle brackets it needs none.
  for (const { 0: address, index } of inLink || !text.includes('://') ? [] : text.matchAll(BARE_ADDRESS)) {
    if (escapeBetween(index, index + address.length) === address) continue;
    escaped += `${escapeBetween(done, index)}<${address.replace(/%(?=%)/g, '%25')}>`;
    done = index + address.length;
  }
  return escaped + escapeBetween(done, text.length);
}

/** `before` and `after` are empty at the edge of the text, where any character may come next. */
function isMarkup(match: string, before: string, after: string, around: Surroundings, inLink: boolean): boolean {
  const isSpaced = before === ' ' && after === ' ';
  const canPair = (delimiter: string): boolean => !around.isPlain || around.has(delimiter, 2);
  switch (match.charAt(0)) {
    case '\\':
      return after === '' || ESCAPABLE.test(after);
    case '*':
      return !isSpaced && canPair('*');
    case '_':
      return !isSpaced && !(WORD.test(before) && WORD.test(after)) && canPair('_');
    case '~':
      // GitHub strikes between single tildes too, but one that follows a space cannot close the pair.
      if (match.length > 1) return !isSpaced;
      return before === '' || after === '' ? canPair('~') : before !== ' ' && around.has('~', 2);
    case '[':
      return (
        inLink || around.hasLabels || after === '^' || after === '[' || before === '^' || (!after && !around.isPlain)
      );
    case ']':
      return inLink || after === '(' || (after === ':' && around.startsWithBracket);
    case '<':
      return /[A-Za-z/!?]/.test(after) || (after !== ' ' && around.has('@', 1));
    case '$':
      return around.has('$', 2);
    case '=':
      return around.has('==', 2) && !(isSpaced && match === '==');
    case '%':
      // An Obsidian `%%` comment spans paragraphs, and a template engine runs what follows `<%` anywhere in a file.
      return match.length > 1 || before === '<';
    case '#':
      return !/[\w&/#]/.test(before);
    default:
      return true;
  }
}

/** Text must not add to the link or footnote beside it: `![link]`, `^[link]`, `[^1](…)`, `[^1]:`. */
export function escapeBeside(text: string, previous: string | undefined, next: string | undefined): string {
  const last = text.charAt(text.length - 1);
  const endsBadly = next === 'link' ? last === '!' || last === '^' : next === 'footnote-reference' && last === '^';
  const escaped = endsBadly ? `${text.slice(0, -1)}\\${last}` : text;
  return previous === 'footnote-reference' && (text[0] === '(' || text[0] === ':') ? `\\${escaped}` : escaped;
}

/** Escapes what would start a heading, list, quote, rule, table, task or callout. `text` is escaped already. */
export function escapeLineStart(text: string): string {
  if (!LINE_START_CHARACTERS.includes(text.charAt(0))) return text;
  return BLOCK_START.test(text) ? `\\${text}` : text.replace(NUMBERED, '$1\\$2');
}

/** A `#` at the end of a heading would be taken for its closing sequence. */
export function escapeHeadingEnd(text: string): string {
  let start = text.length;
  while (text[start - 1] === '#') start--;
  return start < text.length && (start === 0 || text[start - 1] === ' ')
    ? `${text.slice(0, start)}\\${text.slice(start)}`
    : text;
}

/** Escapes text for any position within a line, including a link's label. */
export function escapeInline(text: string): string {
  return escapeText(text, UNKNOWN, true);
}

/** Escapes text for any position in a template, including the start of a line. */
export function escapeValue(text: string): string {
  return escapeInline(text).replace(/^.+/gm, escapeValueStart);
}

/** Any leading `#` is escaped, since a template may have put more before it. `line` is escaped already. */
export function escapeValueStart(line: string): string {
  return line.startsWith('#') ? `\\${line}` : line && escapeLineStart(line);
}

const UNSAFE_IN_DESTINATION = /[\s<>()\\|`"]|%(?=%)|;(?<=&#?\w{1,32};)/g;

/** Escapes an address so that it cannot end its link or table cell early, and nothing in it reads as an entity. */
export function escapeUrl(url: string): string {
  return url.replace(UNSAFE_IN_DESTINATION, (character) => {
    return character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character);
  });
}
