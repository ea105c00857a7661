// Changes some properties of a finished note, and leaves the others as they are written.
import { Document, isMap, isScalar, type Node, Pair, parseDocument, Scalar, visit, YAMLMap } from 'yaml';
import type { PropertyChange, PropertyField } from '../metadata/property.ts';
import { splitFrontMatter } from './front-matter.ts';
import { DATE, dataNode, keepingEscapes, writeYaml } from './yaml.ts';

/** Every YAML reader takes such a name for text, unless it is one of the `KEYWORDS`. */
const PLAIN_NAME = /^[\p{L}_](?:[\p{L}\p{N}_ -]*[\p{L}\p{N}_])?$/u;
const KEYWORDS = /^(?:y|n|yes|no|on|off|true|false|null)$/i;
const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

interface ParsedNote {
  document: Document;
  body: string;
}

/** Adds `tags` to those in the note's front matter. A note without valid front matter gets one. */
export function withTags(note: string, tags: string[]): string {
  if (tags.length === 0) return note;
  const existing = tagsIn(note).flatMap((each) => each.split(/,\s*/));
  const added = tags.filter((tag) => !existing.includes(tag));
  return added.length === 0 ? note : withOnlyTags(note, [...existing.filter(Boolean), ...added]);
}

/** Rewrites the `tags` of the note's front matter. The note stays as it is if they do not change. */
export function withChangedTags(note: string, change: (tags: string[]) => string[]): string {
  const tags = tagsIn(note);
  const changed = change(tags);
  return JSON.stringify(changed) === JSON.stringify(tags) ? note : withOnlyTags(note, changed);
}

/** A note without valid front matter gets one, and one that is left empty goes. */
export function withProperties(note: string, changes: readonly PropertyChange[]): string {
  if (changes.length === 0) return note;
  const { document, body } = parseForChange(note) ?? {
    document: new Document({}, { schema: 'failsafe' }),
    body: `\n${note}`,
  };
  const map = (document.contents ?? new YAMLMap()) as YAMLMap;
  document.contents = map;
  // An alias would lose its value along with the property that has the anchor.
  visit(document, { Alias: (_key, alias) => document.createNode(alias.toJS(document)) });
  for (const change of changes) {
    const earlier = map.items.find(({ key }) => isScalar(key) && key.value === change.name);
    if (!('type' in change)) map.delete(change.name);
    else if (earlier) earlier.value = nodeOf(change, document);
    else map.items.push(new Pair(nameNode(change.name, document), nodeOf(change, document)));
  }
  // A rule on the first line would be taken for the start of front matter.
  return map.items.length > 0 ? `---\n${writeYaml(document)}---\n${body}` : body.replace(/^\n+(?!\n|---)/, '');
}

/** Gives nothing unless `yaml` is a valid map, or is empty. */
export function parseMap(yaml: string, schema: 'core' | 'failsafe'): Document | undefined {
  const document: Document = parseDocument(yaml, { schema });
  return document.errors.length === 0 && (document.contents === null || isMap(document.contents))
    ? document
    : undefined;
}

/** With the failsafe schema, a value such as `007` is written back as it was. */
function parseForChange(note: string): ParsedNote | undefined {
  const split = splitFrontMatter(note);
  const document = split && parseMap(keepingEscapes(split.yaml), 'failsafe');
  return document && { document, body: split.body };
}

function tagsIn(note: string): string[] {
  const document = parseMap(splitFrontMatter(note)?.yaml ?? '', 'core');
  return [document?.toJS()?.tags ?? []].flat().map((tag) => String(tag ?? ''));
}

function withOnlyTags(note: string, value: string[]): string {
  return withProperties(note, [{ name: 'tags', type: 'multitext', value }]);
}

function nameNode(name: string, document: Document): Node {
  return PLAIN_NAME.test(name) && !KEYWORDS.test(name) ? plain(name) : dataNode(name, document);
}

/** A value that does not fit its type is written as text, so that nothing typed is lost. */
function nodeOf({ type, value }: PropertyField, document: Document): Node {
  if (Array.isArray(value)) {
    const items = value.filter((item) => item.trim());
    return items.length > 0 ? dataNode(items, document) : plain('');
  }
  const text = String(value);
  const number = DECIMAL.test(text) ? text : String(Number(text));
  if (!text.trim()) return plain('');
  if (type === 'number' && DECIMAL.test(number)) return plain(number);
  const isPlain = typeof value === 'boolean' || (type.startsWith('date') && DATE.test(text));
  return isPlain ? plain(text) : dataNode(text, document);
}

function plain(text: string): Scalar {
  return Object.assign(new Scalar(text), { type: Scalar.PLAIN });
}
