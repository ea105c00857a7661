import { RENDERED_ID_PREFIX } from '../lexicon/classes.ts';
import { withoutFragment } from '../shared/address/compare.ts';
import type { ElementNode, Snapshot } from './types.ts';

/** Returns the page's address without a fragment that only points into the page. An app's route stays. */
export function pageAddress({ elements, url: snapshotUrl }: Snapshot, url = snapshotUrl): string {
  const plain = withoutFragment(url);
  const fragment = url.slice(plain.length + 1);
  if (fragment === '' || fragment === 'top') return plain;
  const names = [fragment, decodeFragment(fragment), RENDERED_ID_PREFIX + decodeFragment(fragment)];
  const target = elements.find(
    ({ attributes: { id, name } }) => names.includes(id ?? '') || names.includes(name ?? ''),
  );
  return target && !isWholeArticle(target, elements) ? plain : url;
}

/** An app may use its route as the id of the whole article. */
function isWholeArticle({ tag, index, end }: ElementNode, elements: readonly ElementNode[]): boolean {
  return tag === 'article' && elements.slice(index, end).some((inner) => inner.tag === 'h1');
}

export function decodeFragment(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
