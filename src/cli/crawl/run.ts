// Runs a batch that has WARC archives among its inputs. It loads only then.
import { runBatch, type Steps } from '../batch.ts';
import type { Converted, Settings } from '../convert.ts';
import type { Input } from '../inputs.ts';
import { describeError } from '../terminal.ts';
import { type CrawlInput, pagesOf } from './pages.ts';

/** `crawls` are the sources that are archives. `steps` are those for a page that is an input of its own. */
export function runCrawls(
  inputs: Input[],
  crawls: Set<string>,
  settings: Settings,
  steps: Steps<Converted>,
): Promise<void> {
  async function* allPages(): AsyncGenerator<CrawlInput> {
    for (const input of inputs) yield* crawls.has(input.source) ? pagesOf(input.source) : [input];
  }

  return runBatch<Converted, CrawlInput>(allPages(), settings, {
    ...steps,
    read: async (input) => input.job ?? steps.read(input),
    write: (input, converted) =>
      steps.write(input, { ...converted, warnings: converted.warnings.map((warning) => about(input, warning)) }),
    fail: (input, error) => steps.fail(input, new Error(about(input, describeError(error)))),
  });
}

function about({ place }: CrawlInput, message: string): string {
  return place ? `${place}: ${message}` : message;
}
