import { withoutFragment } from '../../shared/address/compare.ts';
import { webUrl } from '../../shared/address/resolve.ts';
import type { Tree } from '../tree.ts';

const COMMENT_NODE = 8;
/** Browsers and SingleFile leave the address in a comment at the top. */
const SAVED_FROM = /^\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url:\s*)([\w-]+:\/\/\S+)/i;

export function savedFrom({ document }: Tree): string | undefined {
  const root = document.documentElement;
  const top = [document, root, root.firstElementChild].flatMap((parent) => parent?.childNodes ?? []);
  return top
    .map((node) => (node.nodeType === COMMENT_NODE ? SAVED_FROM.exec(node.data)?.[1] : undefined))
    .find(Boolean);
}

/** Gives a saved page its original address, and undoes what saving did to its links. */
export function restoreAddress({ document, elements }: Tree, address: string | undefined): void {
  if (!address || !webUrl(address)) return;
  document.URL = address;
  const own = withoutFragment(address);
  if (elements.some(({ name, attribs }) => name === 'base' && attribs.href)) return;
  // Tabs and footnotes are recognized by their links within the page, which saving has made absolute.
  for (const { attribs } of elements)
    if (attribs.href?.startsWith(`${own}#`)) attribs.href = attribs.href.slice(own.length);
}
