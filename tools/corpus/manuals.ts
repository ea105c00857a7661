// biome-ignore-all lint/performance/useDomNodeTextContent: what a reader sees is the measure.
// Manuals from Debian's packages are real sites, with their styles and scripts, whose body's box is known.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { wordsOf } from './measure.ts';

export interface Manual {
  package: string;
  /** The manual's folder under `/usr/share`. */
  folder: string;
  pages: RegExp;
  body: string;
  /** A selector for the parts that a note may have or lack, such as a table of contents. */
  optional: string;
  /** Whether its pages were in view when the rules were written. */
  isTunedOn: boolean;
}

/** The visible text of a page's body, and the lines that a note must have. */
export interface ManualBody {
  text: string;
  lines: string[];
}

type Row = [name: string, folder: string, pages: RegExp, body: string, optional: string];

const SPHINX = '.toctree-wrapper, .contents';
const TUNED_ON: Row[] = [
  ['debian-handbook', 'doc/debian-handbook/html', /^(en-US|zh-CN)\/sect\./, 'body > div.section', '.toc'],
  ['python-django-doc', 'doc/python-django-doc/html', /^(topics|ref|howto)\/(?!.*index)/, '#yui-main', SPHINX],
  ['git-doc', 'doc/git-doc', /^git-/, 'body', '#footer, #toc'],
  ['python3.11-doc', 'doc/python3.11/html', /^(library|howto|tutorial)\/(?!.*index)/, 'div.body', SPHINX],
  [
    'postgresql-doc-15',
    'doc/postgresql-doc-15/html',
    /^(sql|functions|datatype|runtime)-/,
    'div.sect1, div.refentry',
    '.toc',
  ],
  ['debian-reference-zh-cn', 'debian-reference', /^ch\d+\.zh-cn/, '.chapter', '.toc'],
  ['apache2-doc', 'doc/apache2-doc/manual', /^en\/(mod\/mod_|howto|misc)/, '#page-content', '#quickview, .toplang'],
  [
    'sqlite3-doc',
    'doc/sqlite3',
    /^(?!.*(index|toc|cross))\w+\.html$/,
    'body',
    '.nosearch, .fancy_toc, p[align]:has(> small)',
  ],
  ['sphinx-doc', 'doc/sphinx-doc/html', /^(usage|extdev|development)\/(?!.*index)/, 'div.body', SPHINX],
  ['cmake-doc', 'doc/cmake-data/html', /^(command|module)\//, 'div.body', SPHINX],
  ['zsh-doc', 'doc/zsh-common/html', /^(?!.*Index|zsh|index)/, 'body', 'table[cellpadding], table.menu, font[size]'],
  ['rust-doc', 'doc/rust-doc/html', /^(book|reference|nomicon|rustc)\/(?!print|.*edition)/, 'main', '.buttons'],
  ['python-flask-doc', 'doc/python-flask-doc/html', /^(?!.*index|search|_)/, 'div.body', SPHINX],
  ['libglib2.0-doc', 'gtk-doc/html', /^g(lib|io|object)\/(?!.*index)/, 'div.refentry', '.gallery_image'],
];
const UNSEEN: Row[] = [
  ['mkdocs-doc', 'doc/mkdocs/html', /^(user|dev)-guide\//, '[role=main]', '.toc'],
  ['maint-guide-zh-cn', 'doc/maint-guide-zh-cn/html', /^(?!index)/, '.chapter, .appendix', '.toc'],
  ['installation-guide-amd64', 'doc/installation-guide-amd64', /^(en|zh_CN)\/(ch|ap)\w+s\d/, 'div.sect1', '.toc'],
  ['python-markdown-doc', 'doc/python-markdown-doc/docs', /^(?!.*(index|search))/, 'div.body', '.toc'],
  ['freetype2-doc', 'doc/libfreetype-dev', /^(glyphs|design|tutorial)\/(?!index)/, '.col1', '.updated'],
  ['erlang-doc', 'doc/erlang-doc', /^(doc|lib\/(stdlib|kernel)-)(?!.*(index|notes))/, '#content', '.footer'],
  ['octave-doc', 'doc/octave/octave.html', /^(?!.*Index|index)/, 'body > div', '.header, .section-toc'],
  ['gettext-doc', 'doc/gettext', /^gettext_\d/, 'body', 'table[cellpadding], table.menu, font[size]'],
];

export const MANUALS: Manual[] = [...TUNED_ON, ...UNSEEN].map((row) => {
  const [name, folder, pages, body, optional] = row;
  return { package: name, folder, pages, body, optional, isTunedOn: TUNED_ON.includes(row) };
});

const PAGE_BYTES = { least: 10_000, most: 300_000 };
const MIN_LINE_WORDS = 4;

/** The addresses of `count` pages, evenly spread over the manual. */
export function pagesOf(manual: Manual, count: number): string[] {
  const folder = join('/usr/share', manual.folder);
  if (!existsSync(folder)) throw new Error(`Install Debian's package ${manual.package}.`);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html') && manual.pages.test(file))
    .sort()
    .map((file) => join(folder, file))
    .filter((path) => {
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      return size > PAGE_BYTES.least && size < PAGE_BYTES.most;
    });
  const step = Math.max(1, paths.length / count);
  const chosen = Array.from({ length: Math.min(count, paths.length) }, (_, at) => paths[Math.floor((at + 0.5) * step)]);
  return chosen.map((path) => pathToFileURL(path as string).href);
}

/** Reading the body changes the page, so it must come after any clip. */
export function readBody(page: Page, manual: Manual): Promise<ManualBody | undefined> {
  return page.evaluate(
    (body, optional) => {
      const box = document.querySelector<HTMLElement>(body);
      if (!box) return undefined;
      const text = box.innerText;
      for (const part of box.querySelectorAll<HTMLElement>(`h1, ${optional}`))
        part.style.setProperty('display', 'none', 'important');
      return { text, lines: box.innerText.split(/[\n\t]/) };
    },
    manual.body,
    manual.optional,
  );
}

/** A footnote's mark or a formula may change a line, so it is lost only when most of its runs of three words are. */
export function lostLines({ lines }: ManualBody, note: string): string[] {
  const kept = wordsOf(note.toLowerCase()).join('');
  return lines.filter((line) => {
    const words = wordsOf(line.toLowerCase());
    if (words.length < MIN_LINE_WORDS || kept.includes(words.join(''))) return false;
    const runs = words.slice(2).map((_, start) => words.slice(start, start + 3).join(''));
    return 2 * runs.filter((run) => kept.includes(run)).length < runs.length;
  });
}
