import pLimit from 'p-limit';
import type { PageQueries, Query, QueryName } from '../../data/queries.ts';
import { TemplateError } from '../template-error.ts';

/** The key is the JSON of a query. */
export type Answers = Record<string, unknown>;
/** Gives the answers in the order of the queries, or none if the page is gone. */
export type AskPage = (queries: Query[]) => unknown[] | Promise<unknown[]>;

type Answer<Name extends QueryName> = NonNullable<ReturnType<PageQueries[Name]>>;

/** The number of unanswered queries that one run may make. */
const MAX_QUERIES = 500;
/** A query that is built from another query's answer takes one more round. */
const MAX_ROUNDS = 10;
/** Stored as the answer to a query that is over a limit. The page answers `null` to an invalid selector. */
const REFUSED = false;
const EMPTY: { [Name in QueryName]: Answer<Name> } = {
  head: { metas: [], jsonLd: [], base: '' },
  authors: [],
  alternatives: {},
  selection: '',
  highlights: [],
  transcript: '',
  matches: [],
  matchesAsWritten: [],
  markdown: '',
  htmlToMarkdown: '',
  htmlToJson: '[]',
  htmlWithout: '',
};

/**
 * A cache of the page's answers to a template's queries. A template often runs apart from the page and cannot wait for
 * it. So `get` gives an empty value for an unanswered query, and `settle` asks the page and runs the template again.
 */
export class PageAnswers {
  readonly known: Answers;
  /** The JSON of each query that has no answer yet. */
  readonly open = new Set<string>();
  readonly #ask: AskPage | undefined;
  readonly #inTurn = pLimit(1);

  /** `known` grows with each answer. Without `ask`, every other query stays empty. */
  constructor(ask?: AskPage, known: Answers = {}) {
    this.#ask = ask;
    this.known = known;
  }

  /** The length of all the answers, in characters. */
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

  /** Repeats `run` until its queries are answered. Calls take turns, because they share `open`. */
  settle<Result>(run: () => Result | Promise<Result>): Promise<Result> {
    return this.#inTurn(() => this.#settleNow(run).finally(() => this.open.clear()));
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
      for (const [index, key] of keys.entries()) this.known[key] = answers[index];
    }
  }
}
