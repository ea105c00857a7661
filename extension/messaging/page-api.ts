import type { LeftOutPiece } from '../../src/account/left-out.ts';
import type { LinkedPage } from '../../src/assemble/links.ts';
import type { Contents } from '../../src/contents/contents.ts';
import type { Query } from '../../src/data/queries.ts';
import type { Anchors } from '../../src/document/anchors.ts';
import type { DocumentNode } from '../../src/document/nodes.ts';
import type { CurrentPage, PageIdentity } from '../../src/identity/identity.ts';
import type { MarkdownStyle } from '../../src/markdown/types.ts';
import type { DescribedPage } from '../../src/marks/types.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import type { Method } from '../../src/score/types.ts';
import type { Fingerprint } from '../../src/select/repeats.ts';
import type { Rules } from '../../src/select/rules.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { Draft } from './draft.ts';

/** The scoring method, and the score that a block needs to be kept. */
export interface ScoreSettings {
  method: Method;
  threshold: number;
}

export interface SiteRule extends ScoreSettings, Rules {
  /** Whether the comments under an article are included. */
  comments?: boolean;
  /** Whether "Get the rest" runs without being asked. */
  getsRest?: boolean;
}

/** A site's stored rule before and after "Remember". */
export interface RuleChange {
  before?: SiteRule;
  after: SiteRule;
}

/** The stored data that applies to one page. It is sent to the content script, which reads no storage itself. */
export interface PageConfig {
  defaults: ScoreSettings;
  style: MarkdownStyle;
  /** The site's name for display, or '' for a page with no host name. */
  site: string;
  /** Nothing is stored from a private window. */
  isPrivate: boolean;
  rule?: SiteRule;
  /** The fingerprints of the site's saved pages. They are absent while dropping repeated text is turned off. */
  fingerprints?: Fingerprint[];
}

/** What the user has chosen for a page's transcript. Whatever is absent follows the page and the reader's languages. */
export interface TranscriptChoice {
  isOn?: boolean;
  /** One of the view's `choices`. */
  id?: string;
}

export interface TranscriptView extends TranscriptChoice {
  isOn: boolean;
  /** The page's text tracks and its panel, and the one that the note has. */
  choices: { id: string; label: string }[];
  used?: string;
}

/** The values of the controls in the popup and the bar. */
export interface ControlValues extends ScoreSettings {
  selectionOnly: boolean;
  /** Whether the note has the user's marks in place of the body. */
  marksOnly: boolean;
  comments: boolean;
  /** This is absent on a page that has no transcript. */
  transcript?: TranscriptView;
}

/** The state that the popup and the bar display. It must stay small, since it is sent on every slider move. */
export interface View extends ControlValues {
  /** This number changes whenever the kept blocks do. */
  revision: number;
  /** This number changes with each new snapshot, which also renumbers the blocks. */
  snapshotId: number;
  /** Names the article, or the selected text if that alone is clipped. No other choice changes it. */
  sourceId: string;
  /** True if clipped text has left the page. The clip then refreshes only when the user asks. */
  isStale: boolean;
  /** This number changes when the user selects text or uses the bar beside the side panel. */
  pageActions: number;
  /** Whether the bar is up. */
  isAdjusting?: boolean;
  /** True if the page's text has changed since the note was edited. */
  isEditOutdated: boolean;
  /** Each bar's share of the page's text, from the lowest scores to the highest. */
  histogram: number[];
  isEmpty: boolean;
  /** True if the scores found no clear body, and neither a rule nor the user has changed the selection. */
  doubtful: boolean;
  commentCount: number;
  /** The warnings of parts of the body that were not read. */
  unread: UiMessage[];
  /** Whether "Get the rest" could bring what the first of those warnings is about. */
  mayGetRest: boolean;
  /** This is present while the rest is being got. */
  progress?: UiMessage;
  /** True while getting the rest may scroll or unfold the page, which many pages draw only in a visible tab. */
  isRevealing?: boolean;
  /** Says how much of the rest has been got. */
  gotten?: UiMessage;
  /** Whether the body has frames of other sites that `readFrames` has yet to try. */
  hasDueFrames: boolean;
  /** A host whose frames are unread because the user has not allowed it. */
  frameHost?: string;
  /** The number of marks on the page. `lostMarks` counts those whose text is gone. */
  marks: number;
  lostMarks: number;
  /** The number of further marks from this address that may belong to another page. */
  doubtfulMarks: number;
  hasSelection: boolean;
  /** `partial` means that the rule skipped a match that differs from what it was learned on. */
  rule: 'none' | 'applied' | 'partial' | 'failed';
  /** The reason why the rule could not be run. */
  ruleError?: UiMessage;
  corrections: number;
  /** The number of blocks that are dropped because they repeat across the site. */
  repeats: number;
  /** Describes what "Remember for this site" would store. It is empty if nothing new can be stored. */
  toRemember: UiMessage[];
  /** The number of corrections that the stored rule would not reproduce. */
  pageOnly: number;
}

/** The part of a view that tells whether the page has a newer one. */
export type Seen = Pick<View, 'snapshotId' | 'isStale' | 'pageActions'>;

export interface Opened {
  view: View;
  meta: Metadata;
  pageUrl: string;
  identified: CurrentPage;
  draft: Draft;
}

/** `joined` is a pager, or a piece that another of the joined pages has too. */
export type RemovalReason = 'correction' | 'rule' | 'repeat' | 'joined';

/** One entry of the preview: a piece of the note, a removed piece, or a run of pieces that are left out. */
export interface PreviewItem {
  /** The Markdown of a piece of the note, or else the start of the missing text. */
  source: string;
  blocks: number[];
  transcript?: DocumentNode['transcript'];
  removed?: RemovalReason;
  /** What the note lacks of each of the `blocks`. On a huge page it may cover only the first of them. */
  leftOut?: LeftOutPiece[];
  /** Whether the `blocks` are kept, so that the rest of them may be an item too. */
  isInKept?: boolean;
}

/** The preview's size is limited, however large the page is. */
export interface Preview {
  snapshotId: number;
  items: PreviewItem[];
  /** Whether the note has more than the items show. */
  shortened: boolean;
  words: number;
  images: number;
  /** Maps each loaded image's URL in the note to the URL that the page loaded it from. */
  loadedImages: Record<string, string>;
  /** The time that the page spent building the preview, in milliseconds. */
  cost: number;
}

/** What the reading view shows. Unlike a preview it is whole, and has no marks written into it. */
export interface Reading extends Pick<Preview, 'snapshotId' | 'loadedImages' | 'cost'> {
  nodes: readonly DocumentNode[];
  anchors: Anchors;
  /** The Markdown of the marks, if the note has these alone. */
  quotations: string;
  /** The items for what is removed or left out, in page order. */
  missing: PreviewItem[];
}

/** All the data that a page hands over for one save. */
export interface Capture {
  meta: Metadata;
  pageUrl: string;
  identity: PageIdentity;
  /** The view's `sourceId`. The notes of a manual have none. */
  sourceId?: string;
  /** The body, which the saver writes as Markdown in `style`. */
  document: readonly DocumentNode[];
  /** The places in the page that a link can lead to. */
  anchors?: Anchors;
  style: MarkdownStyle;
  /** The Markdown of the marks that are quoted after the body. */
  quotations: string;
  text: string;
  images: string[];
  draft: Draft;
  fingerprint?: Fingerprint;
  isPrivate: boolean;
  /** This is present if the note may hold frames of other sites. Their text and images must not pass through the page. */
  fromFrames?: { images: string[] };
  /** The pages that the note holds. They are present if the links to them, from any note of the save, are to change. */
  pages?: LinkedPage[];
  /** The HTTP status with which the server refused the page, if it did. */
  errorStatus?: number;
  /** The reasons why the note may differ from what the page shows now. */
  warnings: UiMessage[];
}

export interface OtherPageOptions {
  style: MarkdownStyle;
  /** The template's queries, which are answered while the page is loaded. */
  queries: Query[];
}

/** A page of a manual, which the tab has loaded and clipped. */
export interface OtherPage {
  meta: Metadata;
  /** The address after redirects. */
  url: string;
  nodes: DocumentNode[];
  anchors: Anchors;
  declaredNext: string | undefined;
  answers: unknown[];
  warnings: UiMessage[];
}

/** A way of saving, as the bar offers it. */
export interface BarTarget {
  name: string;
  label: string;
  takesImages: boolean;
  /** The other targets are in a list, in which the first is chosen. */
  hasButton: boolean;
}

export interface OpenOptions {
  /** Whether the user sees the clip. Only then is it shaded, and kept up with the page. */
  isShown: boolean;
  /** Whether the user can work on the page beside the clip. The clip then follows the selected text and the bar. */
  staysOpen?: boolean;
  /** The default is the part that the user chose last. */
  part?: 'page' | 'selection';
  /** Whether to ignore a site rule that gets the rest. Many tabs at once would multiply its requests. */
  skipsRest?: boolean;
}

/** The content script's side of a port. Each port has its own snapshot of the page, freed when it closes. */
export interface PageApi {
  /** Reads the page as it is now. The methods down to `adjust` work on that snapshot. */
  open(config: PageConfig, options: OpenOptions): Promise<Opened>;
  choose(values: Partial<ControlValues>): Promise<View>;
  correct(blocks: number[], keep: boolean, snapshotId: number): Promise<View>;
  clearCorrections(): Promise<View>;
  restoreRepeats(): Promise<View>;
  /** Stores the score settings and the corrections as the site rule. */
  remember(): Promise<View>;
  saveDraft(draft: Draft): Promise<View>;
  /** Reads the body's frames of other sites. `isRetry` includes those whose host was not allowed before. */
  readFrames(isRetry: boolean): Promise<View>;
  /**
   * Starts to get the rest. `catchUp` reports the progress and the end, and `capture` waits for that. With
   * `scrollsList`, it scrolls the body's main list even if nothing says that this has more.
   */
  getRest(scrollsList?: boolean): Promise<View>;
  /** Stops, and keeps what has been got. */
  stopGetting(): Promise<View>;
  /** Loads another page of the origin, and clips it with the choices for this one. */
  readOther(url: string, options: OtherPageOptions): Promise<OtherPage>;
  preview(): Preview;
  reading(): Reading;
  /** Loads the marks that another tab has changed, and describes the page for the making of more. It needs the marker. */
  syncMarks(): Promise<DescribedPage | undefined>;
  /** With `inPageImages`, the note has the addresses that work only inside the page. */
  capture(inPageImages: boolean): Promise<Capture>;
  /** Refreshes the clip if the page has changed. Returns undefined if `seen` is still up to date. */
  catchUp(seen: Seen): Omit<Opened, 'draft'> | undefined;
  /** Settles once `seen` is out of date. The result is true if an app has gone on to another page. */
  waitForNews(seen: Seen): Promise<boolean>;
  /** A clip that is not shown has no shading or bar, and does not follow the page. */
  setShown(isShown: boolean): void;
  /** Opens the bar in the page. The bar takes over the snapshot and the choices, unless the clip `staysOpen`. */
  adjust(targets: BarTarget[]): Promise<void>;
  /** Answers a template's queries. Throws if the tab now shows another page. */
  ask(queries: Query[], identity: PageIdentity, style: MarkdownStyle): Promise<unknown[]>;
  /** Whether the page has the table of contents of a manual, or links to one. This makes no request. */
  hasContents(): Promise<boolean>;
  readContents(): Promise<Contents | undefined>;
  /** In a frame that shows a page of `host`, this returns its `FrameContent` as JSON. */
  readAsFrame(host: string, images: boolean): Promise<string>;
  /** Returns false if the browser refuses. */
  copy(text: string): boolean;
  /** Fetches an image as the page would, with its referrer, and returns a `data:` URL. */
  fetchImage(url: string): Promise<string>;
}

/** The popup shows or edits at most this many characters of a note. The saved note has no such limit. */
export const PREVIEW_LENGTH = 300_000;

/** The preview shows this many characters of a removed piece. */
export const EXCERPT_LENGTH = 120;

const PART_LENGTH = 20_000;
const LONG_DATA_URL = /\(data:[^)\s]{10000}[^)\s]*/g;

/** Makes one part of a note small enough to show at once. */
export function abridge(markdown: string): { text: string; isShortened: boolean } {
  const text = markdown.length > PART_LENGTH ? markdown.replace(LONG_DATA_URL, '(') : markdown;
  const isShortened = text.length > PART_LENGTH;
  return { text: isShortened ? `${text.slice(0, PART_LENGTH)}…` : text, isShortened };
}

/** Puts each of the `missing` items before the first part that comes after it on the page. */
export function interleave<Part extends { blocks: number[] }>(
  parts: readonly Part[],
  missing: readonly PreviewItem[],
): (Part | PreviewItem)[] {
  const items: (Part | PreviewItem)[] = [];
  let next = 0;
  for (const part of parts) {
    while ((missing[next]?.blocks[0] ?? Infinity) < (part.blocks[0] ?? -Infinity))
      items.push(missing[next++] as PreviewItem);
    items.push(part);
  }
  return items.concat(missing.slice(next));
}
