import type { Converter } from '../../src/markdown/converter.ts';
import { markedPageOf } from '../../src/marks/marked-page.ts';
import type { MarkedPage, TextRange } from '../../src/marks/types.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { ApiForContentScripts } from '../messaging/background-api.ts';

/** Relates the text of the document that the marker runs in to that of the page which the marks belong to. */
export interface PageMapping {
  page: MarkedPage;
  /** False if the document only shows the page's text, as the reading view does. */
  isPageItself: boolean;
  /** Each of these returns undefined if the other side has nothing of the range. */
  toPage(shown: TextRange): TextRange | undefined;
  toShown(inPage: TextRange): TextRange | undefined;
}

/** Where the marker's page and marks come from. */
export interface MarkSource extends Pick<ApiForContentScripts, 'readMarks' | 'changeMarks'> {
  url(): string;
  /** Only a new mark needs the converter, so it may have to be loaded. */
  converter(): Promise<Converter>;
  /** Gives the marks their colours in each document that has none yet. */
  styleMarks(): void;
  /** `snapshot` is of the document that the marker runs in. */
  mappingOf(snapshot: Snapshot): PageMapping;
}

export function ownMapping(snapshot: Snapshot): PageMapping {
  return { page: markedPageOf(snapshot), isPageItself: true, toPage: (range) => range, toShown: (range) => range };
}
