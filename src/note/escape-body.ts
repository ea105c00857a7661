// Escapes the page's text for its context in a note's body. The input is masked (see `taint.ts`), so every syntax
// character in it is trusted, and no page can fool the patterns that find the contexts.
import { escapeBeside, escapeHeadingEnd, escapeInline, escapeUrl, escapeValueStart } from '../markdown/escape.ts';
import { linkUrl } from '../shared/address/resolve.ts';
import { ZERO_WIDTH_SPACE } from '../shared/invisible-characters.ts';
import { replaceLinkSyntax } from './file-name.ts';
import { isTainted, mask, SYNTAX, unmask } from './taint.ts';

/** Gives the Markdown for the page's `text`. `before` and `after` are the rest of its line. */
type Escaper = (text: string, before: string, after: string) => string;
type RangeEscaper = (start: number, end: number) => string;
type Context = [pattern: RegExp, escaper: Escaper];

/** Blocks that go on across empty lines, and then the empty line that ends any other block. */
const BLOCK_CONTEXTS: Context[] = [
  [/^(?<fence>`{3,}|~{3,})[^`\n]*\n[\s\S]*?^ {0,3}\k<fence>[`~]*[ \t]*$/, inCodeBlock],
  [/^ {0,3}(?:<(?<raw>pre|script|style|textarea)\b[\s\S]*?<\/\k<raw>>|<!--[\s\S]*?-->).*/, inHtml],
  [/\n[ \t]*(?=\n)/, inText],
];
/** The first row skips the author's backslash escapes, so that an escaped character opens no context. */
const INLINE_CONTEXTS: Context[] = [
  [/\\[!-/:-@[-`{-~]/, inText],
  [/(?<!`)(?<ticks>`+)(?!`).+?(?<!`)\k<ticks>(?!`)/, inCodeSpan],
  [/\[\[[^\]\n]*\]\]/, inWikilink],
  [/\]\([^)"\n]*|^\[[^\]^\n]+\]: *[^"\n]*/, inAddress],
  [new RegExp(String.raw`<(?:[a-z]+[:${mask(':')}]|[^\s<>@]+@)[^<>\n]*>`), inAddress],
  [/<[a-z][^<>=]*=[^<>]*>/, inHtml],
];
const HTML_BLOCK_START = /^[ >]*<(?:\/?[a-z][a-z\d-]*(?:[\s>]|\/>))/im;
const BETWEEN_SYNTAX = new RegExp(`[^${SYNTAX.source.slice(1)}+`, 'g');
/** Syntax that the author's last character and the page's first could form together. */
const TWO_CHARACTER_SYNTAX = /^(?:\\[!-/:-@[-`{-~]|\[[!^]|==|%%|<%)$/;
const WEB_ADDRESS = /((?<!\S)https?:\/\/[!-~]*[^\s,;\P{ASCII}])/u;
const MARKUP_IN_ADDRESS = /[\\`[\]<>*$|]|==.*==|%%|~~|(?<![a-z\d])_.*[^_]_+(?![a-z\d_])|&#?\w+;/i;

/** Turns a masked body into Markdown in which the page's text shows as text. */
export function escapeBody(masked: string): string {
  return escapeByContext(masked, BLOCK_CONTEXTS, (start, end) => escapeParagraph(masked.slice(start, end)));
}

function escapeParagraph(masked: string): string {
  // A backslash means nothing in a block of HTML, whereas an entity works everywhere.
  if (HTML_BLOCK_START.test(masked)) return escapeTainted(masked, inHtml);
  return escapeByContext(masked, INLINE_CONTEXTS, (start, end) => escapeTainted(masked, inText, start, end));
}

/** Escapes each match of a context with that context's escaper, and the ranges between them with `escapeRest`. */
function escapeByContext(masked: string, contexts: Context[], escapeRest: RangeEscaper): string {
  if (!isTainted(masked)) return masked;
  const anyContext = new RegExp(contexts.map(([{ source }], row) => `(?<row${row}>${source})`).join('|'), 'gim');
  let escaped = '';
  let done = 0;
  for (const { 0: match, index, groups } of masked.matchAll(anyContext)) {
    const [, escaper] = contexts.find((_, row) => groups?.[`row${row}`]) as Context;
    escaped += escapeRest(done, index) + escapeTainted(match, escaper);
    done = index + match.length;
  }
  return escaped + escapeRest(done, masked.length);
}

/** Cuts a range at the trusted syntax characters, and escapes each tainted part but for the white space around it. */
function escapeTainted(masked: string, escaper: Escaper, start = 0, end = masked.length): string {
  return masked.slice(start, end).replace(BETWEEN_SYNTAX, (part: string, offset: number) => {
    if (!isTainted(part)) return part;
    const text = part.trim();
    const from = start + offset + part.indexOf(text);
    const lineEnd = masked.indexOf('\n', from);
    const before = masked.slice(masked.lastIndexOf('\n', from) + 1, from);
    const after = masked.slice(from + text.length, lineEnd < 0 ? undefined : lineEnd);
    return part.replace(text, () => escaper(unmask(text), before, after));
  });
}

function inText(text: string, before: string, after: string): string {
  // Within a heading, an item, a cell or a label, a second paragraph would end it.
  const lines = /^[ >]*$/.test(before) && !after.includes('|') ? text.split('\n') : [oneLine(text)];
  const isInLabel = before.lastIndexOf('[') > before.lastIndexOf(']');
  // An indent stays only inside a paragraph, since at its start it would make code.
  const indentOf = (line: string, index: number): string =>
    line.trim() && lines[index - 1]?.trim() ? (/^[ \t]*/.exec(line) as RegExpExecArray)[0] : '';
  let escaped = lines
    .map((line, index) => indentOf(line, index) + escapeLine(line.trim(), isInLabel))
    .join(`\n${before}`);
  if (before.includes('|') || after.includes('|')) escaped = escaped.replaceAll('|', '\\|');
  if (before.startsWith('#') && !after) escaped = escapeHeadingEnd(escaped);
  if (TWO_CHARACTER_SYNTAX.test(before.slice(-1) + escaped.charAt(0))) escaped = `\\${escaped}`;
  if (/<\/?$/.test(before.slice(-2))) escaped = escaped.replace(/^[a-z]/i, entity);
  return escapeBeside(escaped, before.endsWith(']') ? 'footnote-reference' : '', after.startsWith('[') ? 'link' : '');
}

function escapeLine(line: string, isInLabel: boolean): string {
  const parts = line.split(WEB_ADDRESS).map((part, index) => {
    if (index % 2 === 1 && !MARKUP_IN_ADDRESS.test(part)) return part;
    // A backslash would become part of an address that an app makes a link of.
    return index % 2 === 0 || isInLabel || /[<>|\\`]|%%/.test(part) ? escapeInline(part) : `<${part}>`;
  });
  return escapeValueStart(parts.join(''));
}

function inAddress(text: string, before: string): string {
  return hasUnsafeScheme(text, before) ? '' : escapeUrl(text);
}

function inHtml(text: string, before: string): string {
  if (hasUnsafeScheme(text, before)) return '';
  const line = oneLine(text);
  if (/<[^<>]*=\s*(?:"[^"]*|'[^']*)$/.test(before)) return line.replace(/["'<>`]|%(?=%)|&(?=#?\w+;)/g, entity);
  const escaped = escapeLine(line, true).replace(/\\(.)|["'>]/g, (character, inner?: string) =>
    entity(inner ?? character),
  );
  // Outside quotes, a space or `=` in a tag would start an attribute.
  return (/<[^<>]*$/.test(before) ? escaped.replace(/[ =]/g, entity) : escaped).replaceAll('<', entity);
}

/** Tells whether the page's text starts an address with an unsafe scheme, such as `javascript:`. */
function hasUnsafeScheme(text: string, before: string): boolean {
  const startsAddress = /(?:\]\(\s*<?|\]:\s*|^<|\b(?:href|src)\s*=\s*["']?)$/i.test(before);
  return startsAddress && /^[^/?#]*:/.test(text) && !linkUrl(text, '') && !/^data:image\/(?!svg)/.test(text);
}

function inWikilink(text: string): string {
  return escapeInline(replaceLinkSyntax(oneLine(text)).replaceAll('|', '｜'));
}

function inCodeSpan(text: string): string {
  return inCodeBlock(oneLine(text).replaceAll('`', 'ˋ'));
}

/** Code has no escapes. A zero-width space keeps a line from closing the block, and a template plug-in from running. */
function inCodeBlock(text: string): string {
  return text.replace(/^(?= *(?:`|~{3}))|(?<=<)(?=%)/gm, ZERO_WIDTH_SPACE);
}

function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ');
}

function entity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
