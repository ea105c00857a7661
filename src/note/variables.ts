import type { Metadata } from '../metadata/types.ts';
import { countWords } from '../metadata/word-count.ts';
import { domainOf } from '../snapshot/domain.ts';

export interface NoteInput {
  meta: Metadata;
  /** The body as Markdown. */
  content: string;
  /** The body as plain text, for the word count. */
  text: string;
  tags: string[];
  clipped: Date;
}

interface Variables extends Metadata {
  domain: string;
  content: string;
  words: number;
  tags: string[];
  clipped: string;
}

export function variablesOf({ meta, content, text, tags, clipped }: NoteInput): Variables {
  const localTime = new Date(clipped.getTime() - clipped.getTimezoneOffset() * 60_000);
  return {
    ...meta,
    domain: domainOf(meta.url),
    content: content.trimEnd(),
    words: countWords(text),
    tags,
    clipped: localTime.toISOString().slice(0, 19),
  };
}
