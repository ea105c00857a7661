import { DECLARED_PAGE_LINKS } from '../lexicon/pagers.ts';
import { publicPageUrl } from '../shared/address/clean.ts';
import { withoutControls } from '../shared/control-characters.ts';
import type { Head, Mutable, MutableAttributes } from './types.ts';

export function readAttributes(element: Element): MutableAttributes {
  // An object with no prototype is a hash table, which is faster here than objects of many different shapes.
  const attributes: MutableAttributes = Object.create(null);
  const names = element.getAttributeNames();
  for (let at = 0; at < names.length; at++) {
    const name = names[at] as string;
    attributes[name] = withoutControls(element.getAttribute(name) ?? '');
  }
  return attributes;
}

export function readHead(document: Document): Head {
  const head: Mutable<Head> = {
    title: document.title ?? '',
    language: document.documentElement?.getAttribute('lang') ?? '',
    metas: [],
    canonical: '',
    neighbours: Array.from(document.querySelectorAll(DECLARED_PAGE_LINKS), (link) =>
      withoutControls(link.getAttribute('href') ?? ''),
    ),
    load: loadOf(document),
    jsonLd: [],
  };
  for (const element of document.querySelectorAll('meta,link[rel="canonical"],script[type="application/ld+json"]')) {
    if (element.localName === 'meta') head.metas.push(readAttributes(element));
    else if (element.localName === 'script') head.jsonLd.push(element.textContent ?? '');
    else head.canonical ||= element.getAttribute('href') ?? '';
  }
  return head;
}

function loadOf({ defaultView }: Document): Head['load'] {
  const performance = defaultView?.performance;
  const [load] = performance?.getEntriesByType?.('navigation') ?? [];
  if (!performance || !load || !URL.canParse(load.name)) return undefined;
  return { url: publicPageUrl(load.name), time: Math.round(performance.timeOrigin) };
}
