import { strToU8 } from 'fflate';
import { languageAttributes, type Part } from '../html/chapters.ts';
import { BOOK_STYLES } from '../html/styles.ts';
import { element, elementsIn, type Html } from '../html/tree.ts';
import { type Resource, xmlBytes } from './resource.ts';

const STYLES_NAME = 'styles.css';
const NAMESPACES = { xmlns: 'http://www.w3.org/1999/xhtml', 'xmlns:epub': 'http://www.idpf.org/2007/ops' };
/** The package must declare exactly which pages have these elements. */
const PROPERTIES = { math: 'mathml', svg: 'svg' };

export function styleSheet(): Resource {
  return { name: STYLES_NAME, mediaType: 'text/css', bytes: strToU8(BOOK_STYLES) };
}

/** Makes an XHTML file of the book. */
export function page(name: string, { title, writing }: Omit<Part, 'content'>, body: Html[]): Resource {
  const tags = new Set(elementsIn(body).map(({ tag }) => tag));
  const root = element('html', { ...NAMESPACES, ...languageAttributes(writing, true) }, [
    element('head', {}, [
      element('meta', { charset: 'utf-8' }),
      element('title', {}, [title]),
      element('link', { rel: 'stylesheet', type: 'text/css', href: STYLES_NAME }),
    ]),
    element('body', {}, body),
  ]);
  return {
    name,
    mediaType: 'application/xhtml+xml',
    bytes: xmlBytes(root, '<!DOCTYPE html>\n'),
    properties: Object.entries(PROPERTIES).flatMap(([tag, property]) => (tags.has(tag) ? property : [])),
  };
}
