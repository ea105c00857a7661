import type { PageMark } from '../../src/marks/types.ts';
import { compareAddresses, pathOf } from '../../src/shared/address/compare.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { uiMessageOf } from '../i18n/errors.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import { snapshotOf } from '../in-page/snapshot.ts';
import { timed } from '../in-page/timed.ts';
import { Locations } from './locations.ts';
import { PageMarks } from './page-marks.ts';
import { Painter } from './painter.ts';
import type { MarkSource } from './source.ts';

/** On a page that keeps changing, taking new snapshots may use at most this share of the time. */
const MAX_TIME_SHARE = 0.05;

/** Keeps the marks painted on their words while the page and its address change. */
export class ShownMarks {
  locations: Locations | undefined;
  /** The id of the mark that the panel edits. */
  current: string | undefined;
  /** The reason why the marks cannot be shown. */
  error: UiMessage | undefined;
  readonly #source: MarkSource;
  readonly #onChange: () => void;
  /** There is one entry for each visited path, since an app's earlier articles may have unstored changes. */
  readonly #pages = new Map<string, PageMarks>();
  readonly #painter = new Painter(() => this.#source.styleMarks());
  #drawn: PageMarks | undefined;
  #nextReadTime = 0;

  constructor(source: MarkSource, onChange: () => void) {
    this.#source = source;
    this.#onChange = onChange;
  }

  get page(): PageMarks {
    const path = pathOf(this.#source.url());
    const page = this.#pages.get(path) ?? new PageMarks(this.#source, () => this.draw());
    this.#pages.set(path, page);
    return page;
  }

  get listed(): PageMark[] {
    return this.locations?.of(this.page.marks).map(([mark]) => mark) ?? [];
  }

  /** Never throws. A failure is left in `page.error`. */
  async sync(): Promise<void> {
    await Promise.allSettled([this.page.sync()]);
  }

  catchUp(isUrgent = false): void {
    if (this.page !== this.#drawn) {
      this.draw();
      this.sync();
    } else if ((isUrgent || performance.now() > this.#nextReadTime) && (this.error || this.locations?.isOutdated))
      this.draw(true);
  }

  /** Locates the marks in a snapshot that the caller has already taken. */
  adopt(snapshot: Snapshot, marks = this.page.marks): Locations {
    const earlier = this.locations;
    earlier?.release();
    this.locations = new Locations(snapshot, this.#source.mappingOf(snapshot), marks);
    if (earlier && hasLeft(earlier, this.locations)) this.page.forgetSteps();
    this.page.repair(this.locations.relinks);
    return this.locations;
  }

  /** Paints the marks. It takes a new snapshot only with `mustRead`, or for a mark that has not been searched for. */
  draw(mustRead = false): void {
    const { page } = this;
    const isUnknown = page.marks.some((mark) => page !== this.#drawn || !this.locations?.knows(mark));
    this.#drawn = page;
    timed('marks', () => {
      if (mustRead || isUnknown) this.#read();
      const located = this.locations?.of(page.marks) ?? [];
      this.#painter.paint(
        located.flatMap(([mark, location]) => (location ? [[mark, location]] : [])),
        this.current,
      );
    });
    this.#onChange();
  }

  clear(): void {
    this.locations?.release();
    this.#painter.paint([], undefined);
  }

  #read(): void {
    const start = performance.now();
    try {
      this.adopt(snapshotOf(document));
      this.error = undefined;
    } catch (error) {
      this.error = uiMessageOf(error);
    }
    this.#nextReadTime = start + (performance.now() - start) / MAX_TIME_SHARE;
  }
}

function hasLeft({ identity: earlier }: Locations, { identity: now }: Locations): boolean {
  return earlier.headline !== now.headline || compareAddresses(earlier, now) === 'different';
}
