// Waits for the content that a press brings, and measures it.
import type { ElementNode } from '../../snapshot/types.ts';
import { viewOf } from '../dom.ts';
import { isPlaceholder } from '../placeholder.ts';
import type { Tree } from '../read.ts';
import { PATIENCE_MS, type Run } from '../run.ts';

/** A page often builds a panel in several steps, each within this time of the last. */
const STEADY_MS = 30;
/** A picture counts as this much text. */
const MEDIA_LENGTH = 10;

/** Returns whether content that `isNew` accepts has come, with no spinner left in it. */
export async function awaitContent(
  run: Run,
  read: () => Tree | undefined,
  isNew: (tree: Tree) => boolean,
  patience: () => number,
): Promise<boolean> {
  let isLoading = false;
  const hasCome = (): boolean => {
    const tree = read();
    isLoading = tree !== undefined && showsLoading(tree);
    return tree !== undefined && !isLoading && isNew(tree);
  };
  const limit = (): number => (isLoading ? PATIENCE_MS.busy : patience());
  if (!(await run.until(hasCome, limit))) return false;
  await run.untilSteady(() => lengthOf(read()), STEADY_MS);
  return run.until(hasCome, limit);
}

/** The amount of content, without the signs that a control swaps as it opens. */
export function lengthOf(tree: Tree | undefined): number {
  let length = 0;
  for (const { text, media } of tree?.blocks ?? [])
    length += text.replace(/[^\p{L}\p{N}]/gu, '').length + MEDIA_LENGTH * media.length;
  return length;
}

/** The address of the element's page. Pages note the open fold in the fragment, unless it holds an app's route. */
export function addressOf(element: Element): string {
  return viewOf(element).location.href.replace(/#(?!!?\/).*/, '');
}

/** A spinner that has much content after it belongs to a part of that, such as a picture. */
function showsLoading(tree: Tree): boolean {
  const isNearEnd = ({ endBlock }: ElementNode): boolean => endBlock >= tree.blocks.length - 1;
  return tree.elements.some((node) => node.parent && isNearEnd(node) && isPlaceholder(node, tree));
}
