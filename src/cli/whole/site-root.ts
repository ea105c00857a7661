// A site built for a server links from the server's root, which on disk is some folder above the page.
import { isFolderIndex, segmentsOf } from '../../contents/folders.ts';

/** Links that start with `prefix` lead into the folder made of the first `depth` segments of the page's address. */
interface Root {
  depth: number;
  prefix: string;
  /** The number of segments that a link and the page's address have in common. */
  shared: number;
}

const ROOT_RELATIVE = /^\/(?!\/)/;
/** The segments of `file:///`. */
const SCHEME_SEGMENTS = 3;

/** Finds that folder's address from the page's links. `fromRoot` moves a link from the root under it. */
export function siteRootOnDisk(document: Document, url: string): { folder: string; fromRoot(href: string): string } {
  const page = segmentsOf(url);
  const links = [...document.querySelectorAll('a[href^="/"]')]
    .map((link) => link.getAttribute('href') ?? '')
    .filter((href) => ROOT_RELATIVE.test(href))
    .map((href) => segmentsOf(`file://${href}`).slice(SCHEME_SEGMENTS));
  // An index that does not link to itself is most likely the front page.
  const root =
    best(links.map((link) => byLinkToPage(link, page))) ??
    (isFolderIndex(url) ? undefined : best(links.map((link) => byLinkToFolder(link, page))));
  const folder = root ? `${url.split('/').slice(0, root.depth).join('/')}/` : new URL('.', url).href;
  const prefix = root?.prefix ?? '/';
  return {
    folder,
    fromRoot: (href) =>
      ROOT_RELATIVE.test(href) && href.startsWith(prefix) ? folder + href.slice(prefix.length) : href,
  };
}

/** A link to the page itself ends as the page's address does. Whatever comes before is the site's path on its server. */
function byLinkToPage(link: string[], page: string[]): Root {
  let shared = 0;
  while (shared < link.length && link.at(-1 - shared) === page.at(-1 - shared)) shared++;
  return { depth: page.length - shared, prefix: ['', ...link.slice(0, link.length - shared), ''].join('/'), shared };
}

/** A link to a neighbour starts with some of the folders around the page. */
function byLinkToFolder(link: string[], page: string[]): Root {
  const depth = page.lastIndexOf(link[0] ?? '/', -2);
  let shared = 0;
  while (depth >= SCHEME_SEGMENTS && shared < link.length && link[shared] === page[depth + shared]) shared++;
  return { depth, prefix: '/', shared };
}

function best(roots: Root[]): Root | undefined {
  return roots
    .filter(({ shared }) => shared > 0)
    .sort((one, other) => other.shared - one.shared || one.prefix.length - other.prefix.length)[0];
}
