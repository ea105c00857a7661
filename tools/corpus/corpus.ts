import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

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

/** A corpus is a folder of sets; a set is a folder of `ID.html.gz` files and their `truth.jsonl.gz`. */
export function readCorpus(folder: string | undefined): CorpusPage[] {
  const names = folder && existsSync(folder) ? readdirSync(folder) : [];
  const sets = names.filter((name) => existsSync(join(folder ?? '', name, TRUTH_FILE)));
  if (!folder || sets.length === 0)
    throw new Error(`Name a corpus folder, whose subfolders each hold a ${TRUTH_FILE}.`);
  return sets.flatMap((set) =>
    readZipped(join(folder, set, TRUTH_FILE))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .map((truth) => ({ ...truth, set, path: join(folder, set, `${truth.id}.html.gz`) })),
  );
}

export function readZipped(path: string): string {
  return gunzipSync(readFileSync(path)).toString();
}

/** The registered name, so that `news.example.com` and `example.co.uk` count as one site. */
export function siteOf(page: CorpusPage): string {
  const labels = new URL(page.url).hostname.split('.').slice(0, -1);
  return labels.findLast((label) => !/^(co|com|org|net|gov|edu|ac)$/.test(label)) ?? page.url;
}
