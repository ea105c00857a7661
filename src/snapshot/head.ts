import { publicPageUrl } from '../shared/address/clean.ts';
import { withoutControls } from '../shared/control-characters.ts';
import type { Head } from './types.ts';
import type { Unfinished, UnfinishedAttributes } from './unfinished.ts';

export function readAttributes(element: Element): UnfinishedAttributes {
  // With no prototype it is a plain table, which is quicker than objects of a thousand different shapes.
  const attributes: UnfinishedAttributes = Object.create(null);
  const names = element.getAttributeNames();
  for (let at = 0; at < names.length; at++) {
    const name = names[at] as string;
    attributes[name] = withoutControls(element.getAttribute(name) ?? '');
  }
  return attributes;
}

export function readHead(document: Document): Head {
  const head: Unfinished<Head> = {
    title: document.title ?? '',
    language: document.documentElement?.getAttribute('lang') ?? '',
    metas: [],
    canonical: '',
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
  const clock = defaultView?.performance;
  const [load] = clock?.getEntriesByType?.('navigation') ?? [];
  if (!clock || !load || !URL.canParse(load.name)) return undefined;
  return { url: publicPageUrl(load.name), time: Math.round(clock.timeOrigin) };
}
