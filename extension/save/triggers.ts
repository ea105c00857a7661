import { keysIn } from '../../src/note/page/item.ts';
import { readPatterns, type UrlPattern } from './url-pattern.ts';

const EXPRESSION = /^\/(.+)\/([imsu]*)$/s;
const DATA = /^(schema|meta):\s*@?([^=]*?)\s*(?:=\s*(.*))?$/s;
/** A capitalised word such as `Recipe` may be a schema.org type as well as a host name. */
const BARE_TYPE = /^[A-Z][A-Za-z]+$/;

/** A condition under which a template applies to a page. `text` is its stored form. */
export type Trigger = { text: string; isValid: boolean } & (
  | { kind: 'address'; pattern: UrlPattern }
  | { kind: 'expression'; source: string; flags: string }
  /** This kind matches if the page's variables have something at `path`, equal to `value` if that is given. */
  | { kind: 'data'; path: string[]; value?: string }
);

/** A line may hold several triggers, but a regular expression needs a line of its own. */
export function readTriggers(lines: string[]): Trigger[] {
  return lines
    .flatMap((line) => (EXPRESSION.test(line.trim()) ? line : line.split(/[\s,;，；、]+(?=(?:schema|meta):)/)))
    .flatMap((piece) => readTrigger(piece.trim()));
}

function readTrigger(text: string): Trigger[] {
  const [, source, flags = ''] = EXPRESSION.exec(text) ?? [];
  if (source) return [{ kind: 'expression', text, source, flags, isValid: compiles(source, flags) }];
  const [, root, name = '', value] = DATA.exec(text) ?? [];
  if (root) {
    const keys = root === 'meta' ? [name] : keysIn(name);
    return [{ kind: 'data', text, path: [root, ...keys], value, isValid: name !== '' }];
  }
  return readPatterns([text]).flatMap((pattern): Trigger[] => {
    const { text, isValid } = pattern;
    const address: Trigger = { kind: 'address', text, isValid, pattern };
    return BARE_TYPE.test(text) ? [address, { kind: 'data', text, isValid, path: ['schema', text] }] : [address];
  });
}

function compiles(source: string, flags: string): boolean {
  try {
    return Boolean(new RegExp(source, flags));
  } catch {
    return false;
  }
}
