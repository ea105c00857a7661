// Word, Outlook and WPS save an item as a paragraph that starts with its marker, in a box of its own.
import type { Block } from '../snapshot/types.ts';

const MARKER_BOX = /mso-list:\s*ignore/i;
const HANGING = /text-indent:\s*-/;
/** What stands in for the tab after a marker. */
const FILLER = /^\xa0+ ?$/;
const MARKER = /^(?:\P{L}|[a-zØü]|\S{1,10}[.)、）]|[\d.]{2,12})$/u;

/** A "filtered" page has none of Word's own styles, and only the hanging indent tells. */
export function wordMarkerOf({ element, texts }: Block): string | undefined {
  const { style } = element.attributes;
  if (!style || !(style.includes('mso-list') || HANGING.test(style))) return undefined;
  const at = texts.findIndex(({ text }) => text.trim());
  const [first, next] = texts.slice(at, at + 2);
  if (!first || !next) return undefined;
  const marker = first.text.trim();
  const isBoxed = MARKER_BOX.test(first.parent.attributes.style ?? '');
  return isBoxed || (FILLER.test(next.text) && MARKER.test(marker)) ? marker : undefined;
}
