import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { checkInputSize } from '../node/saved/decode.ts';
import { readSource } from '../node/saved/source.ts';
import { PAGE_ENDING, WEB_ADDRESS } from './inputs.ts';
import { collect, type Page } from './page.ts';
import { explain } from './terminal.ts';

export async function readInput(source: string): Promise<Page> {
  if (source === '-') return { bytes: await collect(process.stdin) };
  // Loaded on demand, since an HTTP client takes longer to load than most files take to clip.
  if (WEB_ADDRESS.test(source)) return (await import('./web/download.ts')).download(source);
  checkInputSize((await stat(source)).size);
  const bytes = await collect(createReadStream(source));
  return { bytes, otherType: PAGE_ENDING.test(source) ? undefined : extname(source) };
}

/** Refuses what is labelled as something else, unless it is a page after all. */
export async function readPage(source: string, encoding: string | undefined): Promise<Page> {
  const page = await readInput(source);
  try {
    if (page.otherType && page.bytes.length > 0) readSource(page.bytes, encoding ?? page.encoding, true);
    return page;
  } catch (error) {
    throw page.url ? new Error(`${explain(error)} The server calls it ${page.otherType}.`) : error;
  }
}
