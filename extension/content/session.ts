import { comparePages } from '../../src/identity/identity.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { errorStatus, isStillLoading, PageWatch } from '../in-page/page-watch.ts';
import { timed } from '../in-page/timed.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { Draft } from '../messaging/draft.ts';
import type {
  Capture,
  Opened,
  OpenOptions,
  PageConfig,
  Preview,
  RuleChange,
  Seen,
  View,
} from '../messaging/page-api.ts';
import { askFrames } from './ask-frames.ts';
import { UserChoices } from './choices.ts';
import type { Clipping } from './clipping.ts';
import { draftForPart, isEditOutdated, saveDraft } from './drafts.ts';
import { isOtherArticle, isSameState, mayFollow } from './freshness.ts';
import { engineFor, Getting } from './getting.ts';
import type { Memories, SavedChoices } from './memory.ts';
import { PageActions } from './page-actions.ts';
import { type PageSource, readPage, readSelection } from './page-source.ts';
import { RecordingLoader } from './recording-loader.ts';
import { Rendering } from './rendering.ts';
import type { Engine } from './rest.ts';
import { Shading } from './shading.ts';
import { viewOf } from './view.ts';

/** On a page that keeps changing, taking new snapshots may use at most this share of the time. */
const MAX_TIME_SHARE = 0.1;
/** A side panel may stay for hours. After this many turns with no news or input, it reads the page only once in as many. */
const IDLE_TURNS = 8;

/** Keeps the clip of the live page up to date, along with its shading, draft and site rule. */
export class Session {
  choices!: UserChoices;
  rendering!: Rendering;
  readonly staysOpen: boolean;
  readonly actions = new PageActions();
  readonly recording = new RecordingLoader(
    () => this.choices,
    () => this.actions.add(),
  );
  #config: PageConfig;
  readonly #options: OpenOptions;
  readonly #memories: Memories;
  readonly #shading = new Shading();
  #watch: PageWatch | undefined;
  #isShown: boolean;
  #nextReadTime = 0;
  /** The revision of the choices for which the shading last learned what the document drops. */
  #settledRevision = 0;
  #isStale = false;
  #hasLeft = false;
  #getting: Getting | undefined;
  /** Settles once the clip has what the last "Get the rest" brought. */
  #got: Promise<void> | undefined;
  #restError: UiMessage | undefined;
  #isClosed = false;

  constructor(config: PageConfig, options: OpenOptions, memories: Memories) {
    this.#memories = memories;
    this.#config = config;
    this.#options = options;
    this.#isShown = options.isShown;
    this.staysOpen = !!options.staysOpen;
    this.read();
    timed('metadata', () => this.meta);
    // What a recording lacks is known only once its tracks have been tried.
    this.recording.afterLoading(() => this.#isClosed || this.#getRestByRule());
  }

  #getRestByRule(): void {
    const [config, options] = [this.#config, this.#options];
    const { saved, draft } = this.choices.memory;
    const isWanted = config.rule?.getsRest && !options.skipsRest && !saved.hasGotRest && draft.value.note === undefined;
    if (isWanted && this.choices.mayGetRest) this.getRest();
  }

  get site(): string {
    return this.#config.site;
  }

  get meta(): Metadata {
    return this.choices.meta;
  }

  /** Whether the snapshot is still what the tab shows. */
  get isCurrent(): boolean {
    return !this.#isStale && !this.#watch?.hasSeenChange;
  }

  get draft(): Draft {
    const { memory, part } = this.choices;
    return this.#options.part ? draftForPart(memory.draft, part) : memory.draft.value;
  }

  set draft(draft: Draft) {
    const { memory, page, part } = this.choices;
    saveDraft(memory.draft, draft, page.body, part);
  }

  /** Takes a new snapshot, even if the tab now shows another article. */
  read(): void {
    const source = readPage();
    const { part } = this.#options;
    if (part === 'selection' && !source.selected)
      throw new CodedError(source.hasUnreadableSelection ? 'errorSelectionUnreadable' : 'errorNoSelection');
    this.#adopt(new UserChoices(source, this.#config, (page) => this.#memories.of(page), part));
    this.#watchFrom(source);
    this.recording.start(true);
  }

  /** Refreshes the clip if the page has changed. If that would lose text the user has seen, the clip becomes stale. */
  catchUp(isUrgent = false): void {
    const start = performance.now();
    const { page, selectionOnly, hasOldMarks } = this.choices;
    const hasChanged = this.#watch?.hasSeenChange || hasOldMarks;
    if (selectionOnly && !this.staysOpen) return;
    if (!hasChanged || this.#getting || (!isUrgent && start < this.#nextReadTime)) return;
    this.#refresh(
      (fresh) => this.#mayFollow(fresh.page),
      ({ snapshot }) => !hasOldMarks && isSameState(page.snapshot, snapshot, page.selection.kept),
    );
    this.#nextReadTime = start + (performance.now() - start) / MAX_TIME_SHARE;
  }

  /** Follows the page and its selected text until `seen` is out of date, and returns whether the page was left. */
  async waitForNews(seen: Seen): Promise<boolean> {
    for (let turn = 0; !this.#isClosed && seen.pageActions === this.actions.count; turn++) {
      await this.actions.next();
      if (this.#isShown) {
        if (this.choices.select(readSelection().selected)) this.actions.add();
        const isAwaited = navigator.userActivation.isActive || this.choices.hasOldMarks || this.#watch?.hasMoved;
        if (isAwaited || turn < IDLE_TURNS || turn % IDLE_TURNS === 0) this.catchUp();
      }
      if (this.#hasLeft || this.isNewerThan(seen)) break;
    }
    return this.#hasLeft;
  }

  setShown(isShown: boolean): void {
    this.#isShown = isShown;
    this.#settledRevision = 0;
    this.#paint();
    if (isShown) this.settleShading();
  }

  /** Reads the body's frames of other sites, and waits for them. `isRetry` includes those that were not allowed. */
  readFrames(isRetry = false): Promise<void> {
    const { frames, page } = this.choices;
    const due = frames.find(page, 'due', isRetry ? 'not-allowed' : 'due');
    return frames.read(
      due,
      (asked) => askFrames(asked, this.#config.style.images),
      () => this.choices.takeFrames(),
    );
  }

  /** Starts to get the rest. The clip stays as it is until that has ended. */
  getRest(scrollsList = false): void {
    if (this.#getting) return;
    this.#getting = new Getting(this.choices, this.#config, scrollsList);
    this.#got = this.#getting.ended.then((error) => {
      this.#getting = undefined;
      this.#restError = error;
      this.#refresh((fresh) => !isOtherArticle(this.choices.page, fresh.page));
      const { memory } = this.choices;
      // A run that ended with its popup is taken up again by the next one. A site rule gets only what is known to lack.
      if (!this.#isClosed && !scrollsList) memory.saved = { ...memory.saved, hasGotRest: true };
    });
  }

  async stopGetting(): Promise<void> {
    this.#getting?.stop();
    await this.#got;
  }

  engineUntil(signal: AbortSignal): Engine {
    return engineFor(this.choices, this.#config, signal);
  }

  preview(): Preview {
    const preview = this.rendering.preview();
    this.settleShading();
    return preview;
  }

  /** Takes the shading off what the document drops. This needs the document, so the first paint does not wait for it. */
  settleShading(): void {
    const { current, revision, marksOnly } = this.choices;
    if (revision === this.#settledRevision || marksOnly) return;
    this.#settledRevision = revision;
    this.#shading.leaveOut(current.clipper.dropped(current.selection, this.#config.style));
  }

  /** Whether the progress, or anything that `seen` holds, has changed. */
  isNewerThan({ snapshotId, isStale, pageActions }: Seen): boolean {
    return (
      !!this.#getting ||
      snapshotId !== this.choices.snapshotId ||
      isStale !== this.#isStale ||
      pageActions !== this.actions.count
    );
  }

  view(): View {
    const view = {
      ...viewOf(this.choices, this.#config),
      isStale: this.#isStale,
      pageActions: this.actions.count,
      isAdjusting: globalThis.pithIsAdjusting,
      progress: this.#getting?.progress,
      isRevealing: this.#getting?.isRevealing,
    };
    const errors = [this.#restError, this.recording.error].filter((error) => error !== undefined);
    return { ...view, unread: [...view.unread, ...errors] };
  }

  report(): Omit<Opened, 'draft'> {
    const { snapshot, identified } = this.choices.page;
    return { view: this.view(), meta: this.meta, pageUrl: snapshot.url, identified };
  }

  async capture(inPageImages = false): Promise<Capture> {
    await this.recording.loaded;
    await this.#got;
    this.catchUp(true);
    // A player may have gained tracks with no change to the page's text.
    this.recording.start();
    await this.recording.loaded;
    if (!this.choices.marksOnly) await this.readFrames();
    const { draft } = this;
    const { memory, page, selectionOnly, part } = this.choices;
    const capture = this.rendering.capture(draft, inPageImages);
    const doubts = [
      this.#isStale && uiMessage('pageChanged'),
      draft.note !== undefined && isEditOutdated(memory.draft, page.body, part) && uiMessage('editOutdated'),
      !selectionOnly && isStillLoading() && uiMessage('stillLoading', capture.meta.title),
    ];
    const warnings = [...doubts.filter((doubt) => doubt !== false), ...capture.warnings];
    if (this.recording.error) warnings.push(this.recording.error);
    return { ...capture, errorStatus: errorStatus(), warnings };
  }

  async remember(): Promise<RuleChange> {
    const { added, withdrawn } = this.choices.rule.planFor(this.choices.memory.saved);
    const change = await callBackground('rememberSite', added, withdrawn);
    this.#config = { ...this.#config, rule: change.after };
    this.choices.takeRule(change.after);
    return change;
  }

  /** Restores earlier choices, and the site rule from before `remembered`. */
  async undo(saved: SavedChoices, remembered?: RuleChange): Promise<void> {
    if (remembered) {
      await callBackground('undoRemember', remembered);
      this.#config = { ...this.#config, rule: remembered.before };
    }
    this.choices.restore(saved, this.#config.rule);
  }

  close(): void {
    this.#isClosed = true;
    this.#getting?.stop();
    this.setShown(false);
    this.#watch?.stop();
    this.#watch = undefined;
    // The JavaScript engine keeps the last string that a regular expression matched, which may be the whole note.
    /^/.test('');
  }

  /** Whether a newer snapshot may replace the clip's unasked. The side panel reads another page in a new session. */
  #mayFollow(later: Clipping): boolean {
    const { page, memory, clipped } = this.choices;
    this.#hasLeft = this.staysOpen && comparePages(page.identified.identity, later.identified) === 'other';
    const isSelectionLost = clipped?.ranges.join('\n') !== clipped?.text;
    return !this.#hasLeft && !isSelectionLost && mayFollow(page, later, memory, this.#memories.find(later.identified));
  }

  /** Reads the page again for the same article. The clip becomes stale unless it `isSame` or `mayAdopt` allows it. */
  #refresh(mayAdopt: (fresh: UserChoices) => boolean, isSame?: (source: PageSource) => boolean): void {
    const { memory, frames, clipped: selected } = this.choices;
    try {
      const source = { ...readPage(), ...(selected && { selected }) };
      this.#watchFrom(source);
      const fresh = isSame?.(source)
        ? undefined
        : new UserChoices(source, this.#config, () => memory, this.#options.part, frames);
      this.#isStale = !!fresh && !mayAdopt(fresh);
      if (!fresh || this.#isStale) return;
      this.#memories.follow(memory, fresh.page.identified);
      this.#adopt(fresh);
      this.recording.start();
    } catch {
      // The page is now empty or too large. The user gets that error on asking to read it again.
      this.#isStale = true;
    }
  }

  #adopt(choices: UserChoices): void {
    this.choices = choices;
    this.rendering = new Rendering(choices, this.#config);
    this.#isStale = false;
    choices.onRevision = () => this.#paint();
    this.#paint();
  }

  #watchFrom({ snapshot }: PageSource): void {
    this.#watch?.stop();
    if (this.#options.isShown && !this.#isClosed) this.#watch = new PageWatch(snapshot);
  }

  #paint(): void {
    const { current, marksOnly, clipped } = this.choices;
    // The marks have their own colours.
    if (marksOnly || !this.#isShown) this.#shading.clear();
    else timed('highlight', () => this.#shading.show(current.snapshot, current.selection, clipped?.ranges));
  }
}
