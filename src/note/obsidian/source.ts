// Rewrites a template's source before knap runs it, so that each `{{ }}` ends in a filter that captures its value.
import { createEngine, type Expression, type FilterRegistry, type Token, tokenize } from 'knap';
import type { Origin } from '../output.ts';
import type { NoteTemplate, PropertyTemplate } from '../template.ts';
import { ALL_FILTERS, AS_LIST } from './filters.ts';
import type { UnsupportedPart } from './job.ts';
import { isVariable } from './variables.ts';

/** The name of the capturing filter. Its argument is an index into `origins`. */
export const PRINT = 'pith_print';
/** Templates older than knap write `replace:"a","b"` where knap needs `replace:"a":"b"`. */
const REPLACE_WITH_COMMA = /(\|\s*replace:\s*"(?:[^"\\]|\\.)*")\s*,\s*(?="(?:[^"\\]|\\.)*"\s*(?:\||$))/g;
/** A prompt ends at the quote before its filters or its braces, so that it may hold other quotes, escaped or not. */
const PROMPT = /(?<=\{\{)\s*(?:prompt:\s*)?"((?:\\.|[^\\])*?)"\s*(?=\||\?\?|\}\})/gs;
/** Each prompt becomes a variable with this name and its index. */
const PROMPT_NAME = 'pith_prompt_';
const PROMPT_VARIABLE = new RegExp(String.raw`${PROMPT_NAME}\d+`);

interface Preprocessed {
  /** Each unsupported `{{ }}` is removed from this source. */
  source: string;
  origins: Origin[];
  stringLiterals: string[];
  /** The prompts, by the names of their variables. */
  prompts: Map<string, string>;
  unsupported: UnsupportedPart[];
}

const checker = createEngine({ filters: ALL_FILTERS as FilterRegistry });

export function preprocess(written: string): Preprocessed {
  const prompts = new Map<string, string>();
  const text = written.replace(/\r\n?/g, '\n').replace(PROMPT, (_, prompt: string) => {
    const name = PROMPT_NAME + prompts.size;
    prompts.set(name, prompt.replaceAll('\\"', '"'));
    return name;
  });
  const { tokens } = tokenize(text);
  const offsetOf = offsetsIn(text);
  const locals = new Set([
    'loop',
    ...prompts.keys(),
    ...tokens.flatMap((token, index) => localsNamed(token, tokens[index - 1])),
  ]);
  const stringLiterals = tokens.filter(({ type }) => type === 'string').map(({ value }) => value);
  const result: Preprocessed = { source: '', origins: [], stringLiterals, prompts, unsupported: [] };
  let done = 0;
  let opening: Token | undefined;
  for (const token of tokens) {
    if (/^(?:variable_start|tag_start|keyword_for)$/.test(token.type)) opening = token;
    if (token.type === 'tag_end' && opening?.type === 'keyword_for') {
      result.source += `${text.slice(done, offsetOf(token))}|${AS_LIST} `;
      done = offsetOf(token);
    }
    if (token.type !== 'variable_end' || !opening) continue;
    const expression = text
      .slice(offsetOf(opening) + 2, offsetOf(token))
      .trim()
      .replace(REPLACE_WITH_COMMA, '$1:');
    const part = unsupportedPartIn(expression, locals);
    const asWritten = (name: string): string => `"${prompts.get(name)}"`;
    if (part) result.unsupported.push({ ...part, subject: part.subject.replace(PROMPT_VARIABLE, asWritten) });
    result.source += text.slice(done, offsetOf(opening)) + (part ? '' : withPrintFilter(expression, result.origins));
    done = offsetOf(token) + 2;
  }
  result.source += text.slice(done);
  return result;
}

/** A property is written on one line, with `\n` for a line break. Within a tag, knap reads that escape itself. */
export function propertySource({ value }: PropertyTemplate): string {
  return value.replace(/(\{\{.*?\}\}|\{%.*?%\})|\\n/gs, (_, tag?: string) => tag?.replaceAll('\\\\n', '\\n') ?? '\n');
}

/** Lists the unsupported parts of a template, each once. */
export function unsupportedPartsOf({ note, fileName, folder = '', properties = [] }: NoteTemplate): UnsupportedPart[] {
  const sources = [note, fileName, folder, ...properties.map(propertySource)];
  const unsupported = sources.flatMap((source) => preprocess(source).unsupported);
  return [...new Map(unsupported.map((part) => [part.subject, part])).values()];
}

function offsetsIn(text: string): (token: Token) => number {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return ({ line, column }) => (starts[line - 1] ?? 0) + column - 1;
}

function localsNamed({ value }: Token, previous: Token | undefined): string[] {
  return previous?.type === 'keyword_set' || previous?.type === 'keyword_for' ? [value, `${value}_index`] : [];
}

function unsupportedPartIn(expression: string, locals: Set<string>): UnsupportedPart | undefined {
  const output = `{{${expression}}}`;
  const [error] = checker.validate(output);
  const filter = error?.code === 'UNKNOWN_FILTER' ? /"(.+?)"/.exec(error.message)?.[1] : undefined;
  if (error) return filter ? { kind: 'filter', subject: filter } : { kind: 'syntax', subject: output };
  const [node] = checker.parse(output).ast;
  const name = node?.type === 'variable' ? variableIn(node.expression) : undefined;
  const isKnown = name === undefined || isVariable(name) || locals.has(name.replace(/[.[].*/, ''));
  return isKnown ? undefined : { kind: 'variable', subject: name };
}

/** Names the variable that a value comes from, unless the expression has another to fall back on. */
function variableIn(expression: Expression): string | undefined {
  if (expression.type === 'filter') return variableIn(expression.value);
  return expression.type === 'identifier' ? expression.name : undefined;
}

/** Adds the capturing filter to each side of a `??`, because each side has its own filters. */
function withPrintFilter(expression: string, origins: Origin[]): string {
  const output = `{{${expression}}}`;
  const { tokens } = tokenize(output);
  const offsetOf = offsetsIn(output);
  // The clip's time counts as a formatted date, which front matter leaves unquoted.
  const lastFilter = /^(?:date|time)$/.test(expression) ? 'date' : '';
  const origin = { variable: expression.replace(/\s*\|.*/s, ''), lastFilter };
  let [written, done, depth] = ['', 0, 0];
  for (const [index, token] of tokens.entries()) {
    depth += Number(token.type === 'lparen') - Number(token.type === 'rparen');
    if (token.type === 'pipe') origin.lastFilter = tokens[index + 1]?.value ?? '';
    if (token.type !== 'variable_end' && (token.type !== 'op_nullish' || depth > 0)) continue;
    written += `${output.slice(done, offsetOf(token))}|${PRINT}:${origins.push({ ...origin }) - 1} `;
    done = offsetOf(token);
    origin.lastFilter = '';
    origin.variable = origin.variable.replace(PROMPT_VARIABLE, '');
  }
  return written + output.slice(done);
}
