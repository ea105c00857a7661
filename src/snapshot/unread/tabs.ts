import { safeElement } from '../../shared/dom-clobbering.ts';
import { upFrom } from '../tree.ts';
import type { ElementNode } from '../types.ts';
import { hasContent } from './layout.ts';
import type { UnreadPart } from './types.ts';

/** A row of tabs and its panels share a box that is at most this far above the row. */
const MAX_LEVELS = 3;

/** Finds the tab sets that build a panel only when its tab is chosen. The part is the panel that shows. */
export function findUnbuiltTabs(rows: readonly ElementNode[], elements: readonly ElementNode[]): UnreadPart[] {
  const withRole = ({ index, end }: Pick<ElementNode, 'index' | 'end'>, role: string): ElementNode[] =>
    elements.slice(index, end).filter(({ attributes }) => attributes.role === role);
  return rows.flatMap((row, place): UnreadPart[] => {
    const tabs = withRole(row, 'tab').filter(isInPageTab);
    const box = upFrom(row, MAX_LEVELS).find(({ endBlock }) => endBlock > row.endBlock);
    if (tabs.length < 2 || !box) return [];
    const panels = withRole({ index: row.end, end: Math.min(box.end, rows[place + 1]?.index ?? box.end) }, 'tabpanel');
    const [shown] = panels.filter(hasContent);
    if (!shown?.parent) return [];
    // A panel that is in the page has been read, unless it is hidden for good.
    const built = [...safeElement(shown.parent.source).querySelectorAll('[role=tabpanel]')].filter(
      (panel) => panel.textContent?.trim() || panel.querySelector('img,svg'),
    );
    return Math.max(built.length, panels.filter(hasContent).length) < tabs.length
      ? [{ element: shown.index, reason: 'folded' }]
      : [];
  });
}

/** A tab that links to another page is a menu's entry. */
export function isInPageTab({ attributes }: ElementNode): boolean {
  return (attributes.href ?? '#').startsWith('#') && attributes['aria-disabled'] !== 'true';
}
