// Finds what a site puts at the start or the end of every page of a text, such as its summary or its opening post.
import { imagesOf, plainTextOf } from '../document/contents.ts';
import type { DocumentNode } from '../document/nodes.ts';

/** The pages may differ by this many nodes in a row, such as a subtitle, and still go on alike. */
const MAX_SKIPPED = 3;
/** After a difference, a shorter text may be the same by chance. */
const MIN_LENGTH_AFTER_SKIP = 40;
const STANDING_KINDS: DocumentNode['kind'][] = ['paragraph', 'quote', 'callout', 'post'];

const keys = new WeakMap<DocumentNode, string>();

/** Nodes with the same key read the same. Links are left out, since a post's own link has the page's number. */
export function keyOf(node: DocumentNode): string {
  const key = keys.get(node) ?? `${plainTextOf([node])}\n${imagesOf([node]).join()}`;
  keys.set(node, key);
  return key;
}

/** Returns the nodes at the start of `nodes` that `other` starts with too. */
export function repeatedAtStart(nodes: readonly DocumentNode[], other: readonly DocumentNode[]): DocumentNode[] {
  const repeated: DocumentNode[] = [];
  let next = 0;
  let skipped = 0;
  let hasDiffered = false;
  for (const node of nodes) {
    const key = keyOf(node);
    const offset = other.slice(next, next + MAX_SKIPPED + 1).findIndex((each) => keyOf(each) === key);
    const isTelling = key.length >= MIN_LENGTH_AFTER_SKIP && STANDING_KINDS.includes(node.kind);
    if (offset >= 0 && (isTelling || (!hasDiffered && offset === 0))) {
      repeated.push(node);
      next += offset + 1;
      skipped = 0;
    } else if (++skipped > MAX_SKIPPED) break;
    else hasDiffered = true;
  }
  return repeated;
}

export function repeatedAtEnd(nodes: readonly DocumentNode[], other: readonly DocumentNode[]): DocumentNode[] {
  return repeatedAtStart(nodes.toReversed(), other.toReversed());
}

/** Returns the posts at the start of `nodes` that are in `known`. New replies push old ones on to the next page. */
export function repeatedPosts(nodes: readonly DocumentNode[], known: ReadonlySet<string>): DocumentNode[] {
  const posts = nodes.filter(({ kind }) => kind === 'post');
  const end = posts.findIndex((post) => !known.has(keyOf(post)));
  return end < 0 ? posts : posts.slice(0, end);
}
