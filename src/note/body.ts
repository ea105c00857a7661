// Writes a page's text for the place where the template has put it. In a shadow every sign that is no twin is the
// template's, so the places can be told by patterns that no page can fool.
import { escapeBeside, escapeHeadingEnd, escapeInline, escapeValueStart } from '../markdown/escape.ts';
import { escapeUrl } from '../markdown/escape-url.ts';
import { linkUrl } from '../shared/address/resolve.ts';
import { spellForLink } from './file-name.ts';
import { hasTwins, mask, SIGN, unmask } from './provenance.ts';

/** Gives the Markdown for `text`. `before` and `after` are the rest of its line. */
type Writer = (text: string, before: string, after: string) => string;

const RUN = new RegExp(`[^${SIGN.source.slice(1)}+`, 'g');
const FENCE = /^(?<fence>`{3,}|~{3,})[^`\n]*\n[\s\S]*?^ {0,3}\k<fence>[`~]*[ \t]*$/;
/** These go on across empty lines. */
const RAW_HTML = /^ {0,3}(?:<(?<raw>pre|script|style|textarea)\b[\s\S]*?<\/\k<raw>>|<!--[\s\S]*?-->).*/;
const BLOCK = new RegExp(`${FENCE.source}|${RAW_HTML.source}|\n[ \t]*(?=\n)`, 'gim');
const HTML_START = /^[ >]*<(?:\/?[a-z][a-z\d-]*(?:[\s>]|\/>))/im;
const INLINE_PLACES = [
  /\\[!-/:-@[-`{-~]/,
  /(?<!`)(?<ticks>`+)(?!`).+?(?<!`)\k<ticks>(?!`)/,
  /(?<wikilink>\[\[[^\]\n]*\]\])/,
  new RegExp(
    String.raw`(?<address>\]\([^)"\n]*|^\[[^\]^\n]+\]: *[^"\n]*|<(?:[a-z]+[:${mask(':')}]|[^\s<>@]+@)[^<>\n]*>)`,
  ),
  /(?<tag><[a-z][^<>=]*=[^<>]*>)/,
];
const INLINE_PLACE = new RegExp(INLINE_PLACES.map(({ source }) => source).join('|'), 'gim');
const FINISHED_BY_NEXT = /^(?:\\[!-/:-@[-`{-~]|\[[!^]|==|%%|<%)$/;
const WEB_ADDRESS = /((?<!\S)https?:\/\/[!-~]*[^\s,;\P{ASCII}])/u;
const LIVE_IN_ADDRESS = /[\\`[\]<>*$|]|==.*==|%%|~~|(?<![a-z\d])_.*[^_]_+(?![a-z\d_])|&#?\w+;/i;

/** The Markdown that a shadow stands for, in which the page's text shows as text. */
export function writeBody(shadow: string): string {
  if (!hasTwins(shadow)) return shadow;
  return rewrite(
    shadow,
    BLOCK,
    (block, { fence }) => writeRuns(block, 0, block.length, fence ? inCodeBlock : inHtml),
    (start, end) => writeParagraph(shadow.slice(start, end)),
  );
}

function writeParagraph(shadow: string): string {
  if (!hasTwins(shadow)) return shadow;
  // A backslash means nothing in a block of HTML, and an entity works there and elsewhere.
  if (HTML_START.test(shadow)) return writeRuns(shadow, 0, shadow.length, inHtml);
  return rewrite(
    shadow,
    INLINE_PLACE,
    (place, { ticks, wikilink, address }) => {
      const writer = ticks ? inCodeSpan : wikilink ? inWikilink : address ? inAddress : inHtml;
      return writeRuns(place, 0, place.length, writer);
    },
    (start, end) => writeRuns(shadow, start, end, inText),
  );
}

/** Like `replace`, with a function for the text ranges between the matches too. */
function rewrite(
  text: string,
  pattern: RegExp,
  writeMatch: (match: string, groups: Record<string, string | undefined>) => string,
  writeBetween: (start: number, end: number) => string,
): string {
  let written = '';
  let done = 0;
  for (const { 0: match, index, groups = {} } of text.matchAll(pattern)) {
    written += writeBetween(done, index) + writeMatch(match, groups);
    done = index + match.length;
  }
  return written + writeBetween(done, text.length);
}

/** A run lies between two of the template's signs. One with no sign of the page's needs nothing. */
function writeRuns(shadow: string, start: number, end: number, write: Writer): string {
  return shadow.slice(start, end).replace(RUN, (run: string, offset: number) => {
    if (!hasTwins(run)) return run;
    const from = start + offset + run.length - run.trimStart().length;
    const to = start + offset + run.trimEnd().length;
    const lineEnd = shadow.indexOf('\n', to);
    const before = shadow.slice(shadow.lastIndexOf('\n', from) + 1, from);
    const written = write(unmask(run.trim()), before, shadow.slice(to, lineEnd < 0 ? undefined : lineEnd));
    return shadow.slice(start + offset, from) + written + shadow.slice(to, start + offset + run.length);
  });
}

function inText(text: string, before: string, after: string): string {
  // Within a heading, an item, a cell or a label, a second paragraph would leave it.
  const lines = /^[ >]*$/.test(before) && !after.includes('|') ? text.split('\n') : [oneLine(text)];
  const isInLabel = before.lastIndexOf('[') > before.lastIndexOf(']');
  let written = lines.map((line) => escapeLine(line.trim(), isInLabel)).join(`\n${before}`);
  if (before.includes('|') || after.includes('|')) written = written.replaceAll('|', '\\|');
  if (before.startsWith('#') && !after) written = escapeHeadingEnd(written);
  // The page must not finish what the template's last sign could begin: an escape, a footnote, a tag.
  if (FINISHED_BY_NEXT.test(before.slice(-1) + written.charAt(0))) written = `\\${written}`;
  if (/<\/?$/.test(before.slice(-2))) written = written.replace(/^[a-z]/i, entity);
  return escapeBeside(written, before.endsWith(']') ? 'footnote-reference' : '', after.startsWith('[') ? 'link' : '');
}

function escapeLine(line: string, isInLabel: boolean): string {
  const parts = line.split(WEB_ADDRESS).map((part, place) => {
    if (place % 2 === 1 && !LIVE_IN_ADDRESS.test(part)) return part;
    // A backslash would become part of an address that an app makes a link of.
    return place % 2 === 0 || isInLabel || /[<>|\\`]|%%/.test(part) ? escapeInline(part) : `<${part}>`;
  });
  return escapeValueStart(parts.join(''));
}

function inAddress(text: string, before: string): string {
  return runsCode(text, before) ? '' : escapeUrl(text);
}

function inHtml(text: string, before: string): string {
  if (runsCode(text, before)) return '';
  const line = oneLine(text);
  if (/<[^<>]*=\s*(?:"[^"]*|'[^']*)$/.test(before)) return line.replace(/["'<>`]|%(?=%)|&(?=#?\w+;)/g, entity);
  const escaped = escapeLine(line, true).replace(/\\(.)|["'>]/g, (sign, inner?: string) => entity(inner ?? sign));
  // Outside quotes, a space or `=` in a tag would start an attribute.
  return (/<[^<>]*$/.test(before) ? escaped.replace(/[ =]/g, entity) : escaped).replaceAll('<', entity);
}

/** Whether the page gives the start of an address, with a scheme such as `javascript:`. */
function runsCode(text: string, before: string): boolean {
  const startsAddress = /(?:\]\(\s*<?|\]:\s*|^<|\b(?:href|src)\s*=\s*["']?)$/i.test(before);
  return startsAddress && /^[^/?#]*:/.test(text) && !linkUrl(text, '') && !/^data:image\/(?!svg)/.test(text);
}

function inWikilink(text: string): string {
  return escapeInline(spellForLink(oneLine(text)).replaceAll('|', '｜'));
}

function inCodeSpan(text: string): string {
  return inCodeBlock(oneLine(text).replaceAll('`', 'ˋ'));
}

/** Code has no escapes. A space of no width keeps a line from closing the block, and a template plug-in from running. */
function inCodeBlock(text: string): string {
  return text.replace(/^(?= *(?:`|~{3}))|(?<=<)(?=%)/gm, '\u200b');
}

function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ');
}

function entity(sign: string): string {
  return `&#${sign.charCodeAt(0)};`;
}
