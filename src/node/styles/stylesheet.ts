import { tokenize, tokenTypes } from 'css-tree/tokenizer';
import { type Declaration, readDeclaration } from './declarations.ts';
import { matchesMedia } from './media.ts';
import type { PageNames } from './page-names.ts';
import { SelectorList } from './selector-list.ts';

export interface StyleRule {
  selectors: SelectorList;
  declarations: Declaration[];
  /** Rules in a cascade layer give way to those outside. */
  layered: boolean;
}

/** The state inside one pair of braces. */
interface Scope extends Pick<StyleRule, 'layered'> {
  selectors: SelectorList | undefined;
  applies: boolean;
  /** Whether the selectors may match. A nested rule can match even if they do not, as `:not(&)` does. */
  mayMatch: boolean;
}

type Terminator = ';' | '{' | '}';

const TOP: Scope = { selectors: undefined, layered: false, applies: true, mayMatch: false };
const OPENING = new Set([tokenTypes.Function, tokenTypes.LeftParenthesis, tokenTypes.LeftSquareBracket]);
const CLOSING = new Set([tokenTypes.RightParenthesis, tokenTypes.RightSquareBracket]);
const SKIPPED = new Set([tokenTypes.Comment, tokenTypes.CDO, tokenTypes.CDC]);
const TERMINATORS = new Set([tokenTypes.Semicolon, tokenTypes.LeftCurlyBracket, tokenTypes.RightCurlyBracket]);

/** Returns the rules that apply on a desktop screen and set a property that the engine reads. `names` rules out more. */
export function readStylesheet(css: string, names?: PageNames): StyleRule[] {
  const rules: StyleRule[] = [];
  const scopes: Scope[] = [];
  let declarations: Declaration[] = [];
  readStatements(css, (text, terminator) => {
    const scope = scopes.at(-1) ?? TOP;
    const { selectors, layered, applies, mayMatch } = scope;
    if (terminator !== '{' && applies && mayMatch) declarations.push(...readDeclaration(text));
    if (terminator === ';') return;
    if (selectors && declarations.length > 0) rules.push({ selectors, declarations, layered });
    declarations = [];
    if (terminator === '{') scopes.push(scopeOf(text.trim(), scope, names));
    else scopes.pop();
  });
  return rules;
}

export function readInlineStyle(css: string): Declaration[] {
  const declarations: Declaration[] = [];
  readStatements(css, (text) => declarations.push(...readDeclaration(text)));
  return declarations;
}

/** Splits CSS by its tokens, since css-tree's parser rejects a nested rule unless it starts with `&`. */
function readStatements(css: string, take: (text: string, terminator: Terminator) => void): void {
  let text = '';
  let from = 0;
  let depth = 0;
  tokenize(css, (type, start, end) => {
    if (OPENING.has(type)) depth++;
    else if (CLOSING.has(type)) depth = Math.max(0, depth - 1);
    const ends = depth === 0 && TERMINATORS.has(type);
    if (!ends && !SKIPPED.has(type)) return;
    text += css.slice(from, start);
    from = end;
    if (!ends) return;
    take(text, css.charAt(start) as Terminator);
    text = '';
  });
  take(text + css.slice(from), '}');
}

function scopeOf(prelude: string, outer: Scope, names: PageNames | undefined): Scope {
  const [, written, condition = ''] = /^@([\w-]+)\s*(.*)$/s.exec(prelude) ?? [];
  if (!written) {
    const mayMatch = outer.applies && (names?.mayMatchSource(prelude) ?? true);
    return { ...outer, selectors: new SelectorList(prelude, outer.selectors), mayMatch };
  }
  const name = written.toLowerCase();
  const applies =
    name === 'layer' ||
    (name === 'media' && matchesMedia(condition)) ||
    (name === 'supports' && !/^not\b/.test(condition));
  return { ...outer, layered: outer.layered || name === 'layer', applies: outer.applies && applies };
}
