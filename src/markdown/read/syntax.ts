// This file teaches marked the syntax that Pith writes beyond GitHub's.
import { Marked, type MarkedToken, type Token, Tokenizer, type TokenizerExtension } from 'marked';

type OwnToken = { raw: string } & (
  | { type: 'formula' | 'display-formula'; tex: string }
  | { type: 'mark'; tokens: Token[] }
  | { type: 'footnote-reference'; label: string }
  | { type: 'footnote'; label: string; tokens: Token[] }
  /** `tokens` has the whole line, which is ordinary text outside a quotation. */
  | { type: 'callout-marker'; name: string; title: Token[]; tokens: Token[] }
);

export type NoteToken = MarkedToken | OwnToken;

/** A price range such as `$5-$6` is no formula. */
const FORMULA = /\$\$((?:\\.|[^\\$`])+)\$\$|\$(?!\s|\d[^$]*\$\d)((?:\\.|[^\\$`\n])+)(?<!\s)\$/s;
const FORMULA_AT_START = new RegExp(`^(?:${FORMULA.source})`, 's');
const FORMULAS = new RegExp(FORMULA, 'gs');
/** Only a formula whose dollars have a line of their own may hold a blank line. */
const DISPLAY_FORMULA = /^ {0,3}\$\$(?: *\n((?:\\.|[^\\$])+)|((?:\\.|(?!\n\n)[^\\$])+))\$\$ *(?:\n|$)/s;
/** Equals signs in a link's address do not close the mark. */
const MARK = /^==(?=[^\s=])((?:\\.|\]\([^\s)]*\)|(?!\]\([^\s)]*\))[^\\])+?)(?<!\s)==/s;
const FOOTNOTE_REFERENCE = /^\[\^([^\s[\]]+)\]/;
/** A footnote goes on over indented lines, and over any line that starts no block and follows no blank one. */
const FOOTNOTE =
  /^ {0,3}\[\^([^\s[\]]+)\]:[ \t]*(.*(?:\n(?:[ \t]*\n)*(?: {4}|\t).*|\n(?! *(?:\[\^\S+\]:|[#>]|[-+*] |```|---)) {0,3}\S.*)*)/;
const CALLOUT_MARKER = /^\[!([a-z][\w-]*)\][+-]?(?:[ \t]+(.*))?(?:\n|$)/i;
/** An address that is not in angle brackets also ends at an escape, a footnote and Chinese punctuation. */
const BARE_ADDRESS = /^https?:\/\/(?:(?!\[\^)[^\s\\\u2018-\u2026\u3000-\u303f\uff00-\uffef])+/i;

function inline(
  name: OwnToken['type'],
  opening: string,
  pattern: RegExp,
  fields: (match: RegExpExecArray, lexer: Tokenizer['lexer']) => object,
): TokenizerExtension {
  return {
    name,
    level: 'inline',
    start: (source) => source.indexOf(opening),
    tokenizer(source) {
      const match = pattern.exec(source);
      return match ? { type: name, raw: match[0], ...fields(match, this.lexer) } : undefined;
    },
  };
}

/**
 * Finds the line at which a block interrupts a paragraph, which `pattern` captures. The pattern also matches the
 * paragraph's end, so that a long note does not take quadratic time.
 */
function interruptsAt(pattern: RegExp): (source: string) => number | undefined {
  return (source) => {
    const match = pattern.exec(source);
    return match?.[1] ? match.index + 1 : undefined;
  };
}

const displayFormula: TokenizerExtension = {
  name: 'display-formula',
  level: 'block',
  start: interruptsAt(/\n(?:\n|(\$\$ *\n))/),
  tokenizer(source) {
    const [raw, onOwnLines, onSameLine] = DISPLAY_FORMULA.exec(source) ?? [];
    const tex = (onOwnLines ?? onSameLine)?.trim();
    return raw && tex ? { type: 'display-formula', raw, tex } : undefined;
  },
};

const footnote: TokenizerExtension = {
  name: 'footnote',
  level: 'block',
  start: interruptsAt(/\n(?:\n|(\[\^\S+\]:))/),
  tokenizer(source) {
    const [raw, label, text = ''] = FOOTNOTE.exec(source) ?? [];
    if (!raw) return undefined;
    return { type: 'footnote', raw, label, tokens: this.lexer.blockTokens(text.replace(/^(?: {1,4}|\t)/gm, ''), []) };
  },
};

const calloutMarker: TokenizerExtension = {
  name: 'callout-marker',
  level: 'block',
  tokenizer(source, before) {
    const [raw, name, title = ''] = (before.length === 0 && CALLOUT_MARKER.exec(source)) || [];
    if (!raw) return undefined;
    return { type: 'callout-marker', raw, name, title: this.lexer.inline(title), tokens: this.lexer.inline(raw) };
  },
};

const markdown = new Marked({
  extensions: [
    displayFormula,
    footnote,
    calloutMarker,
    inline('formula', '$', FORMULA_AT_START, (match) => ({ tex: (match[1] ?? match[2] ?? '').trim() })),
    inline('mark', '==', MARK, (match, lexer) => ({ tokens: lexer.inlineTokens(match[1] ?? '') })),
    inline('footnote-reference', '[^', FOOTNOTE_REFERENCE, (match) => ({ label: match[1] })),
  ],
  // An asterisk or an underscore in a formula must not close the emphasis around it.
  hooks: { emStrongMask: (source) => source.replace(FORMULAS, (formula) => `[${'a'.repeat(formula.length - 2)}]`) },
  tokenizer: {
    // Other blocks of HTML are read as paragraphs with tags in them. `false` leaves the choice to marked.
    html: (source) => (/^ {0,3}<pre[\s>]/i.test(source) ? false : undefined),
    url(source) {
      const address = BARE_ADDRESS.exec(source)?.[0];
      return address ? Tokenizer.prototype.url.call(this, address) : undefined;
    },
  },
});

export function tokensOf(source: string): Token[] {
  return markdown.lexer(source);
}
