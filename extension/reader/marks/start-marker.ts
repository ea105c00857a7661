import { CONVERTER } from '../../../src/markdown/converter.ts';
import { pageTextOf } from '../../../src/marks/page-text.ts';
import type { DescribedPage } from '../../../src/marks/types.ts';
import { oncePerSnapshot } from '../../../src/snapshot/types.ts';
import { Marker } from '../../marker/marker.ts';
import { MARK_CSS } from '../../messaging/mark-style.ts';
import type { State } from '../../popup/presenter.ts';
import { changeMarks, marksNear } from '../../storage/marks.ts';
import { blocksOf } from '../article/places.ts';
import { alignWithPage } from './alignment.ts';

interface Reader {
  described(): DescribedPage;
  state(): State;
  onChange(): void;
}

/** Starts the page's own marker in the reading view. */
export function startMarker({ described, state, onChange }: Reader): Marker {
  // The blocks of selected text are numbered apart from the page's.
  const pageBlocksOf = (line: Element): number[] => (state().view?.selectionOnly ? [] : blocksOf(line));
  return new Marker({
    url: () => described().address,
    converter: async () => CONVERTER,
    async readMarks(address) {
      const { value: marks, error } = await marksNear(address);
      return { marks, error, isPrivate: false };
    },
    async changeMarks(changes) {
      const changed = await changeMarks(changes);
      onChange();
      return changed;
    },
    styleMarks: () => document.head.append(Object.assign(document.createElement('style'), { textContent: MARK_CSS })),
    mappingOf: oncePerSnapshot((snapshot) => alignWithPage(pageTextOf(snapshot), described(), pageBlocksOf)),
  });
}
