import { createEngine, type Expression, type FilterRegistry, type Token, tokenize } from 'knap';
import type { Origin } from '../printed.ts';
import type { NoteTemplate } from '../template.ts';
import { ALL_FILTERS, AS_LIST } from './filters.ts';
import type { Lack } from './job.ts';
import { isVariable } from './variables.ts';

/** The filter through which every `{{ }}` hands over its value. Its argument is a place in `origins`. */
export const PRINT = 'pith_print';
/** Before knap, a comma could stand between what is replaced and its replacement. */
const OLD_REPLACE = /(\|\s*replace:\s*"(?:[^"\\]|\\.)*")\s*,\s*(?="(?:[^"\\]|\\.)*"\s*(?:\||$))/g;

export interface Prepared {
  /** With nothing in place of each `{{ }}` that has a lack. */
  source: string;
  origins: Origin[];
  /** The texts that the template itself has in quotes. */
  literals: string[];
  lacks: Lack[];
}

const checker = createEngine({ filters: ALL_FILTERS as FilterRegistry });

export function prepare(written: string): Prepared {
  const text = written.replace(/\r\n?/g, '\n');
  const { tokens } = tokenize(text);
  const offsetOf = offsetsIn(text);
  const locals = new Set(['loop', ...tokens.flatMap((token, place) => localsNamed(token, tokens[place - 1]))]);
  const literals = tokens.filter(({ type }) => type === 'string').map(({ value }) => value);
  const prepared: Prepared = { source: '', origins: [], literals, lacks: [] };
  let done = 0;
  let opening: Token | undefined;
  for (const token of tokens) {
    if (/^(?:variable_start|tag_start|keyword_for)$/.test(token.type)) opening = token;
    if (token.type === 'tag_end' && opening?.type === 'keyword_for') {
      prepared.source += `${text.slice(done, offsetOf(token))}|${AS_LIST} `;
      done = offsetOf(token);
    }
    if (token.type !== 'variable_end' || !opening) continue;
    const expression = text
      .slice(offsetOf(opening) + 2, offsetOf(token))
      .trim()
      .replace(OLD_REPLACE, '$1:');
    const lack = lackIn(expression, locals);
    if (lack) prepared.lacks.push(lack);
    prepared.source += text.slice(done, offsetOf(opening)) + (lack ? '' : printing(expression, prepared.origins));
    done = offsetOf(token) + 2;
  }
  prepared.source += text.slice(done);
  return prepared;
}

/** Each is named once. */
export function lacksOf({ note, fileName, folder = '', properties = [] }: NoteTemplate): Lack[] {
  const sources = [note, fileName, folder, ...properties.map(({ value }) => value)];
  const lacks = sources.flatMap((source) => prepare(source).lacks);
  return [...new Map(lacks.map((lack) => [lack.subject, lack])).values()];
}

function offsetsIn(text: string): (token: Token) => number {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return ({ line, column }) => (starts[line - 1] ?? 0) + column - 1;
}

function localsNamed({ value }: Token, previous: Token | undefined): string[] {
  return previous?.type === 'keyword_set' || previous?.type === 'keyword_for' ? [value, `${value}_index`] : [];
}

function lackIn(expression: string, locals: Set<string>): Lack | undefined {
  const output = `{{${expression}}}`;
  if (/^(?:"|prompt:)/.test(expression)) return { kind: 'prompt', subject: output };
  const [error] = checker.validate(output);
  const filter = error?.code === 'UNKNOWN_FILTER' ? /"(.+?)"/.exec(error.message)?.[1] : undefined;
  if (error) return filter ? { kind: 'filter', subject: filter } : { kind: 'syntax', subject: output };
  const [node] = checker.parse(output).ast;
  const name = node?.type === 'variable' ? variableIn(node.expression) : undefined;
  const isKnown = name === undefined || isVariable(name) || locals.has(name.replace(/[.[].*/, ''));
  return isKnown ? undefined : { kind: 'variable', subject: name };
}

/** The one that the value comes from, if there is no other to fall back on. */
function variableIn(expression: Expression): string | undefined {
  if (expression.type === 'filter') return variableIn(expression.value);
  return expression.type === 'identifier' ? expression.name : undefined;
}

/** Each side of a `??` has its own filters. */
function printing(expression: string, origins: Origin[]): string {
  // Alone, the time of the clip is wanted as a day.
  const output = `{{${expression === 'date' ? 'date|date' : expression}}}`;
  const { tokens } = tokenize(output);
  const offsetOf = offsetsIn(output);
  const origin = { variable: expression.replace(/\s*\|.*/s, ''), lastFilter: '' };
  let [written, done, depth] = ['', 0, 0];
  for (const [place, token] of tokens.entries()) {
    depth += Number(token.type === 'lparen') - Number(token.type === 'rparen');
    if (token.type === 'pipe') origin.lastFilter = tokens[place + 1]?.value ?? '';
    if (token.type !== 'variable_end' && (token.type !== 'op_nullish' || depth > 0)) continue;
    written += `${output.slice(done, offsetOf(token))}|${PRINT}:${origins.push({ ...origin }) - 1} `;
    done = offsetOf(token);
    origin.lastFilter = '';
  }
  return written + output.slice(done);
}
