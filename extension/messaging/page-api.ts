import type { Query } from '../../src/data/queries.ts';
import type { CurrentPage, PageIdentity } from '../../src/identity/identity.ts';
import type { MarkdownStyle } from '../../src/markdown/types.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import type { Method } from '../../src/score/types.ts';
import type { Fingerprint } from '../../src/select/repeats.ts';
import type { Rules } from '../../src/select/rules.ts';
import type { Phrase } from '../i18n/phrase.ts';
import type { DestinationName } from './destinations.ts';

/** How the body is found. */
export interface Tuning {
  method: Method;
  threshold: number;
}

export interface SiteRule extends Tuning, Rules {
  /** Whether the comments under an article are included. */
  comments?: boolean;
}

/** A site's stored rule on either side of Remember. */
export interface RuleChange {
  before?: SiteRule;
  after: SiteRule;
}

/** What is stored that bears on one page. The content script reads no storage itself. */
export interface Setup {
  defaults: Tuning;
  style: MarkdownStyle;
  /** As it is shown. Empty for a page with no host name. */
  site: string;
  /** Nothing is stored from a private window. */
  isPrivate: boolean;
  rule?: SiteRule;
  /** The site's pages that were saved before. Absent while repeated text is not looked for. */
  fingerprints?: Fingerprint[];
}

export interface Choice extends Tuning {
  selectionOnly: boolean;
  /** Whether the note has the user's marks in place of the body. */
  marksOnly: boolean;
  comments: boolean;
}

/** The user's unsaved edits of a page's note. */
export interface Draft {
  title?: string;
  tags?: string;
  templateId?: string;
  /** The whole note, once it has been edited by hand. It then stands in for the selection. */
  note?: string;
  /** The edited note that was discarded last, so that this can be undone. */
  discarded?: string;
  /** The title and the tags that stand in either of those. */
  written?: { title: string; tags: string };
}

/** The state of the selection. It is small, since it answers every slider move. */
export interface View extends Choice {
  /** Changes whenever what is kept does. */
  revision: number;
  /** Changes whenever the page has been read anew, and with it the numbers of the blocks. */
  reading: number;
  /** Whether text of the clip has left the page, so that it is not read anew unless the user asks. */
  isStale: boolean;
  /** Whether the page's text is no longer what the edited note was made from. */
  isEditBehind: boolean;
  /** Each bar's share of the page's text, from the lowest scores to the highest. */
  histogram: number[];
  isEmpty: boolean;
  doubtful: boolean;
  /** How many comments the page has under its article. */
  commentCount: number;
  /** Whether the note has posts of a discussion that goes on beyond the page. */
  isPartial: boolean;
  /** How many marks the page has, and how many of them it no longer has the words of. */
  marks: number;
  lostMarks: number;
  /** How many more were made at its address, but perhaps on another page. */
  doubtfulMarks: number;
  hasSelection: boolean;
  hasPdf: boolean;
  /** A `partial` rule has passed over something that is unlike what it was made for. */
  rule: 'none' | 'applied' | 'partial' | 'failed';
  /** Names a rule that could not be run. */
  ruleFault?: Phrase;
  corrections: number;
  /** How many blocks are left out as repeats. */
  repeats: number;
  /** What "Remember for this site" would store. Empty if there is nothing new, or nothing can be stored. */
  toRemember: Phrase[];
  /** How many of the corrections it would not. */
  pageOnly: number;
}

export interface Opened {
  view: View;
  meta: Metadata;
  pageUrl: string;
  identified: CurrentPage;
  draft: Draft;
}

export type RemovalReason = 'correction' | 'rule' | 'repeat';

export interface LeftOutPiece {
  block: number;
  /** Empty for a picture. */
  text: string;
}

/** A piece of the note, or the place of one that was removed, or of a text range that the scores left out. */
export interface PreviewItem {
  /** Markdown, or for what is not in the note the start of its text. */
  source: string;
  blocks: number[];
  removed?: RemovalReason;
  /** The first of `blocks`. */
  leftOut?: LeftOutPiece[];
}

/** Bounded in size, whatever the page holds. */
export interface Preview {
  /** Of the view that it was made for. */
  reading: number;
  items: PreviewItem[];
  /** Whether the note has more than the items show. */
  shortened: boolean;
  words: number;
  images: number;
  /** For an image of the note that the page has loaded, the address that it was loaded from. */
  loadedImages: Record<string, string>;
  /** How long the page was busy making it, in milliseconds. */
  cost: number;
}

/** Everything that a note is made from. */
export interface Capture {
  meta: Metadata;
  pageUrl: string;
  identity: PageIdentity;
  content: string;
  text: string;
  images: string[];
  draft: Draft;
  fingerprint?: Fingerprint;
  isPrivate: boolean;
  /** Why the note may not be all that the page has now. */
  warnings: Phrase[];
}

export interface OpenOptions {
  /** Whether the user sees the clip. Only then is it highlighted, and kept up with the page. */
  isShown: boolean;
  /** Without it, the one that the user chose last. */
  part?: 'page' | 'selection';
}

/** The content script's side of a port. Each port has its own snapshot of the page, freed when it closes. */
export interface PageApi {
  /** Reads the page as it is now. The methods down to `adjust` work on that snapshot. */
  open(setup: Setup, options: OpenOptions): Promise<Opened>;
  choose(choice: Partial<Choice>): View;
  correct(blocks: number[], keep: boolean, reading: number): View;
  clearCorrections(): View;
  restoreRepeats(): View;
  /** Stores the tuning and the corrections as the site's rule. */
  remember(): Promise<View>;
  saveDraft(draft: Draft): View;
  preview(): Preview;
  /** With `inPageImages`, the note has the addresses that work only inside the page. */
  capture(inPageImages: boolean): Capture;
  /** Reads the page anew if it has changed. Gives nothing while what the caller has `seen` still holds. */
  catchUp(seen: Pick<View, 'reading' | 'isStale'>): Omit<Opened, 'draft'> | undefined;
  /** Hands the snapshot and the choices over to the bar in the page, which offers `destination` first. */
  adjust(destination: DestinationName): void;
  /** Answers a template's questions, unless the tab shows another page by now. */
  ask(queries: Query[], identity: PageIdentity, style: MarkdownStyle): unknown[];
  /** False when the browser refuses. */
  copy(text: string): boolean;
  /** Fetches an image as the page would, with its referrer. Gives a `data:` URL. */
  fetchImage(url: string): Promise<string>;
}
