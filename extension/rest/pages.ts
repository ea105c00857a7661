// Reads the other pages of an article, and joins them with the tab's own.
import { pagerIn } from '../../src/account/unread.ts';
import { joinPages, type PageDocument } from '../../src/assemble/join.ts';
import { missingNotice } from '../../src/assemble/notice.ts';
import { MAX_PAGES } from '../../src/assemble/requests.ts';
import { Series, type SeriesPage, type Slot, type Stop } from '../../src/assemble/series.ts';
import { isDiverted, seriesPageOf } from '../../src/assemble/series-page.ts';
import type { DocumentOptions } from '../../src/document/builder.ts';
import { plainTextOf, sourceBlocksOf } from '../../src/document/contents.ts';
import { PAGE_STRIDE } from '../../src/document/move.ts';
import type { DocumentNode } from '../../src/document/nodes.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import type { Clipping } from '../content/clipping.ts';
import type { Engine } from '../content/rest.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { t, translate } from '../i18n/translate.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { EXCERPT_LENGTH, type PreviewItem } from '../messaging/page-api.ts';
import { detach } from './detach.ts';
import { keptLength, type ReadPage, readPage } from './loader.ts';

const QUIET_MS = 400;
/** A page with less than this share of the first one's text may still be loading. */
const USUAL_SHARE = 1 / 3;

/** The tab's own page has no `clipping`, since it is read again whenever it changes. */
interface Page extends SeriesPage, Partial<Pick<ReadPage, 'clipping' | 'mayNeedScripts'>> {}

export class Pages {
  readonly #series: Series<Page>;
  readonly #usualLength: number;
  dropped: PreviewItem[] = [];

  constructor(own: Clipping) {
    this.#series = new Series(seriesPageOf(location.href, own.clipper, own.selection, pagerIn(own.unread)));
    this.#usualLength = keptLength(own) * USUAL_SHARE;
  }

  get count(): number {
    return this.#series.pages.length;
  }

  get isUnfinished(): boolean {
    return this.#series.isUnfinished;
  }

  get meta(): Metadata | undefined {
    return this.#series.pages[0]?.clipping?.clipper.meta;
  }

  get warnings(): UiMessage[] {
    const { failures, stops, pages } = this.#series;
    const about = (url: string, reason: UiMessage): UiMessage => uiMessage('aboutAddress', publicAddress(url), reason);
    return [
      ...failures.map(({ url, error }) => about(url, missing(error))),
      ...stops.map((stop) => this.#explain(stop)),
      ...pages.flatMap(({ url, mayNeedScripts }) => (mayNeedScripts ? about(url, uiMessage('pageUnscripted')) : [])),
    ];
  }

  /** `complete` gets the rows and folds of a page while it is loaded. Each call adds up to `MAX_PAGES` pages. */
  follow(engine: Engine, complete: (page: ReadPage) => Promise<Clipping>, onProgress: () => void): Promise<void> {
    const { slots } = this.#series;
    const load = (url: string): Promise<Page> =>
      readPage(url, {
        engine,
        quiet: QUIET_MS,
        usualLength: this.#usualLength,
        use: async (read) => pageOf(url, read, await complete(read)),
      });
    const maxPages = MAX_PAGES + (slots.length > 1 ? slots.length : 0);
    return this.#series.follow({ load, maxPages, signal: engine.signal, onProgress });
  }

  othersOf({ scoring, comments }: Clipping): { page: Clipping; offset: number }[] {
    return this.#series.slots.flatMap((slot, index) => {
      const page = 'page' in slot && slot.page.clipping;
      if (!page) return [];
      const { method, threshold } = page.scoring;
      if (method !== scoring.method || threshold !== scoring.threshold || page.comments !== comments)
        page.change({ ...scoring, comments });
      return { page, offset: this.#offsetAt(index) };
    });
  }

  join(nodes: DocumentNode[], own: Clipping, options: DocumentOptions): DocumentNode[] {
    const others = new Map(this.othersOf(own).map(({ page, offset }) => [offset, page]));
    const partsOf = (slot: Slot<Page>, index: number): (PageDocument | DocumentNode)[] => {
      if ('error' in slot) return [missingNotice(translate(missing(slot.error)), slot.url)];
      const offset = this.#offsetAt(index);
      const page = others.get(offset) ?? own;
      const { clipper, selection } = page;
      const document = {
        title: clipper.meta.title,
        nodes: page === own ? nodes : clipper.document(selection, options),
        offset,
        pagerBlocks: pagerIn(page.unread)?.blocks,
        restored: selection.restored,
      };
      return slot.page.mayNeedScripts ? [document, missingNotice(t('pageUnscripted'), slot.url)] : [document];
    };
    const joined = joinPages(this.#series.slots.flatMap(partsOf));
    this.dropped = joined.dropped.map((node) => ({
      source: plainTextOf([node]).slice(0, EXCERPT_LENGTH),
      blocks: sourceBlocksOf(node),
      removed: 'joined',
    }));
    return joined.nodes;
  }

  /** The tab's own page keeps its block numbers. */
  #offsetAt(index: number): number {
    return (index - this.#series.slots.indexOf(this.#series.start)) * PAGE_STRIDE;
  }

  #explain({ reason, url }: Stop): UiMessage {
    if (reason === 'limit') return uiMessage('restPageLimit', this.#series.slots.length);
    if (reason === 'stopped') return uiMessage('restStopped');
    return uiMessage(reason === 'loop' ? 'restLoop' : 'restRepeat', publicAddress(url));
  }
}

function pageOf(asked: string, { url, mayNeedScripts }: ReadPage, clipping: Clipping): Page {
  const { clipper, selection, snapshot, isEmpty } = clipping;
  const page = { ...seriesPageOf(url, clipper, selection, pagerIn(clipping.unread)), clipping, mayNeedScripts };
  if (isDiverted(asked, page)) throw new CodedError('pageDiverted');
  if (isEmpty) throw new CodedError(mayNeedScripts ? 'pageUnscripted' : 'errorNoText');
  detach(snapshot);
  return page;
}

function missing(error: unknown): UiMessage {
  return uiMessage('pageMissing', uiMessageOf(error));
}
