// Runs `--follow` and `--contents`. This folder loads only for them.
import { basename } from 'node:path';
import type { Flags } from '../arguments.ts';
import type { Settings } from '../convert.ts';
import { stemOf, WEB_ADDRESS } from '../inputs.ts';
import { Output, reportFailure } from '../output.ts';
import { displayName, showProgress } from '../terminal.ts';
import { follow } from './follow.ts';
import { asOneNote, readManual } from './manual.ts';
import { saveSet } from './note-set.ts';
import { openSite } from './open-site.ts';
import { write } from './write.ts';

/** The inputs take turns, so that two of one site make no more requests at a time than one. */
export async function runWhole(
  sources: string[],
  settings: Settings,
  { contents, maxPages, out }: Flags,
): Promise<void> {
  const output = new Output(settings.format, out);
  const { folder } = output;

  async function clipWhole(source: string): Promise<void> {
    const site = await openSite(source, settings.options.encoding);
    const manual = contents && (await readManual(site, settings, maxPages));
    if (manual && folder) return saveSet(manual, { source: displayName(source), site, settings, output, folder });
    const assembled = manual ? asOneNote(manual) : await follow(site, settings, maxPages);
    const stem = WEB_ADDRESS.test(source) ? undefined : stemOf(basename(source));
    await output.write({ source, stem }, await write(assembled, displayName(source), settings));
  }

  for (const source of sources) await clipWhole(source).catch((error: unknown) => reportFailure(error, source));
  showProgress('');
}
