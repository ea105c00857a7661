import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { BOUNDS, textWithin } from './bounded.ts';

/** A saved page and its true body text. */
export interface CorpusPage {
  set: string;
  id: string;
  url: string;
  kind: string;
  text: string;
  title?: string | null;
  author?: string | null;
  published?: string | null;
  path: string;
}

const TRUTH_FILE = 'truth.jsonl.gz';

/**
 * A corpus is a folder of sets. A set is a folder of `ID.html.gz` files, with a `truth.jsonl.gz` or an entry in `BOUNDS`.
 * Pages whose labels lack the whole body text are left out.
 */
export function readCorpus(folder = ''): CorpusPage[] {
  const pages = (existsSync(folder) ? readdirSync(folder).sort() : []).flatMap((set) => readSet(folder, set));
  if (pages.length === 0) throw new Error(`Name a corpus folder, whose subfolders each hold a ${TRUTH_FILE}.`);
  return pages;
}

function readSet(folder: string, set: string): CorpusPage[] {
  const pathOf = (id: string): string => join(folder, set, `${id}.html.gz`);
  const truths = join(folder, set, TRUTH_FILE);
  if (existsSync(truths))
    return readZipped(truths)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter((truth) => truth.text !== undefined)
      .map((truth) => ({ ...truth, set, path: pathOf(truth.id) }));
  return Object.entries(BOUNDS[set] ?? {}).map(([id, bound]) => {
    let text: string | undefined;
    return {
      set,
      id,
      // Such a page's name starts with that of its site.
      url: `https://${id.split('-')[0]}.example/${id}.html`,
      kind: 'article',
      path: pathOf(id),
      get text(): string {
        text ??= textWithin(readZipped(pathOf(id)), bound);
        return text;
      },
    };
  });
}

export function readZipped(path: string): string {
  return gunzipSync(readFileSync(path)).toString();
}

/** The registered name, so that `news.example.com` and `example.co.uk` count as one site. */
export function siteOf(page: CorpusPage): string {
  const labels = new URL(page.url).hostname.split('.').slice(0, -1);
  return labels.findLast((label) => !/^(co|com|org|net|gov|edu|ac)$/.test(label)) ?? page.url;
}
