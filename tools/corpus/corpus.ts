import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { BOUNDS, textWithin } from './bounded.ts';

/** A saved page and its labels. */
export interface CorpusPage {
  set: string;
  id: string;
  url: string;
  kind: string;
  /** The true body text. It is empty if `isPartial`. */
  text: string;
  /** Whether the labels name some parts of the page, and say nothing of the rest. */
  isPartial?: boolean;
  /** Lines or phrases that the note must have, and phrases that it must not have. */
  lines?: string[];
  noise?: string[];
  /** A product's prices, as decimal numbers. The note must have one of them. */
  prices?: string[];
  title?: string | null;
  author?: string | null;
  published?: string | null;
  path: string;
}

const TRUTH_FILE = 'truth.jsonl.gz';
const PHRASES_FILE = 'phrases.jsonl.gz';

/** Returns the pages whose whole body text is known. */
export function readCorpus(folder = ''): CorpusPage[] {
  return readLabelledPages(folder).filter(({ isPartial }) => !isPartial);
}

/** A corpus is a folder of sets. A set is a folder of `ID.html.gz` files, with a file of labels or an entry in `BOUNDS`. */
export function readLabelledPages(folder = ''): CorpusPage[] {
  const pages = (existsSync(folder) ? readdirSync(folder).sort() : []).flatMap((set) => readSet(folder, set));
  if (pages.length === 0) throw new Error(`Name a corpus folder, whose subfolders each hold a ${TRUTH_FILE}.`);
  return pages;
}

function readSet(folder: string, set: string): CorpusPage[] {
  const pathOf = (id: string): string => join(folder, set, `${id}.html.gz`);
  const labels = [TRUTH_FILE, PHRASES_FILE].map((name) => join(folder, set, name)).find(existsSync);
  if (labels)
    return readZipped(labels)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .map(({ with: lines, without: noise, prices, ...truth }) => {
        const isPartial = truth.text === undefined;
        return {
          kind: prices ? 'product' : 'article',
          prices,
          text: '',
          lines,
          noise,
          ...truth,
          isPartial,
          set,
          path: pathOf(truth.id),
        };
      })
      .filter(({ isPartial, lines, prices }) => !isPartial || lines || prices);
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
