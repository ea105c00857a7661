import type { Attributes, Head } from './types.ts';

export function readAttributes(element: Element): Attributes {
  // With no prototype it is a plain table, which is quicker than objects of a thousand different shapes.
  const attributes: Attributes = Object.create(null);
  const names = element.getAttributeNames();
  for (let at = 0; at < names.length; at++) {
    const name = names[at] as string;
    attributes[name] = element.getAttribute(name) ?? '';
  }
  return attributes;
}

export function readHead(document: Document): Head {
  const head: Head = {
    title: document.title ?? '',
    language: document.documentElement?.getAttribute('lang') ?? '',
    metas: [],
    canonical: '',
    jsonLd: [],
  };
  for (const element of document.querySelectorAll('meta,link[rel="canonical"],script[type="application/ld+json"]')) {
    if (element.localName === 'meta') head.metas.push(readAttributes(element));
    else if (element.localName === 'script') head.jsonLd.push(element.textContent ?? '');
    else head.canonical ||= element.getAttribute('href') ?? '';
  }
  return head;
}
