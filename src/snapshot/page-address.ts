import { withoutPlace } from '../shared/address/compare.ts';
import type { ElementNode, Snapshot } from './types.ts';

/**
 * The address of the page that a snapshot shows. A fragment that leads to a place on the page is left out. Any other
 * is an app's route, and stays.
 */
export function pageAddress({ elements, url: own }: Snapshot, url = own): string {
  const plain = withoutPlace(url);
  const fragment = url.slice(plain.length + 1);
  if (fragment === '' || fragment === 'top') return plain;
  // Sites that render Markdown put this before its ids, and follow the fragment by script.
  const names = [fragment, decoded(fragment), `user-content-${decoded(fragment)}`];
  const target = elements.find(
    ({ attributes: { id, name } }) => names.includes(id ?? '') || names.includes(name ?? ''),
  );
  return target && !isWholeArticle(target, elements) ? plain : url;
}

/** An app may give the article that it draws the name of its route. */
function isWholeArticle({ tag, index, end }: ElementNode, elements: readonly ElementNode[]): boolean {
  return tag === 'article' && elements.slice(index, end).some((inner) => inner.tag === 'h1');
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
