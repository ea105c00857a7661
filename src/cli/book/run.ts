// Runs `--format html` and `--format epub`. This folder loads only for them.
import { basename, resolve } from 'node:path';
import type { Flags } from '../arguments.ts';
import { runBatch } from '../batch.ts';
import type { Settings } from '../convert.ts';
import { type Input, listInputs, stemOf, WEB_ADDRESS } from '../inputs.ts';
import { readPage } from '../read.ts';
import { showProgress } from '../terminal.ts';
import type { Visit } from '../web/download.ts';
import { readArticle } from './article.ts';
import { BookOutput } from './output.ts';

export async function runBooks(sources: string[], settings: Settings, flags: Flags, worker: string): Promise<void> {
  const output = new BookOutput(settings, flags);
  if (flags.follow || flags.contents) await addWholes(sources, settings, flags, output);
  else await addPages(await listInputs(sources), settings, output, worker);
  // One input gives several pages only if it is a folder.
  await output.finish(sources.length === 1 ? basename(resolve(sources[0] as string)) : undefined);
  showProgress('');
}

async function addPages(inputs: Input[], settings: Settings, output: BookOutput, worker: string): Promise<void> {
  /** A page's pictures may need its cookies and its login, which cannot go through a thread. */
  const visits = new WeakMap<Input, Visit>();
  await runBatch(inputs, settings, {
    async read(input) {
      if (WEB_ADDRESS.test(input.source)) visits.set(input, new (await import('../web/download.ts')).Visit());
      return readPage(input.source, settings.options.encoding, visits.get(input));
    },
    convert: readArticle,
    worker,
    write: (input, clipped) => output.add(input, { ...clipped, visit: visits.get(input) }),
    fail: (input, error) => output.fail(input, error),
  });
}

/** The inputs take turns, so that two of one site make no more requests at a time than one. */
async function addWholes(sources: string[], settings: Settings, flags: Flags, output: BookOutput): Promise<void> {
  const { readWhole } = await import('./whole.ts');
  for (const source of sources) {
    // A manual is named after its title, since its first page is mostly called `index`.
    const stem = flags.contents || WEB_ADDRESS.test(source) ? undefined : stemOf(basename(source));
    await readWhole(source, settings, flags)
      .then((clipped) => output.add({ source, stem }, clipped))
      .catch((error: unknown) => output.fail({ source }, error));
  }
}
