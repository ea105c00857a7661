import { Document, isMap, isScalar, isSeq, type Node, Pair, parse, parseDocument, Scalar, visit, YAMLMap } from 'yaml';
import { escapeBody } from './escape-body.ts';
import { maskForBody, type OutputPart, Placeholders, PrintedValue } from './output.ts';
import { Item, labelOf } from './page/item.ts';
import { TemplateError } from './template-error.ts';

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const DATE = /^\d{4}-\d\d-\d\d(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?$/;
const DATE_VARIABLE = /^(?:published|clipped)$|^(?:schema|meta)\b.*(?:date|time)/i;
/** The output of these filters is parsed back into data, because as text it would be quoted. */
const PARSER_BY_FILTER = new Map<string, (text: string) => unknown>([
  ['json', JSON.parse],
  ['jsonify', JSON.parse],
  ['yaml', parse],
]);
/** JSON leaves these characters unescaped, but YAML 1.1 readers refuse them or take them for a line end. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
/** A template plug-in would run the code after a value's `<%`. This replaces the `%` until `writeYaml` escapes it. */
const PERCENT_PLACEHOLDER = '\ue002';

/**
 * Joins a template's output. Its front matter is parsed with placeholders where the values go, and they are
 * put in as data, so no value can change its structure.
 */
export function assembleNote(parts: OutputPart[]): string {
  const placeholders = new Placeholders();
  const outline = parts.map((part) => (typeof part === 'string' ? part : placeholders.add(part))).join('');
  const split = splitFrontMatter(outline.trimStart());
  const body = escapeBody(placeholders.fill(split?.body ?? outline, maskForBody));
  return split ? `---\n${fillYaml(split.yaml, placeholders)}---\n${body}` : body;
}

export interface Property {
  name: string;
  value: unknown;
  /** If set, a value that has the form of a date is written unquoted. */
  isDate?: boolean;
}

/** Joins the output of a template that lists its properties apart, so that all of `parts` is the body. */
export function assembleWithProperties(properties: Property[], parts: OutputPart[]): string {
  const document = new Document(new YAMLMap());
  for (const { name, value, isDate = false } of properties) document.set(name, valueNode(value, isDate, document));
  return `---\n${writeYaml(document)}---\n${escapeBody(parts.map(maskForBody).join(''))}`;
}

/** Adds `tags` to those in the note's front matter. A note without valid front matter gets one. */
export function withTags(note: string, tags: string[]): string {
  if (tags.length === 0) return note;
  const parsed = parseFrontMatter(note) ?? { document: new Document(), body: `\n${note}` };
  const existing = tagsIn(parsed).flatMap((each) => String(each).split(/,\s*/));
  const added = tags.filter((tag) => !existing.includes(tag));
  return added.length === 0 ? note : writeWithTags(parsed, [...existing.filter(Boolean), ...added]);
}

/** Rewrites the `tags` of the note's front matter. The note stays as it is if they do not change. */
export function withChangedTags(note: string, change: (tags: string[]) => string[]): string {
  const parsed = parseFrontMatter(note);
  if (!parsed) return note;
  const tags = tagsIn(parsed).map((tag) => String(tag ?? ''));
  const changed = change(tags);
  return JSON.stringify(changed) === JSON.stringify(tags) ? note : writeWithTags(parsed, changed);
}

interface ParsedNote {
  document: Document;
  body: string;
}

/** Gives nothing unless the note starts with front matter that is a valid map, or is empty. */
function parseFrontMatter(note: string): ParsedNote | undefined {
  const split = splitFrontMatter(note);
  const document = split && parseDocument(split.yaml);
  const isValid = document?.errors.length === 0 && (document.contents === null || isMap(document.contents));
  return split && isValid ? { document, body: split.body } : undefined;
}

function tagsIn({ document }: ParsedNote): unknown[] {
  return [document.toJS()?.tags ?? []].flat();
}

function writeWithTags({ document, body }: ParsedNote, tags: string[]): string {
  document.set('tags', dataNode(tags, document));
  return `---\n${writeYaml(document)}---\n${body}`;
}

/** Gives nothing for a text that does not start with front matter. */
export function splitFrontMatter(text: string): { yaml: string; body: string } | undefined {
  const [head, yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  return head === undefined ? undefined : { yaml, body: text.slice(head.length) };
}

function fillYaml(yaml: string, placeholders: Placeholders): string {
  const document = parseDocument(yaml);
  const [error] = document.errors;
  if (error) {
    const line = yaml.trimEnd().split('\n').slice(0, error.linePos?.[0].line).at(-1) ?? '';
    const subject = placeholders.fill(line, ({ origin }) => `{{ ${origin.variable} }}`);
    throw new TemplateError('not-yaml', error.message.split(/:?\n/)[0], subject);
  }
  if (!document.contents) return '';

  const replacements = new Map<unknown, Node>();
  visit(document, {
    Scalar(key, node): void {
      const text = String(node.value);
      if (!placeholders.resolve(text).some((part) => part instanceof PrintedValue)) return;
      const printed = key === 'key' ? undefined : soleValue(node, placeholders);
      replacements.set(node, printed ? toNode(printed, document) : quoted(placeholders.fill(text, hidePercent)));
    },
  });
  visit(document, {
    Node(_key, node): Node | undefined {
      if (node.comment) node.comment = placeholders.fill(node.comment, oneLine);
      if (node.commentBefore) node.commentBefore = placeholders.fill(node.commentBefore, oneLine);
      if (isSeq(node)) {
        node.items = node.items.flatMap((item) => {
          const printed = soleValue(item, placeholders);
          return (printed && listItems(printed, node.flow)?.map((each) => dataNode(each, document))) ?? [item];
        });
      }
      return replacements.get(node);
    },
  });
  return writeYaml(document);
}

/** The value of an unquoted scalar that is one placeholder and nothing else. */
function soleValue(node: unknown, placeholders: Placeholders): PrintedValue | undefined {
  const [part, ...more] = isScalar(node) && node.type === Scalar.PLAIN ? placeholders.resolve(String(node.value)) : [];
  return part instanceof PrintedValue && more.length === 0 ? part : undefined;
}

function writeYaml(document: Document): string {
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true, nullStr: '', flowCollectionPadding: false })
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replaceAll(`<${PERCENT_PLACEHOLDER}`, '<\\u0025');
}

function toNode(printed: PrintedValue, document: Document): Node {
  const { variable, lastFilter } = printed.origin;
  const parseOutput = PARSER_BY_FILTER.get(lastFilter);
  if (parseOutput) return dataNode(parseOutput(String(printed) || 'null'), document);
  return valueNode(printed.value, lastFilter === 'date' || DATE_VARIABLE.test(variable), document);
}

function valueNode(value: unknown, isDate: boolean, document: Document): Node {
  // Note apps take only an unquoted date for a date. A title that looks like one stays text.
  if (isDate && typeof value === 'string' && DATE.test(value)) return new Scalar(value);
  return dataNode(value === '' ? null : value, document);
}

function dataNode(data: unknown, document: Document): Node {
  const value = (data instanceof Item ? labelOf(data) : undefined) ?? data ?? null;
  if (typeof value === 'string') return quoted(hidePercent(value));
  if (Array.isArray(value)) return document.createNode(value.map((item) => dataNode(item, document)));
  if (typeof value !== 'object' || value === null) return new Scalar(value);
  const map = new YAMLMap();
  for (const [key, inner] of Object.entries(value))
    map.items.push(new Pair(dataNode(key, document), dataNode(inner, document)));
  return map;
}

/** The items that a value adds to the list it stands in: `[{{ tags }}]` is a list of tags, not of lists. */
function listItems(printed: PrintedValue, inBrackets: boolean | undefined): unknown[] | undefined {
  if (Array.isArray(printed.value)) return printed.value;
  const text = String(printed);
  if (!text) return [];
  return inBrackets && printed.origin.lastFilter === 'join' ? text.split(/,\s*/) : undefined;
}

/** Text is always quoted, because YAML readers disagree on what `no`, `1_000` and `12:30` are. */
function quoted(text: string): Scalar {
  return Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE });
}

function hidePercent(value: PrintedValue | string): string {
  return String(value).replaceAll('<%', `<${PERCENT_PLACEHOLDER}`);
}

function oneLine(printed: PrintedValue): string {
  return String(printed)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('<%', '< %');
}
