// Finds what a site puts at the start or the end of every page of a text, such as its summary or its opening post.
import { imagesOf, plainTextOf } from '../document/contents.ts';
import type { DocumentNode } from '../document/nodes.ts';
import { countWords } from '../metadata/word-count.ts';

/** The pages may differ by this many nodes in a row, such as a subtitle, and still go on alike. */
const MAX_SKIPPED = 3;
/** A shorter text may be the same by chance. */
const MIN_WORDS = 8;
const PROSE_KINDS: DocumentNode['kind'][] = ['paragraph', 'quote', 'callout', 'list'];

const keys = new WeakMap<DocumentNode, string>();

/** Nodes with the same key read the same. Links are left out, since a post's own link has the page's number. */
export function keyOf(node: DocumentNode): string {
  const key = keys.get(node) ?? `${plainTextOf([node])}\n${imagesOf([node]).join()}`;
  keys.set(node, key);
  return key;
}

/** Returns the nodes at the start of `nodes` that `other` starts with too. */
export function repeatedAtStart(nodes: readonly DocumentNode[], other: readonly DocumentNode[]): DocumentNode[] {
  const repeated = sharedStart(nodes, other);
  // A heading over the page's own text stays. One over comments would part them.
  const isOverOwn = (node: DocumentNode): boolean => nodes[nodes.indexOf(node) + 1]?.kind !== 'post';
  for (let last = repeated.at(-1); last?.kind === 'heading' && isOverOwn(last); last = repeated.at(-1)) repeated.pop();
  return repeated;
}

export function repeatedAtEnd(nodes: readonly DocumentNode[], other: readonly DocumentNode[]): DocumentNode[] {
  return sharedStart(nodes.toReversed(), other.toReversed());
}

/** The result is empty if the shared nodes could all be the same by chance, as two steps' commands can. */
function sharedStart(nodes: readonly DocumentNode[], other: readonly DocumentNode[]): DocumentNode[] {
  const shared: DocumentNode[] = [];
  let next = 0;
  let skipped = 0;
  for (const node of nodes) {
    const key = keyOf(node);
    const offset = other.slice(next, next + MAX_SKIPPED + 1).findIndex((each) => keyOf(each) === key);
    if (offset >= 0 && (offset + skipped === 0 || isTelling(node))) {
      shared.push(node);
      next += offset + 1;
      skipped = 0;
    } else if (++skipped > MAX_SKIPPED) break;
  }
  return shared.some(isTelling) ? shared : [];
}

function isTelling(node: DocumentNode): boolean {
  if (!PROSE_KINDS.includes(node.kind)) return node.kind === 'post';
  return countWords(plainTextOf([node])) >= MIN_WORDS || imagesOf([node]).length > 0;
}

/** Returns the posts at the start of `nodes` that are in `known`. New replies push old ones on to the next page. */
export function repeatedPosts(nodes: readonly DocumentNode[], known: ReadonlySet<string>): DocumentNode[] {
  const posts = nodes.filter(({ kind }) => kind === 'post');
  const end = posts.findIndex((post) => !known.has(keyOf(post)));
  return end < 0 ? posts : posts.slice(0, end);
}
