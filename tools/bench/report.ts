import type { CorpusPage } from '../corpus/corpus.ts';
import { type Accuracy, mean, wordsOf } from '../corpus/measure.ts';
import type { Output } from './engines.ts';

export interface Result extends Accuracy, Omit<Output, 'markdown'> {
  page: CorpusPage;
  engine: string;
}

/** Given to `node --import`, this prints the process's peak memory in KB as it ends. */
export const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

const FIELDS = ['title', 'author', 'published'] as const;

export function printTable(header: string[], rows: (string | number)[][]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}

function groups(results: Result[], keyOf: (result: Result) => string): [string, Result[]][] {
  return [...new Set(results.map(keyOf))].map((key) => [key, results.filter((result) => keyOf(result) === key)]);
}

const average = (results: Result[], figure: keyof Accuracy): string =>
  mean(results.map((result) => result[figure])).toFixed(3);

export function printAccuracy(results: Result[]): void {
  printTable(
    ['set', 'engine', 'pages', 'F1', 'precision', 'recall', 'errors'],
    groups(results, ({ page, engine }) => `${page.set} | ${engine}`).map(([name, rows]) => {
      const accuracy = (['f1', 'precision', 'recall'] as const).map((figure) => average(rows, figure));
      return [name, rows.length, ...accuracy, rows.filter(({ error }) => error).length];
    }),
  );
  const engines = [...new Set(results.map(({ engine }) => engine))];
  const byEngine = (rows: Result[]): Result[][] => engines.map((engine) => rows.filter((row) => row.engine === engine));
  printTable(
    ['set', 'kind', ...engines.map((engine) => `${engine} F1 (recall)`)],
    groups(results, ({ page }) => `${page.set} | ${page.kind}`).map(([name, rows]) => [
      name,
      ...byEngine(rows).map((some) => `${average(some, 'f1')} (${average(some, 'recall')})`),
    ]),
  );
  printTable(
    ['right', ...engines],
    FIELDS.filter((field) => results.some(({ page }) => page[field])).map((field) => [
      field,
      ...byEngine(results.filter(({ page }) => page[field])).map(
        (rows) => `${(100 * mean(rows.map((row) => Number(agrees(row, field))))).toFixed(1)}%`,
      ),
    ]),
  );
}

/** Dates agree by day, and the rest by words. */
function agrees({ page, meta }: Result, field: (typeof FIELDS)[number]): boolean {
  const plain = (value: unknown): string =>
    field === 'published' ? String(value).slice(0, 10) : wordsOf(String(value).toLowerCase()).join(' ');
  return plain(meta[field] ?? '') === plain(page[field]);
}
