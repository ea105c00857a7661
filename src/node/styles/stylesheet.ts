import { type Declaration, readDeclaration } from './declarations.ts';
import { matchesMedia } from './media.ts';
import type { PageNames } from './page-names.ts';
import { SelectorList } from './selector-list.ts';
import { readStatements } from './statements.ts';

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

const TOP: Scope = { selectors: undefined, layered: false, applies: true, mayMatch: false };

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

function scopeOf(prelude: string, outer: Scope, names: PageNames | undefined): Scope {
  const [, written, condition = ''] = /^@([\w-]+)\s*(.*)$/s.exec(prelude) ?? [];
  if (!written) {
    const mayMatch = names?.mayMatchSource(prelude) ?? true;
    return { ...outer, selectors: new SelectorList(prelude, outer.selectors), mayMatch };
  }
  const name = written.toLowerCase();
  const applies =
    name === 'layer' ||
    (name === 'media' && matchesMedia(condition)) ||
    (name === 'supports' && !/^not\b/.test(condition));
  return { ...outer, layered: outer.layered || name === 'layer', applies: outer.applies && applies };
}
