import type { Highlight } from '../data/queries.ts';
import type { Metadata } from '../metadata/types.ts';
import { countWords } from '../metadata/word-count.ts';
import type { PromptAnswers } from '../prompts/answers.ts';
import { domainOf } from '../shared/address/resolve.ts';
import { PageAnswers } from './page/answers.ts';
import { PageData } from './page/page-data.ts';
import type { TaintTracker } from './taint.ts';

export interface NoteInput {
  meta: Metadata;
  /** The address in the address bar, whereas `meta` has the canonical one. */
  pageUrl?: string;
  /** The body as Markdown. */
  content: string;
  /** The body's transcript and the rest of it, as Markdown, if it has a transcript. */
  parted?: { transcript: string; rest: string };
  /** The body as plain text, for the word count. */
  text: string;
  /** The addresses of the body's images. */
  images?: string[];
  tags: string[];
  /** A line of the user's own, as Markdown. */
  remark?: string;
  clipped: Date;
  /** The source of JSON-LD, selectors and other page data. If it is absent, they are empty. */
  answers?: PageAnswers;
  /** A language model's answers to the template's prompts. */
  promptAnswers?: PromptAnswers;
}

/** Records the taint of a variable's value. A highlight's `text` is trusted Markdown, and its other fields are not. */
export function trackVariable<Value>(name: string, value: Value, isTrusted: boolean, tracker: TaintTracker): Value {
  if (name !== 'highlights') return isTrusted ? tracker.trust(value) : tracker.taint(value);
  tracker.trust((value as Highlight[]).map(({ text }) => text));
  return value;
}

export function dataOf({ answers = new PageAnswers() }: NoteInput): PageData {
  return new PageData(answers);
}

/** Calls `run`, and calls it again once the page has answered the queries that it made. */
export function withAnswers<Result>(
  { answers = new PageAnswers() }: NoteInput,
  run: () => Result | Promise<Result>,
): Promise<Result> {
  return answers.settle(run);
}

/** Each variable is a function, so that the page is asked only for the variables that a template reads. */
export function variablesOf(input: NoteInput): Record<string, () => unknown> {
  const { meta, content, text, images = [], tags, remark = '', clipped } = input;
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
    image: () => page.image || (images.find((address) => !/^(?:data|blob):/.test(address)) ?? ''),
    icon: () => page.icon,
    words: () => countWords(text),
    tags: () => tags,
    remark: () => remark,
    clipped: () => localTime(clipped),
    selection: () => page.selection,
    highlights: () => page.highlights,
    content: () => content.trimEnd(),
    transcript: () => input.parted?.transcript ?? page.transcript,
    schema: () => page.schema,
    meta: () => page.meta,
  };
}

/** Formats a date as `YYYY-MM-DDTHH:MM:SS` in the local time zone. */
export function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}
