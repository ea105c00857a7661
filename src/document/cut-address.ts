import { textOf } from '../snapshot/text.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';

const ELLIPSIS = /(?:…|\.{3})$/;
const ADDRESS_WITH_PATH = /^\S+\.\w+\/\S*\w$/;

/** Writes the whole address where a link's text is that address cut in mid-word, which would be a wrong one in the note. */
export function readCutAddress(link: ElementNode, href: string, { flow }: Builder): boolean {
  if (link.textLength >= href.length) return false;
  const shown = textOf(link).replace(ELLIPSIS, '');
  if (!ADDRESS_WITH_PATH.test(shown) || !/^\w/.test(href.split(shown)[1] ?? '')) return false;
  flow.text(href, link.firstBlock);
  return true;
}
