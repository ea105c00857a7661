import type { PageQueries, Query, QueryName } from '../../data/queries.ts';
import { TemplateError } from '../template-error.ts';

/** By the JSON of the query. */
export type Answers = Record<string, unknown>;
/** Gives the answers in order, or none if the page is gone. */
export type AskPage = (queries: Query[]) => unknown[] | Promise<unknown[]>;

type Answer<Name extends QueryName> = NonNullable<ReturnType<PageQueries[Name]>>;

const MAX_QUERIES = 500;
/** A round is needed for each answer that a further question is made from. */
const MAX_ROUNDS = 10;
const REFUSED = false;
const EMPTY: { [Name in QueryName]: Answer<Name> } = {
  head: { metas: [], jsonLd: [], base: '' },
  authors: [],
  selection: '',
  highlights: [],
  matches: [],
  markdown: '',
  htmlToMarkdown: '',
  htmlWithout: '',
};

/**
 * What a page has told its templates. They often run apart from the page, and cannot wait for it. So a run takes
 * what is unknown for empty and notes the question, and `settle` runs it again with the answers.
 */
export class PageAnswers {
  readonly known: Answers;
  /** The JSON of each query that was put and has no answer yet. */
  readonly open = new Set<string>();
  readonly #ask: AskPage | undefined;
  #last: Promise<unknown> = Promise.resolve();

  /** `known` grows with each answer. Without `ask`, all else stays empty. */
  constructor(ask?: AskPage, known: Answers = {}) {
    this.#ask = ask;
    this.known = known;
  }

  /** In characters. */
  get size(): number {
    return JSON.stringify(Object.values(this.known)).length;
  }

  get<Name extends QueryName>(name: Name, ...args: Parameters<PageQueries[Name]>): Answer<Name> {
    const key = JSON.stringify([name, ...args]);
    const answer = this.known[key];
    if (answer === null) {
      const selector = String(name === 'htmlWithout' ? args[1] : args[0]);
      throw new TemplateError('selector', `"${selector}" is not a valid selector`, selector);
    }
    if (answer === REFUSED || (answer === undefined && this.open.add(key).size > MAX_QUERIES))
      throw new TemplateError('too-much', 'it asks too much of the page');
    return (answer ?? EMPTY[name]) as Answer<Name>;
  }

  /** Runs take turns, so that the open questions are those of one. */
  settle<Result>(run: () => Result | Promise<Result>): Promise<Result> {
    const settling = this.#last.then(() => this.#settleNow(run));
    this.#last = settling.catch(() => this.open.clear());
    return settling;
  }

  async #settleNow<Result>(run: () => Result | Promise<Result>): Promise<Result> {
    for (let round = 1; ; round++) {
      const result = await run();
      const keys = [...this.open];
      this.open.clear();
      if (!this.#ask || keys.length === 0 || round > MAX_ROUNDS) return result;
      const isTooMuch = round === MAX_ROUNDS || keys.length > MAX_QUERIES;
      const answers = isTooMuch ? keys.map(() => REFUSED) : await this.#ask(keys.map((key) => JSON.parse(key)));
      if (answers.length === 0) return result;
      for (const [place, key] of keys.entries()) this.known[key] = answers[place];
    }
  }
}
