import type { Highlight } from '../data/queries.ts';
import type { Metadata } from '../metadata/types.ts';
import { countWords } from '../metadata/word-count.ts';
import { domainOf } from '../shared/address/resolve.ts';
import { PageAnswers } from './page/answers.ts';
import { PageData } from './page/page-data.ts';
import type { Provenance } from './provenance.ts';

export interface NoteInput {
  meta: Metadata;
  /** The page's own address, where `meta` has the canonical one. */
  pageUrl?: string;
  /** The body as Markdown. */
  content: string;
  /** The body as plain text, for the word count. */
  text: string;
  /** The addresses of the body's images. */
  images?: string[];
  tags: string[];
  clipped: Date;
  /** Without it, the page has no further data. */
  answers?: PageAnswers;
}

/** These are Markdown already, the user's own words, or made by Pith. Every other variable is a page's text. */
export const WRITTEN_AS_IS = new Set(['content', 'selection', 'tags', 'clipped', 'published']);

/** Tells `provenance` whose a variable's value is. Of a highlight, the text alone is Markdown. */
export function withOrigin<Value>(name: string, value: Value, isWrittenAsIs: boolean, provenance: Provenance): Value {
  if (name !== 'highlights') return isWrittenAsIs ? provenance.own(value) : provenance.fromPage(value);
  provenance.own((value as Highlight[]).map(({ text }) => text));
  return value;
}

export function dataOf({ answers = new PageAnswers() }: NoteInput): PageData {
  return new PageData(answers);
}

/** Runs what reads the input's variables, and again once the page has answered what it asked. */
export function withAnswers<Result>({ answers = new PageAnswers() }: NoteInput, run: () => Result): Promise<Result> {
  return answers.settle(run);
}

/** Each is worked out only if it is read. */
export function variablesOf(input: NoteInput): Record<string, () => unknown> {
  const { meta, content, text, tags, clipped } = input;
  const page = dataOf(input);
  return {
    title: () => meta.title,
    author: () => meta.author,
    authors: () => page.authorsIn(meta.author),
    published: () => meta.published,
    site: () => meta.site,
    description: () => meta.description,
    language: () => meta.language,
    url: () => meta.url,
    domain: () => domainOf(meta.url),
    image: () => leadImage(input),
    icon: () => page.icon,
    words: () => countWords(text),
    tags: () => tags,
    clipped: () => localTime(clipped),
    selection: () => page.selection,
    highlights: () => page.highlights,
    content: () => content.trimEnd(),
    schema: () => page.schema,
    meta: () => page.meta,
  };
}

function leadImage(input: NoteInput): string {
  return dataOf(input).image || (input.images?.find((address) => !/^(?:data|blob):/.test(address)) ?? '');
}

/** `YYYY-MM-DDTHH:MM:SS` */
export function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}
