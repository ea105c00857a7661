import type { WrittenBook } from '../html/chapters.ts';
import { type ContentsEntry, contentsList } from '../html/contents.ts';
import { element, type Html } from '../html/tree.ts';
import { page } from './page.ts';
import { type Resource, xmlBytes } from './resource.ts';

export const NCX_NAME = 'contents.ncx';

/** Writes the table of contents, and tells a reader to open the book at its first chapter. */
export function navigationPage({ labels, writing, contents }: WrittenBook): Resource {
  const start = contents
    .slice(0, 1)
    .map(({ title, href }) => element('li', {}, [element('a', { 'epub:type': 'bodymatter', href }, [title])]));
  const written = page('contents.xhtml', { title: labels.contents, writing }, [
    element('nav', { 'epub:type': 'toc', role: 'doc-toc', class: 'article contents' }, [
      element('h1', {}, [labels.contents]),
      contentsList(contents),
    ]),
    element('nav', { 'epub:type': 'landmarks', hidden: 'hidden' }, [element('ol', {}, start)]),
  ]);
  return { ...written, properties: ['nav'] };
}

/** Writes the table of contents again as EPUB 2 has it, since older e-readers know no other. */
export function ncx({ title, contents }: WrittenBook, identifier: string): Resource {
  let count = 0;
  const text = (tag: string, words: string): Html => element(tag, {}, [element('text', {}, [words])]);
  const point = (entry: ContentsEntry): Html =>
    element('navPoint', { id: `point-${++count}`, playOrder: String(count) }, [
      text('navLabel', entry.title),
      element('content', { src: entry.href }),
      ...entry.children.map(point),
    ]);
  const root = element('ncx', { xmlns: 'http://www.daisy.org/z3986/2005/ncx/', version: '2005-1' }, [
    element('head', {}, [element('meta', { name: 'dtb:uid', content: identifier })]),
    text('docTitle', title),
    element('navMap', {}, contents.map(point)),
  ]);
  return { name: NCX_NAME, mediaType: 'application/x-dtbncx+xml', bytes: xmlBytes(root) };
}
