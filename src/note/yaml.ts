// Writes values as YAML that every reader takes for the same data.
import { type Document, type Node, Pair, Scalar, YAMLMap } from 'yaml';
import { Item, labelOf } from './page/item.ts';

export const DATE = /^\d{4}-\d\d-\d\d(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?$/;
/** JSON leaves these characters unescaped, but YAML 1.1 readers refuse them or take them for a line end. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
/** A template plug-in would run the code after a value's `<%`. This replaces the `%` until `writeYaml` escapes it. */
const PERCENT_PLACEHOLDER = '\ue002';
const ESCAPED_OPENING = '<\\u0025';

export function writeYaml(document: Document): string {
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true, nullStr: '', flowCollectionPadding: false })
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replaceAll(`<${PERCENT_PLACEHOLDER}`, ESCAPED_OPENING);
}

/** Prepares the output of `writeYaml` for parsing, so that writing it again brings its escapes back. */
export function keepingEscapes(yaml: string): string {
  return yaml.replaceAll(ESCAPED_OPENING, `<${PERCENT_PLACEHOLDER}`);
}

export function valueNode(value: unknown, isDate: boolean, document: Document): Node {
  // Note apps take only an unquoted date for a date. A title that looks like one stays text.
  if (isDate && typeof value === 'string' && DATE.test(value)) return new Scalar(value);
  return dataNode(value === '' ? null : value, document);
}

export function dataNode(data: unknown, document: Document): Node {
  const value = (data instanceof Item ? labelOf(data) : undefined) ?? data ?? null;
  if (typeof value === 'string') return quoted(hidePercent(value));
  if (Array.isArray(value)) return document.createNode(value.map((item) => dataNode(item, document)));
  if (typeof value !== 'object' || value === null) return new Scalar(value);
  const map = new YAMLMap();
  for (const [key, inner] of Object.entries(value))
    map.items.push(new Pair(dataNode(key, document), dataNode(inner, document)));
  return map;
}

/** Text is always quoted, because YAML readers disagree on what `no`, `1_000` and `12:30` are. */
export function quoted(text: string): Scalar {
  return Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE });
}

export function hidePercent(value: unknown): string {
  return String(value).replaceAll('<%', `<${PERCENT_PLACEHOLDER}`);
}
