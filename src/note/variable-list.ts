import { Item, stepInto } from './page/item.ts';
import type { NoteTemplate } from './template.ts';
import { dataOf, type NoteInput, variablesOf } from './variables.ts';

export interface ListedVariable {
  /** The text to put in a template, braces included. */
  expression: string;
  /** The start of the variable's value on this page. */
  value: string;
}

/** How a language writes each kind of variable, without the braces. */
interface VariableSyntax {
  named(input: NoteInput): [string, unknown][];
  meta(name: string): string;
  /** A `*` in the path steps into each item of a list. */
  schema(type: string, path: string[]): string;
  /** The value of a meta tag's or JSON-LD's expression, if the language does not give the data as it is. */
  read?(expression: string, input: NoteInput): unknown;
  selector(selector: string, count: number): string;
  wrap(expression: string): string;
}

/** JSON-LD is listed down to this many keys below a type. */
const MAX_DEPTH = 4;
const MAX_ROWS = 1000;
const SHOWN_MATCHES = 10;
const SHOWN_LENGTH = 300;

const LIQUID: VariableSyntax = {
  named: (input) => Object.entries(variablesOf(input)).map(([name, read]) => [name, read()]),
  meta: (name) => `meta${liquidStep(name)}`,
  schema: (type, path) => `schema${[type, ...path.filter((key) => key !== '*')].map(liquidStep).join('')}`,
  selector: (selector, count) => `${JSON.stringify(selector)} | ${count > 1 ? 'select_all' : 'select'}`,
  wrap: (expression) => `{{ ${expression} }}`,
};

/** Obsidian's variables need its engine and the list of public suffixes, so they load only when they are listed. */
async function obsidianSyntax(): Promise<VariableSyntax> {
  const { OBSIDIAN_NAMES, readVariable } = await import('./obsidian/variables.ts');
  return {
    named: (input) =>
      OBSIDIAN_NAMES.filter((name) => !name.endsWith('Html')).map((name) => [name, readVariable(name, input)]),
    meta: (name) =>
      `meta:${/^(?:og|article|product|video|music|book|profile|fb):/.test(name) ? 'property' : 'name'}:${name}`,
    schema: (type, path) => `schema:@${type}:${path.join('.').replaceAll('.*', '[*]')}`,
    read: readVariable,
    selector: (selector) => `selector:${selector}`,
    wrap: (expression) => `{{${expression}}}`,
  };
}

/** The page's variables whose expression or value has all the words of `search`, which is also tried as a selector. */
export async function listVariables(
  input: NoteInput,
  language: NoteTemplate['language'],
  search: string,
): Promise<ListedVariable[]> {
  const syntax = language === 'obsidian' ? await obsidianSyntax() : LIQUID;
  const { schema, meta } = dataOf(input);
  const types = Object.entries(schema).filter(([type]) => type !== 'all');
  const row = (expression: string, value: unknown): [string, unknown] => [
    expression,
    syntax.read?.(expression, input) ?? value,
  ];
  const rows = [
    ...syntax.named(input).filter(([, value]) => !(value instanceof Item)),
    ...types.flatMap(([type, thing]) =>
      leavesOf(thing, []).map(([path, value]) => row(syntax.schema(type, path), value)),
    ),
    ...Object.entries(meta).map(([name, value]) => row(syntax.meta(name), value)),
  ].map(([expression, value]) => [expression, [value].flat().join(', ')] as const);

  const words = search.toLowerCase().split(/\s+/);
  const found = rows.filter((texts) => words.every((word) => texts.some((text) => text.toLowerCase().includes(word))));
  const matches = matchesOf(search.trim(), input);
  if (matches.length > 0) found.push([syntax.selector(search.trim(), matches.length), matches.join(', ')]);
  return found
    .slice(0, MAX_ROWS)
    .map(([expression, value]) => ({ expression: syntax.wrap(expression), value: value.slice(0, SHOWN_LENGTH) }));
}

function leavesOf(value: unknown, path: string[]): [string[], unknown][] {
  const items = [value].flat().filter((each) => each instanceof Item);
  if (items.length === 0) return value === null || value === '' ? [] : [[path, value]];
  const start = Array.isArray(value) && !path.includes('*') ? [...path, '*'] : path;
  const keys = [...new Set(items.flatMap(Object.keys))].filter((key) => !key.startsWith('@'));
  return path.length < MAX_DEPTH ? keys.flatMap((key) => leavesOf(stepInto(value, key), [...start, key])) : [];
}

/** Most searches are not valid selectors, so an error only means that nothing matches. */
function matchesOf(selector: string, input: NoteInput): string[] {
  try {
    return dataOf(input).select(selector, 'text', SHOWN_MATCHES);
  } catch {
    return [];
  }
}

function liquidStep(key: string): string {
  return /^[a-z_][\w-]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}
