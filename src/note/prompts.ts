import type { PromptAnswer, PromptAnswers } from '../prompts/answers.ts';
import { ZERO_WIDTH_SPACE } from '../shared/invisible-characters.ts';
import { mapStrings } from './taint.ts';
import type { Note } from './template.ts';

/** The place within Markdown's picture, or within a tag that could load one. */
const IN_PICTURE_SYNTAX = /(?<=!)(?=\[)|(?<=<)(?=style\b|[a-z][^<=]*=)/gi;
/** A model that was asked for a list may still write one text. */
const ITEM_SEPARATOR = /[,，、]/;
const BULLET = /^(?:[-*•]|\d+[.)])\s+/;

/** Gives a template the answers to its prompts, and lists the prompts that it has read. */
export class Prompts {
  readonly #read: Set<string>;
  readonly #answers: PromptAnswers;

  constructor(answers: PromptAnswers = {}, read = new Set<string>()) {
    this.#answers = answers;
    this.#read = read;
  }

  get listed(): Pick<Note, 'prompts'> {
    return this.#read.size > 0 ? { prompts: [...this.#read] } : {};
  }

  /** These answers have no slashes, which a filter such as `date` could otherwise pass on as the template's own. */
  get forPath(): Prompts {
    return new Prompts(
      mapStrings(this.#answers, (text) => text.replace(/[/\\]/g, '-')),
      this.#read,
    );
  }

  /** An answer is empty until it has come. It loads no picture, even where a template prints it unescaped. */
  answer(prompt: string): PromptAnswer {
    if (prompt.trim()) this.#read.add(prompt);
    const answer = Object.hasOwn(this.#answers, prompt) ? (this.#answers[prompt] as PromptAnswer) : '';
    return mapStrings(answer, (text) => text.replace(IN_PICTURE_SYNTAX, ZERO_WIDTH_SPACE));
  }

  text(prompt: string): string {
    return [this.answer(prompt)].flat().join('\n');
  }

  list(prompt: string): string[] {
    const answer = this.answer(prompt);
    const items = Array.isArray(answer) ? answer : answer.split(answer.trim().includes('\n') ? '\n' : ITEM_SEPARATOR);
    return items.map((item) => item.trim().replace(BULLET, '')).filter(Boolean);
  }
}
