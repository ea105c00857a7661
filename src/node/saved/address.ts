import { withoutFragment } from '../../shared/address/compare.ts';
import { webUrl } from '../../shared/address/resolve.ts';
import type { Tree } from '../tree.ts';

const COMMENT_NODE = 8;
/** Browsers and SingleFile leave the address in a comment at the top. */
const SAVED_FROM = /^\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url:\s*)(https?:\/\/\S+)/i;
/** A browser puts the images of a page that it saves in a folder with such a name. */
const COMPANION_FILE = /^(?:\.\/)?[^/:]+[_.]files\//;

export function savedFrom({ document }: Tree): string | undefined {
  const root = document.documentElement;
  const top = [document, root, root.firstElementChild].flatMap((parent) => parent?.childNodes ?? []);
  return top
    .map((node) => (node.nodeType === COMMENT_NODE ? SAVED_FROM.exec(node.data)?.[1] : undefined))
    .find(Boolean);
}

/** Gives a saved page its original address, and undoes what saving did to its links and images. */
export function restoreAddress({ document, elements }: Tree, address: string | undefined): void {
  if (!address || !webUrl(address)) return;
  document.URL = address;
  const own = withoutFragment(address);
  const hasBase = elements.some(({ name, attribs }) => name === 'base' && attribs.href);
  for (const { name, attribs } of elements) {
    const { href, src } = attribs;
    // Tabs and footnotes are recognized by their links within the page, which saving has made absolute.
    if (!hasBase && href?.startsWith(`${own}#`)) attribs.href = href.slice(own.length);
    // These images lie beside the saved file, and the site has no such folder.
    if (name === 'img' && src && COMPANION_FILE.test(src)) attribs.savedSrc = src;
  }
}
