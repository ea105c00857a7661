import { pageTextOf } from '../../../src/marks/page-text.ts';
import type { DescribedPage } from '../../../src/marks/types.ts';
import { oncePerSnapshot } from '../../../src/snapshot/types.ts';
import { Marker } from '../../marker/marker.ts';
import type { MarkSource } from '../../marker/source.ts';
import { MARK_CSS } from '../../messaging/mark-style.ts';
import type { OpenTab, State } from '../../popup/presenter.ts';
import { changeMarks, marksNear } from '../../storage/marks.ts';
import { blocksOf } from '../article/places.ts';
import type { PageDetails } from '../kept-copy.ts';
import { alignWithPage } from './alignment.ts';

interface Reader {
  readonly state: State;
  readonly details: PageDetails | undefined;
  onMarksChanged(): void;
}

/** The page's own marker, at work in the reading view. */
export class ReaderMarks extends Marker {
  constructor(reader: Reader) {
    super(sourceOf(reader));
  }
}

function sourceOf(reader: Reader): MarkSource {
  const described = (): DescribedPage => reader.details?.described as DescribedPage;
  // The blocks of selected text, or of a newer snapshot, are numbered in another way.
  const hasPageBlocks = (): boolean =>
    !reader.state.view?.selectionOnly && reader.state.preview?.snapshotId === reader.details?.snapshotId;
  return {
    url: () => described().address,
    async readMarks(address) {
      const { value: marks, error } = await marksNear(address);
      return { marks, error, isPrivate: (reader.state.openTab as OpenTab).tab.incognito };
    },
    async changeMarks(changes) {
      const changed = await changeMarks(changes);
      reader.onMarksChanged();
      return changed;
    },
    styleMarks: () => document.head.append(Object.assign(document.createElement('style'), { textContent: MARK_CSS })),
    mappingOf: oncePerSnapshot((snapshot) =>
      alignWithPage(pageTextOf(snapshot), described(), (line) => (hasPageBlocks() ? blocksOf(line) : [])),
    ),
  };
}
