import { marked } from 'marked';
import { getDomain } from 'tldts';
import type { MatchPart } from '../../data/queries.ts';
import { domainOf } from '../../shared/address/resolve.ts';
import { Item, stepInto } from '../page/item.ts';
import type { PageData } from '../page/page-data.ts';
import { dataOf, localTime, type NoteInput, variablesOf } from '../variables.ts';
import { obsidianFileName } from './note-name.ts';
import { readSchemaPath } from './schema.ts';

/** These variables hold Markdown, the user's own words, HTML that the template has asked for, or a date that Pith wrote. */
const TRUSTED_VARIABLE = /^(?:content|transcript|selection|remark|date|time|published|\w+Html(?::.*)?)$/s;
/** Older templates have `:href` for `?href`. Only listed names count, because CSS pseudo-classes look the same. */
const ATTRIBUTE = /(?:\?([\w:-]+)|:(href|src|srcset|alt|title|content|value|datetime|id|class|(?:aria|data)-[\w-]+))$/;

const SHARED_WITH_LIQUID = [
  'author',
  'content',
  'description',
  'image',
  'language',
  'published',
  'remark',
  'selection',
  'site',
  'title',
  'transcript',
  'words',
];

const NAMED: Record<string, (input: NoteInput, page: PageData) => unknown> = {
  ...Object.fromEntries(SHARED_WITH_LIQUID.map((name) => [name, (input: NoteInput) => variablesOf(input)[name]?.()])),
  contentHtml: ({ content }) => toHtml(content),
  date: timestamp,
  domain: (input) => registeredDomain(addressOf(input)),
  favicon: (_, page) => page.icon,
  fullHtml: (_, page) => page.select('html', 'html')[0] ?? '',
  highlights: (_, page) =>
    page.highlights.map(
      ({ comment, ...rest }) => new Item(Object.entries(comment ? { ...rest, notes: [comment] } : rest)),
    ),
  noteName: ({ meta }) => obsidianFileName('', meta).replace(/\.md$/, ''),
  selectionHtml: (_, page) => toHtml(page.selection),
  time: timestamp,
  url: addressOf,
};

const PREFIXED: Record<string, (rest: string, page: PageData, source: string) => unknown> = {
  meta: readMeta,
  schema: (rest, page, source) => readSchemaPath(rest, page.things, source),
  selector: (rest, page) => readSelector(rest, 'textContent', page),
  selectorHtml: (rest, page) => readSelector(rest, 'html', page),
};

export const OBSIDIAN_NAMES = Object.keys(NAMED).sort();

export function isVariable(name: string): boolean {
  return Object.hasOwn(NAMED, name) || Object.hasOwn(PREFIXED, /^(\w+):/.exec(name)?.[1] ?? '');
}

/** An attribute is the page's text, even when `selectorHtml:` reads it. */
export function isTrusted(name: string): boolean {
  return TRUSTED_VARIABLE.test(name) && !ATTRIBUTE.test(name.trim());
}

/**
 * Gives `undefined` for a name that is no variable, because knap then takes it for a filter's argument. `source` is the
 * template that reads the variable.
 */
export function readVariable(name: string, input: NoteInput, source = name): unknown {
  if (!isVariable(name)) return undefined;
  const [, prefix, rest = ''] = /^(\w+):(.*)/s.exec(name) ?? [];
  const page = dataOf(input);
  return (prefix ? PREFIXED[prefix]?.(rest.trim(), page, source) : NAMED[name]?.(input, page)) ?? '';
}

function toHtml(markdown: string): string {
  return marked.parse(markdown, { async: false }).trim();
}

/** A link to a passage ends in a text fragment, which is no part of the page's address. */
function addressOf({ meta, pageUrl }: NoteInput): string {
  return (pageUrl || meta.url).replace(/#?:~:text=[^#]*$/, '');
}

/** A host with no registered domain, such as `localhost` or an IP address, stands for itself. */
function registeredDomain(url: string): string {
  const host = domainOf(url);
  return getDomain(host) ?? host;
}

/** Sites mix up `name` and `property`, so the name alone counts if no tag has it in the given attribute. */
function readMeta(expression: string, page: PageData): unknown {
  const [, attribute = 'name', name = ''] = /^(?:(name|property):)?(.*)/s.exec(expression) ?? [];
  return page.lastMeta(attribute, name) ?? stepInto(stepInto(page.meta, name), 'last');
}

/** An attribute at the end of the `expression` takes the place of `part`. */
function readSelector(expression: string, part: MatchPart, page: PageData): string | string[] {
  const [ending = '', ...names] = ATTRIBUTE.exec(expression) ?? [];
  const selector = expression.slice(0, expression.length - ending.length).replaceAll('\\"', '"');
  const values = page.selectAsWritten(selector, ending ? `@${names.join('')}` : part);
  return values.length > 1 ? values : (values[0] ?? '');
}

function timestamp({ clipped }: NoteInput): string {
  const minutes = -clipped.getTimezoneOffset();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return `${localTime(clipped)}${minutes < 0 ? '-' : '+'}${offset}`;
}
