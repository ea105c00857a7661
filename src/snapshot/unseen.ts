// What a page tells programs and screen readers alone. It is no text of the page, but may say whose a text is.
import { HEADING_TAGS } from './tags.ts';
import type { UnfinishedElement } from './unfinished.ts';

const LONGEST_LABEL = 60;

/** For a `meta` or a `link`. */
export function noteMicrodata(element: Element, parent: UnfinishedElement): void {
  const name = element.getAttribute('itemprop');
  const value = element.getAttribute('content') ?? element.getAttribute('href');
  if (!name || !value) return;
  parent.microdata ??= [];
  parent.microdata.push({ name, value });
}

/** For an element that is moved out of sight. A heading that opens its parent names it. */
export function noteSpokenLabel(element: Element, tag: string, parent: UnfinishedElement): void {
  if (!HEADING_TAGS.has(tag) || parent.children.length > 0) return;
  const label = element.textContent?.trim() ?? '';
  if (label.length <= LONGEST_LABEL) parent.spokenLabel = label;
}
