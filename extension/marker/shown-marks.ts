import type { PageMark } from '../../src/marks/types.ts';
import { compareAddresses, pathOf } from '../../src/shared/address/compare.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { faultOf } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import { timed } from '../in-page/timed.ts';
import { callBackground } from '../messaging/background-api.ts';
import { Locations } from './locations.ts';
import { PageMarks } from './page-marks.ts';
import { Painter } from './painter.ts';

/** A page that never rests is read again for at most this share of its time. */
const READING_SHARE = 0.05;

/** Keeps the marks of the tab's page on their words, as the page and the address change. */
export class ShownMarks {
  locations: Locations | undefined;
  /** The id of the mark that the panel edits. */
  current: string | undefined;
  /** Why the marks cannot be shown. */
  fault: Phrase | undefined;
  readonly #onChange: () => void;
  /** An app's earlier articles may have changes that are not stored. */
  readonly #pages = new Map<string, PageMarks>();
  readonly #painter = new Painter(() => void callBackground('styleMarks'));
  #drawn: PageMarks | undefined;
  #nextLook = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get page(): PageMarks {
    const path = pathOf(location.href);
    const page = this.#pages.get(path) ?? new PageMarks(location.href, () => this.draw());
    this.#pages.set(path, page);
    return page;
  }

  /** The marks that concern the page that the tab shows. */
  get listed(): PageMark[] {
    return this.locations?.of(this.page.marks).map(([mark]) => mark) ?? [];
  }

  /** A failure stays with the page, as its `fault`. */
  async sync(): Promise<void> {
    await Promise.allSettled([this.page.sync()]);
  }

  catchUp(isUrgent = false): void {
    if (this.page !== this.#drawn) {
      this.draw();
      this.sync();
    } else if ((isUrgent || performance.now() > this.#nextLook) && (this.fault || this.locations?.isOutdated))
      this.draw(true);
  }

  /** Places the marks in a snapshot that was needed anyway. */
  adopt(snapshot: Snapshot, marks = this.page.marks): Locations {
    const earlier = this.locations;
    earlier?.release();
    this.locations = new Locations(snapshot, marks);
    if (earlier && hasLeft(earlier, this.locations)) this.page.forgetSteps();
    this.page.mend(this.locations.relinks);
    return this.locations;
  }

  /** The page is read only if it must be, or for a mark that is new to it. */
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
      this.adopt(takeSnapshot(document));
      this.fault = undefined;
    } catch (error) {
      this.fault = faultOf(error);
    }
    this.#nextLook = start + (performance.now() - start) / READING_SHARE;
  }
}

function hasLeft({ identity: earlier }: Locations, { identity: now }: Locations): boolean {
  return earlier.headline !== now.headline || compareAddresses(earlier, now) === 'different';
}
