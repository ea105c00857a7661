import { marked } from 'marked';
import { typesOf } from '../../recognize/head/json-ld.ts';
import { Item, keysIn, stepInto } from '../page/item.ts';
import type { PageData } from '../page/page-data.ts';
import { dataOf, localTime, type NoteInput, variablesOf } from '../variables.ts';

/** These variables hold Markdown, HTML that the template has asked for, or a date that Pith wrote. */
export const TRUSTED_VARIABLE = /^(?:content|selection|date|time|published|\w+Html(?::.*)?)$/s;
/** Older templates have `:href` for `?href`. Only listed names count, because CSS pseudo-classes look the same. */
const ATTRIBUTE = /(?:\?([\w:-]+)|:(href|src|srcset|alt|title|content|value|datetime|id|class|(?:aria|data)-[\w-]+))$/;

const SHARED_WITH_LIQUID = [
  'author',
  'content',
  'description',
  'domain',
  'image',
  'language',
  'published',
  'selection',
  'site',
  'title',
  'words',
];

const NAMED: Record<string, (input: NoteInput, page: PageData) => unknown> = {
  ...Object.fromEntries(SHARED_WITH_LIQUID.map((name) => [name, (input: NoteInput) => variablesOf(input)[name]?.()])),
  contentHtml: ({ content }) => toHtml(content),
  date: timestamp,
  favicon: (_, page) => page.icon,
  fullHtml: (_, page) => page.select('html', 'html')[0] ?? '',
  highlights: (_, page) =>
    page.highlights.map(
      ({ comment, ...rest }) => new Item(Object.entries(comment ? { ...rest, notes: [comment] } : rest)),
    ),
  selectionHtml: (_, page) => toHtml(page.selection),
  time: timestamp,
  url: ({ meta, pageUrl }) => pageUrl || meta.url,
};

const PREFIXED: Record<string, (rest: string, page: PageData) => unknown> = {
  meta: (rest, page) => stepInto(stepInto(page.meta, rest.replace(/^(?:name|property):/, '')), 0),
  schema: readSchemaPath,
  selector: (rest, page) => {
    const [ending = '', ...names] = ATTRIBUTE.exec(rest) ?? [];
    const selector = rest.slice(0, rest.length - ending.length);
    return oneOrSeveral(page.select(selector, ending ? `@${names.join('')}` : 'textContent'));
  },
  selectorHtml: (rest, page) => oneOrSeveral(page.select(rest, 'html')),
};

export const OBSIDIAN_NAMES = Object.keys(NAMED).sort();

export function isVariable(name: string): boolean {
  return Object.hasOwn(NAMED, name) || Object.hasOwn(PREFIXED, /^(\w+):/.exec(name)?.[1] ?? '');
}

/** Gives `undefined` for a name that is no variable, because knap then takes it for a filter's argument. */
export function readVariable(name: string, input: NoteInput): unknown {
  if (!isVariable(name)) return undefined;
  const [, prefix, rest = ''] = /^(\w+):(.*)/s.exec(name) ?? [];
  const page = dataOf(input);
  return (prefix ? PREFIXED[prefix]?.(rest.trim(), page) : NAMED[name]?.(input, page)) ?? '';
}

function toHtml(markdown: string): string {
  return marked.parse(markdown, { async: false });
}

/** Reads a path such as `@Recipe:author[0].name`. Without a type, it reads the first node that has the path. */
function readSchemaPath(expression: string, page: PageData): unknown {
  const [, type, path = ''] = /^(?:@(\w+)[:.]?)?(.*)/s.exec(expression) ?? [];
  const keys = keysIn(path);
  const things = page.things.filter((thing) => !type || typesOf(thing).includes(type));
  const starts = path.startsWith('[') ? [things] : things;
  return starts.map((start) => keys.reduce(stepInto, start)).find((value) => value !== null);
}

function oneOrSeveral(values: string[]): string | string[] {
  return values.length > 1 ? values : (values[0] ?? '');
}

function timestamp({ clipped }: NoteInput): string {
  const minutes = -clipped.getTimezoneOffset();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return `${localTime(clipped)}${minutes < 0 ? '-' : '+'}${offset}`;
}
