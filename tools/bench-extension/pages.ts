import type { SavedPage } from '../browser/offline-tab.ts';
import { readCorpus, readZipped } from '../corpus/corpus.ts';

/** About the size of a long article with its menus and comments. */
export const USUAL_BLOCKS = 200;
const OPENINGS = 26;

const WORDS = 'river stone light winter harbour engine garden letter market signal valley window paper copper'.split(
  ' ',
);

function words(seed: number, count: number): string {
  return Array.from({ length: count }, (_, index) => WORDS[(seed * 7 + index * index) % WORDS.length]).join(' ');
}

/** Ten blocks of varied length and link share, so that their scores spread along the slider. */
function section(number: number): string {
  const paragraphs = [60, 35, 18, 45, 6].map(
    (length, index) =>
      `<p>Part ${number}.${index}: ${words(number + index, length)}, <a href="/${number}">${words(number, 2)}</a> and ` +
      `<em>${words(index, 3)}</em>.</p>`,
  );
  const items = [0, 1].map((index) => `<li>${words(number + index, 4 + (number % 9))}</li>`);
  const links = [0, 1].map((index) => `<li><a href="/more/${number}/${index}">${words(number + index, 5)}</a></li>`);
  return `<section><h2>${number}. ${words(number, 3)}</h2>${paragraphs.join('')}<ul>${items.join('')}</ul>
    <aside class="related"><ul>${links.join('')}</ul></aside></section>`;
}

export function pageOf(blocks: number): string {
  const sections = Array.from({ length: blocks / 10 }, (_, number) => section(number));
  return `<!doctype html><html lang="en"><title>Benchmark</title><main><article>${sections.join('')}</article></main>`;
}

/** Pages spread over the corpus's `news`, or without a corpus a generated one. */
export function pagesToOpen(corpus: string | undefined): SavedPage[] {
  if (!corpus) return new Array(OPENINGS).fill({ url: 'https://example.com/article', html: pageOf(USUAL_BLOCKS) });
  const news = readCorpus(corpus).filter(({ set }) => set === 'news');
  const step = Math.max(1, Math.floor(news.length / OPENINGS));
  return news.filter((_, index) => index % step === 0).map(({ url, path }) => ({ url, html: readZipped(path) }));
}

export const MANUAL_SIZES = [125, 250, 500];
const PAGES_PER_CHAPTER = 25;
const SECTIONS_PER_PAGE = 6;

function sectionsOf(page: number): string {
  return Array.from({ length: SECTIONS_PER_PAGE }, (_, at) => section(page * SECTIONS_PER_PAGE + at)).join('');
}

/** A page of a manual, at `NUMBER.html`. It has a script, as most have, and a sidebar with all the pages. */
export function chapterPage(size: number, number: number): string {
  const link = (page: number): string => `<a href="${page}.html">Topic ${page}</a>`;
  const chapters = Array.from({ length: size / PAGES_PER_CHAPTER }, (_, chapter) => {
    const first = chapter * PAGES_PER_CHAPTER + 1;
    const rest = Array.from({ length: PAGES_PER_CHAPTER - 1 }, (_, at) => `<li>${link(first + at + 1)}</li>`);
    return `<li>${link(first)}<ul>${rest.join('')}</ul></li>`;
  });
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Topic ${number} — Benchmark manual</title><script>1</script>
    <nav class="sidebar"><ul>${chapters.join('')}</ul></nav><main><article><h1>Topic ${number}</h1>
    <p id="start">This topic goes on from <a href="${(number % size) + 1}.html#start">another one</a>, which is best read first.</p>
    ${sectionsOf(number)}</article></main>`;
}

/** A page of a text, at `NUMBER`. */
export function seriesPage(size: number, number: number): string {
  const near = [number - 1, number, number + 1].filter((page) => page >= 1 && page <= size);
  const pager = near.map((page) => (page === number ? `<span>${page}</span>` : `<a href="${page}">${page}</a>`));
  return `<!doctype html><html lang="en"><title>Benchmark</title><main><article>${sectionsOf(number)}
    <div class="pagination">${pager.join(' ')}</div></article></main>`;
}
