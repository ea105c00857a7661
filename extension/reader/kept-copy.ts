// The reading view's copy of what it shows, with which it survives a reload when the page is gone. The copy is in the
// tab's session storage, so it ends with the tab.

import type { DescribedPage } from '../../src/marks/types.ts';
import type { OpenTab, State } from '../popup/presenter.ts';
import type { ShownReading } from './shown-reading.ts';

const KEY = 'copy';

export interface KeptCopy extends Pick<State<ShownReading>, 'view' | 'preview' | 'draft' | 'keptCapture'> {
  openTab: Omit<OpenTab, 'page'>;
  described: DescribedPage | undefined;
}

export function readCopy(): KeptCopy | undefined {
  return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') ?? undefined;
}

export function keepCopy(copy: KeptCopy): void {
  // If the copy exceeds the quota, an older one must not come back in its place.
  sessionStorage.removeItem(KEY);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(copy));
  } catch {
    // A reload then needs the page, and says so if that is gone.
  }
}
