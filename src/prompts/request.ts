// Prepares the page's text for a language model. The popup shows its size, so this file imports no SDK.
import { weightedLength } from '../lexicon/characters.ts';
import { withoutControls } from '../shared/control-characters.ts';
import type { PromptAnswers } from './answers.ts';

export interface PromptRequest {
  prompts: string[];
  /** All that is sent of the page. */
  text: string;
  /** The length before the cut. */
  fullLength: number;
}

export interface ModelReply {
  answers: PromptAnswers;
  /** The server's token count shows that it dropped much of the text, as Ollama does in silence. */
  wasCutByServer: boolean;
}

export interface PromptClip {
  title: string;
  author: string;
  published: string;
  url: string;
  content: string;
  highlights?: string;
}

/** The limit in letters, where an ideograph counts as three. It is about 30,000 tokens, which hosted models all take. */
export const MAX_TEXT_LENGTH = 120_000;
/** Highlights are cut only if they would leave the text less than a quarter of the limit. */
const MAX_HIGHLIGHTS_LENGTH = 90_000;
/** A cut moves back to the end of a paragraph only if it keeps this share of what fits. */
const MIN_KEPT_SHARE = 0.9;

const DATA_ADDRESS = /\bdata:[a-z]+\/[\w.+-]+(?:;[\w=.+-]+){0,9},/.source;
/** Matches a `data:` address in angle brackets, or a bare one, in which Markdown escapes brackets. */
const DATA_ADDRESSES = new RegExp(
  String.raw`<${DATA_ADDRESS}[^<>\n]*>|${DATA_ADDRESS}[^\s"()\\]*(?:\\.[^\s"()\\]*)*`,
  'gi',
);

export function buildRequest(prompts: string[], clip: PromptClip): PromptRequest {
  // A file's address tells of the user's folders, and nothing about the text.
  const url = /^https?:/.test(clip.url) ? clip.url : '';
  const facts = Object.entries({ Title: clip.title, Author: clip.author, Published: clip.published, URL: url })
    .filter(([, value]) => value)
    .map(([label, value]) => `${label}: ${value}`);
  const body = readable(`${facts.join('\n')}\n\n${clip.content}`);
  const highlights = clip.highlights ? `\n\nThe reader's highlights:\n\n${readable(clip.highlights)}` : '';
  const keptHighlights = cut(highlights, Math.max(MAX_HIGHLIGHTS_LENGTH, MAX_TEXT_LENGTH - weightedLength(body)));
  return {
    prompts: [...new Set(prompts)],
    text: cut(body, MAX_TEXT_LENGTH - weightedLength(keptHighlights)) + keptHighlights,
    fullLength: body.length + highlights.length,
  };
}

/** An embedded picture means nothing to a model as text, and one alone can fill the limit. */
function readable(markdown: string): string {
  return withoutControls(markdown.replace(DATA_ADDRESSES, '')).trim();
}

function cut(text: string, limit: number): string {
  if (weightedLength(text) <= limit) return text;
  let end = 0;
  let room = limit;
  for (const character of text) {
    room -= weightedLength(character);
    if (room < 0) break;
    end += character.length;
  }
  const paragraphEnd = text.lastIndexOf('\n\n', end);
  return text.slice(0, paragraphEnd >= end * MIN_KEPT_SHARE ? paragraphEnd : end);
}
