import { element, type HtmlElement } from './tree.ts';

export interface ContentsEntry {
  title: string;
  href: string;
  children: ContentsEntry[];
}

/** Puts each entry under the last one that is less deep. Depths may skip, as the levels of headings do. */
export function nested(flat: readonly (ContentsEntry & { depth: number })[]): ContentsEntry[] {
  const top: ContentsEntry[] = [];
  const open: { depth: number; children: ContentsEntry[] }[] = [];
  for (const { depth, title, href, children: own } of flat) {
    while ((open.at(-1)?.depth ?? -Infinity) >= depth) open.pop();
    const children = [...own];
    (open.at(-1)?.children ?? top).push({ title, href, children });
    open.push({ depth, children });
  }
  return top;
}

export function contentsList(entries: readonly ContentsEntry[]): HtmlElement {
  const items = entries.map(({ title, href, children }) =>
    element('li', {}, [element('a', { href }, [title]), ...(children.length > 0 ? [contentsList(children)] : [])]),
  );
  return element('ol', {}, items);
}
