// A browser skims each function when it loads a script, and parses it again at its first call. A function in
// parentheses is compiled in the first pass instead. That is quicker only for a function that does get called, so the
// build marks just those that most clicks run.
import { readFileSync } from 'node:fs';
import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';

/** `npm run bench:extension -- code --write` writes this list. A name that is missing or outdated only costs time. */
export const USUAL_FUNCTIONS = new URL('usual-functions.txt', import.meta.url);

/** A function or variable at the top of a bundle, with the functions that it is or holds. */
export interface Declaration extends ESTree.Span {
  /** The name as the source has it, without the number by which the bundler tells equal names apart. */
  name: string;
  isFunction: boolean;
  arrows: ESTree.Span[];
}

/** `code` is a classic script that has not been minified. `start` is where the statements of its wrapper begin. */
export function readBundle(code: string): { start: number; declarations: Declaration[] } {
  const { program } = parseSync('bundle.js', code);
  let wrapper: ESTree.FunctionBody | undefined;
  const arrows: ESTree.Span[] = [];
  new Visitor({
    FunctionExpression({ body }): void {
      wrapper ??= body ?? undefined;
    },
    ArrowFunctionExpression: (arrow) => void arrows.push(arrow),
  }).visit(program);
  const statements = (wrapper as ESTree.FunctionBody).body.filter((statement) => !('directive' in statement));
  const declarations = statements.flatMap((statement): Declaration[] => {
    const isFunction = statement.type === 'FunctionDeclaration';
    const variable = statement.type === 'VariableDeclaration' ? statement.declarations[0] : undefined;
    const id = (isFunction ? statement : variable)?.id;
    if (id?.type !== 'Identifier') return [];
    const { start, end } = statement;
    const own = arrows.filter((arrow) => arrow.start > start && arrow.end <= end);
    return [{ name: id.name.replace(/\$\d+$/, ''), isFunction, start, end, arrows: own }];
  });
  return { start: statements[0]?.start ?? 0, declarations };
}

/** Puts the named declarations' functions in parentheses. */
export function withParentheses(code: string, names: ReadonlySet<string>): string {
  const { start, declarations } = readBundle(code);
  const hoisted: string[] = [];
  let [rest, at] = ['', start];
  for (const declaration of declarations.filter(({ name }) => names.has(name))) {
    const text = withArrowsInParentheses(code, declaration);
    rest += code.slice(at, declaration.start);
    at = declaration.end;
    // Unlike a declaration, an expression is not hoisted, so it moves to the top.
    if (declaration.isFunction) hoisted.push(`${text.replace(/^(.*?function\*?) ([\w$]+)/, 'var $2 = ($1')});\n`);
    else rest += text;
  }
  return code.slice(0, start) + hoisted.join('') + rest + code.slice(at);
}

function withArrowsInParentheses(code: string, { start, end, arrows }: Declaration): string {
  const characters = code.slice(start, end).split('');
  for (const arrow of arrows) {
    characters[arrow.start - start] = `(${characters[arrow.start - start]}`;
    characters[arrow.end - start - 1] += ')';
  }
  return characters.join('');
}

export function compileEarly(): Plugin {
  const names = new Set(readFileSync(USUAL_FUNCTIONS, 'utf8').match(/\S+/g));
  return { name: 'pith:compile-early', renderChunk: (code) => withParentheses(code, names) };
}
