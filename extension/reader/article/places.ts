// Each line of the view names the page's blocks that it was made from. Links and marks go by these.
import { anchorOf, pageKey } from '../../../src/contents/page-key.ts';
import type { Anchors } from '../../../src/document/anchors.ts';

export function blocksOf(line: Element): number[] {
  return (line.getAttribute('data-blocks') ?? '').split(' ').filter(Boolean).map(Number);
}

/** Returns the line that has the block, or else the next one of the page. */
export function lineAt(block: number): HTMLElement | undefined {
  let nearest: { line: HTMLElement; block: number } | undefined;
  for (const line of document.querySelectorAll<HTMLElement>('[data-blocks]')) {
    const own = blocksOf(line).find((each) => each >= block);
    if (own !== undefined && own < (nearest?.block ?? Infinity)) nearest = { line, block: own };
  }
  return nearest?.line;
}

/** Returns the line that a link leads to, if that is a place on the page itself. */
export function lineLinkedBy(href: string, pageUrl: string, anchors: Anchors): HTMLElement | undefined {
  const id = pageKey(href) === pageKey(pageUrl) && anchorOf(href);
  const block = anchors.find(([each]) => each === id)?.[1];
  return block === undefined ? undefined : lineAt(block);
}

/** Moves the view and the keyboard's focus to a line. The browser's Back button returns from there. */
export function jumpTo(line: HTMLElement): void {
  history.pushState(null, '');
  focusOn(line);
  line.scrollIntoView();
}

export function focusOn(line: HTMLElement | undefined): void {
  if (line && !line.hasAttribute('tabindex')) line.tabIndex = -1;
  line?.focus({ preventScroll: true });
}
