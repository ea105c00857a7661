import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { checkInputSize } from '../node/saved/decode.ts';
import { readSource } from '../node/saved/source.ts';
import { openStream } from './crawl/opening.ts';
import { PAGE_EXTENSION, WEB_ADDRESS } from './inputs.ts';
import { type Page, readStream } from './page.ts';
import { describeError } from './terminal.ts';
import type { Visit } from './web/download.ts';

export async function readInput(source: string, visit?: Visit): Promise<Page> {
  if (source === '-') return { bytes: await readStream(openStream(source)) };
  // The HTTP client loads on demand, since it takes longer to load than most files take to clip.
  if (WEB_ADDRESS.test(source)) return (await import('./web/download.ts')).download(source, { visit });
  checkInputSize((await stat(source)).size);
  const bytes = await readStream(openStream(source));
  return { bytes, path: source, otherType: PAGE_EXTENSION.test(source) ? undefined : extname(source) };
}

export async function readPage(source: string, encoding: string | undefined, visit?: Visit): Promise<Page> {
  return checkIsPage(await readInput(source, visit), encoding);
}

/** Refuses an input whose extension or content type is not a page's, unless its content is a page after all. */
export function checkIsPage<Read extends Page>(page: Read, encoding: string | undefined): Read {
  try {
    if (page.otherType && page.bytes.length > 0) readSource(page.bytes, encoding ?? page.encoding, true);
    return page;
  } catch (error) {
    throw page.url ? new Error(`${describeError(error)} The server calls it ${page.otherType}.`) : error;
  }
}
