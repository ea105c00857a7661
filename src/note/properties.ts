import { isMap, parseDocument } from 'yaml';
import { escapeUrl, escapeValue } from '../markdown/escape.ts';
import { splitFrontMatter } from './front-matter.ts';

/** A note's front matter by name, each value as a list of texts. Empty values are left out. */
export type Properties = Map<string, string[]>;

/** Front matter that is not a valid YAML map stays in the body. */
export function splitNote(note: string): { properties: Properties; body: string } {
  const { yaml, body } = splitFrontMatter(note) ?? { yaml: '', body: note };
  // With this schema every value stays as it is written.
  const document = parseDocument(yaml, { schema: 'failsafe' });
  if (document.errors.length > 0 || (document.contents && !isMap(document.contents)))
    return { properties: new Map(), body: note };
  const entries = Object.entries(document.toJS() ?? {}).map(([name, value]) => [name, textsOf(value)] as const);
  return {
    properties: new Map(entries.filter(([, texts]) => texts.length > 0)),
    body: body.replace(/^\n+/, ''),
  };
}

function textsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsOf);
  if (value && typeof value === 'object')
    return Object.entries(value).map(([name, inner]) => `${name}: ${textsOf(inner).join(', ')}`);
  const text = String(value ?? '').replace(/\s+/g, ' ');
  return text.trim() ? [text.trim()] : [];
}

/** Writes the properties as a Markdown list above the body, for a place that cannot hold front matter. */
export function withPropertiesListed(properties: Properties, body: string): string {
  const lines = Array.from(properties, ([name, texts]) => {
    const values = texts.map(name === 'tags' ? writeTag : writeValue);
    return `- ${escapeValue(name)}: ${values.join(', ')}\n`;
  });
  // The horizontal rule keeps a list at the start of the body from joining this list.
  return lines.length > 0 ? `${lines.join('')}\n---\n\n${body}` : body;
}

/** Splits a property's text that holds several tags. */
export function splitTags(text: string): string[] {
  return text.split(/[,，]|\s(?=#)/);
}

function writeTag(tag: string): string {
  return /^[\p{L}\p{N}_/-]+$/u.test(tag) ? `#${tag}` : writeValue(tag);
}

function writeValue(text: string): string {
  if (/^https?:\/\/\S+$/.test(text)) return `<${escapeUrl(text)}>`;
  // A wikilink in front matter links to another note, so it stays a link.
  return isPlainWikilink(text) ? text : escapeValue(text);
}

export function isPlainWikilink(text: string): boolean {
  return /^\[\[[\p{L}\p{N} .,'’-]+\]\]$/u.test(text);
}

/** Replaces each wikilink by the words that it shows, for an app that has no such links. */
export function withoutWikilinks(text: string): string {
  return text.replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1');
}
