import pLimit from 'p-limit';
import { pagerIn, type Unread } from '../../src/account/unread.ts';
import type { DocumentOptions } from '../../src/document/builder.ts';
import type { DocumentNode } from '../../src/document/nodes.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import { mainListOf } from '../../src/reveal/main-list.ts';
import { openPanel } from '../../src/reveal/open-panel.ts';
import { Revealer } from '../../src/reveal/reveal.ts';
import type { RunOptions } from '../../src/reveal/run.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { UnreadPart } from '../../src/snapshot/unread/types.ts';
import type { Clipping } from '../content/clipping.ts';
import { IN_PAGE, isOnWeb, type Rest, type RestJob } from '../content/rest.ts';
import { CodedError } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { shadowRootOf, snapshotOf } from '../in-page/snapshot.ts';
import type { PreviewItem } from '../messaging/page-api.ts';
import type { ReadPage } from './loader.ts';
import { Pages } from './pages.ts';
import { wait } from './wait.ts';

/** Gets and keeps the rest of one article: its rows and folds, and then its other pages. */
export class ArticleRest implements Rest {
  readonly #revealer: Revealer;
  /** A run that has ended with its popup may still be stopping when the next one starts. */
  readonly #inTurn = pLimit(1);
  #pages: Pages | undefined;
  #sums = { rows: 0, folds: 0 };
  #isAtRowLimit = false;
  /** Describes the parts that a whole try could not get, for which the button would do nothing. */
  #outOfReach = '';

  /** `revealer` works on the tab's own page. */
  constructor(revealer: Revealer) {
    this.#revealer = revealer;
  }

  get meta(): Metadata | undefined {
    return this.#pages?.meta;
  }

  get dropped(): PreviewItem[] {
    return this.#pages?.dropped ?? [];
  }

  get hasPages(): boolean {
    return this.#pages !== undefined;
  }

  get warnings(): UiMessage[] {
    return [
      ...(this.#isAtRowLimit ? [uiMessage('restRowLimit', this.#sums.rows)] : []),
      ...(this.#pages?.warnings ?? []),
    ];
  }

  get summary(): UiMessage | undefined {
    const { rows, folds } = this.#sums;
    const pages = this.#pages?.count ?? 0;
    const parts = [
      ...(pages > 1 ? [uiMessage('restPages', pages)] : []),
      ...(rows > 0 ? [uiMessage('restRows', rows)] : []),
      ...(folds > 0 ? [uiMessage('restFolds', folds)] : []),
    ];
    return parts.length > 0 ? parts.reduce((all, part) => uiMessage('twoSentences', all, part)) : undefined;
  }

  othersOf(own: Clipping): ReturnType<Rest['othersOf']> {
    return this.#pages?.othersOf(own) ?? [];
  }

  join(nodes: DocumentNode[], own: Clipping, options: DocumentOptions): DocumentNode[] {
    return this.#pages?.join(nodes, own, options) ?? nodes;
  }

  mayGetMore(own: Clipping): boolean {
    const lacksPages = this.#pages ? this.#pages.isUnfinished : isFollowable(own);
    return lacksPages || this.#isAtRowLimit || ![this.#outOfReach, ''].includes(describeInPage(own));
  }

  get(job: RestJob): Promise<void> {
    return this.#inTurn(() => this.#get(job));
  }

  async #get(job: RestJob): Promise<void> {
    this.#isAtRowLimit = false;
    let own = job.clipOwn();
    if (job.scrollsList && !mainListOf(own.snapshot, own.selection.kept)) throw new CodedError('restNoList');
    if (job.scrollsList || describeInPage(own)) {
      const unreadOf = (snapshot: Snapshot): Unread[] => {
        const { unread, selection } = job.clipOwn(snapshot);
        const panel = selection.recording?.lacks.includes('panel-short') && selection.recording.rows;
        const list: UnreadPart | false | undefined = panel
          ? { element: panel.index, reason: 'rows' }
          : job.scrollsList && mainListOf(snapshot, selection.kept);
        return list ? [...unread, { reason: 'rows', parts: [list] }] : unread;
      };
      let isDone = await this.#reveal(this.#revealer, unreadOf, job);
      own = job.clipOwn();
      // A transcript that was in a fold or a tab has come by now. Any other panel may draw only some rows once open.
      const { control } = own.selection.recording ?? {};
      if (control && !job.signal.aborted) {
        await openPanel(control, () => !job.clipOwn().selection.recording?.control, this.#runOptions(job));
        isDone = await this.#reveal(this.#revealer, unreadOf, job);
        own = job.clipOwn();
      }
      if (isDone) this.#outOfReach = describeInPage(own);
    }
    if (job.signal.aborted || !(this.#pages || isFollowable(own))) return;
    this.#pages ??= new Pages(own);
    await this.#pages.follow(
      job,
      (page) => this.#complete(page, job),
      () => this.#showProgress(job),
    );
  }

  async #complete({ document, url, clipping }: ReadPage, job: RestJob): Promise<Clipping> {
    if (!describeInPage(clipping)) return clipping;
    const revealer = new Revealer(document);
    await this.#reveal(revealer, (snapshot) => job.clipOther(document, snapshot).unread, job);
    return job.clipOther(document, revealer.complete(snapshotOf(document, { url })));
  }

  /** Resolves to true if it has got all that it can. */
  async #reveal(revealer: Revealer, unreadOf: (snapshot: Snapshot) => Unread[], job: RestJob): Promise<boolean> {
    const options = this.#runOptions(job);
    const result = await revealer.run({ ...options, unreadOf });
    options.onProgress(result);
    this.#isAtRowLimit ||= result.end === 'row-limit';
    return result.end === 'done';
  }

  #runOptions(job: RestJob): RunOptions {
    const before = this.#sums;
    const onProgress = ({ rows, folds }: { rows: number; folds: number }): void => {
      this.#sums = { rows: before.rows + rows, folds: before.folds + folds };
      this.#showProgress(job);
    };
    return { shadowRootOf, signal: job.signal, pause: wait, onProgress };
  }

  #showProgress(job: RestJob): void {
    const { summary } = this;
    if (summary) job.onProgress(uiMessage('twoSentences', uiMessage('gettingRest'), summary));
  }
}

function isFollowable(own: Clipping): boolean {
  return isOnWeb() && pagerIn(own.unread) !== undefined;
}

/** Returns '' if the page lacks nothing that scrolling or unfolding could bring. */
function describeInPage({ unread }: Clipping): string {
  return unread.flatMap(({ reason, parts }) => (IN_PAGE.includes(reason) ? `${reason} ${parts.length}` : [])).join();
}
