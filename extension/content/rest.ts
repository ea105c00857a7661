// The interface of the script in `extension/rest`, which is injected only to get the rest of a page or a manual.
import type { Contents } from '../../src/contents/contents.ts';
import type { Query } from '../../src/data/queries.ts';
import type { DocumentOptions } from '../../src/document/builder.ts';
import type { DocumentNode } from '../../src/document/nodes.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { OtherPage, OtherPageOptions, PreviewItem } from '../messaging/page-api.ts';
import type { Clipping } from './clipping.ts';
import type { ArticleMemory } from './memory.ts';

/** The content script lends its engine, so that the other script needs no copy of the model. */
export interface Engine {
  /** Clips another page of the site with its rule, and with the user's choices for this page. */
  clipOther(document: Document, snapshot: Snapshot): Clipping;
  answer(document: Document, snapshot: Snapshot, queries: Query[]): unknown[];
  signal: AbortSignal;
}

export interface RestJob extends Engine {
  memory: ArticleMemory;
  /** Whether to scroll the body's main list, although nothing says that it has more. */
  scrollsList: boolean;
  /** Clips the tab's own page, from this snapshot or from a new one. */
  clipOwn(snapshot?: Snapshot): Clipping;
  onProgress(progress: UiMessage): void;
}

/** What has been got for one article. `own` is the page in the tab, whose choices hold for all pages. */
export interface Rest {
  /** The other pages. Their blocks are known to the popup with `offset` added. */
  othersOf(own: Clipping): { page: Clipping; offset: number }[];
  /** The metadata of the first page, unless that is the tab's own. */
  readonly meta: Metadata | undefined;
  /** Returns the document of all pages. `nodes` is that of the tab's own. */
  join(nodes: DocumentNode[], own: Clipping, options: DocumentOptions): DocumentNode[];
  /** The items for what the last `join` dropped. */
  readonly dropped: PreviewItem[];
  /** Whether the pager has been followed. `warnings` then say what is still lacking of the pages. */
  readonly hasPages: boolean;
  readonly warnings: UiMessage[];
  readonly summary: UiMessage | undefined;
  /** Whether another try could get more. */
  mayGetMore(own: Clipping): boolean;
}

export interface RestScript {
  isAlive(): boolean;
  /** Adds the rows and folds that have been gathered to a snapshot of the tab's page. */
  complete(snapshot: Snapshot): Snapshot;
  restOf(memory: ArticleMemory): Rest | undefined;
  /** Settles when it has the rest or has been stopped. */
  getRest(job: RestJob): Promise<void>;
  hasContents(): boolean;
  readContents(signal: AbortSignal): Promise<Contents | undefined>;
  readOther(url: string, options: OtherPageOptions, engine: Engine): Promise<OtherPage>;
}

declare global {
  var pithRest: RestScript | undefined;
}

/** Whether the page has a part that "Get the rest" is for. */
export function lacksRest({ unread }: Clipping): boolean {
  return unread.some(({ reason }) => (reason === 'pages' ? isOnWeb() : IN_PAGE.includes(reason)));
}

/** A file's other pages cannot be requested. */
export function isOnWeb(): boolean {
  return /^https?:/.test(location.href);
}

/** These parts come by scrolling or unfolding. */
export const IN_PAGE = ['posts', 'rows', 'folded', 'panel', 'panel-short'];
