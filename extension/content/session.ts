import type { Metadata } from '../../src/metadata/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { phrase } from '../i18n/phrase.ts';
import { isStillLoading, PageWatch } from '../in-page/page-watch.ts';
import { timed } from '../in-page/timed.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { Capture, Draft, Opened, OpenOptions, RuleChange, Setup, View } from '../messaging/page-api.ts';
import { UserChoices } from './choices.ts';
import { draftForPart, isEditBehind, keepDraft } from './drafts.ts';
import { isSameState, mayFollow } from './freshness.ts';
import { Highlighter } from './highlighter.ts';
import type { Chosen, Memories } from './memory.ts';
import { type PageSource, readPage } from './page-source.ts';
import { Rendering } from './rendering.ts';
import { viewOf } from './view.ts';

/** A page that never rests is read again for at most this share of its time. */
const READING_SHARE = 0.1;

/** Keeps a clip of the live page up to date, and joins the parts that work on it to the browser. */
export class Session {
  choices!: UserChoices;
  rendering!: Rendering;
  #setup: Setup;
  readonly #options: OpenOptions;
  readonly #memories: Memories;
  readonly #highlighter = new Highlighter();
  #watch: PageWatch | undefined;
  #nextLook = 0;
  #isStale = false;

  constructor(setup: Setup, options: OpenOptions, memories: Memories) {
    this.#memories = memories;
    this.#setup = setup;
    this.#options = options;
    this.read();
    timed('metadata', () => this.meta);
  }

  get site(): string {
    return this.#setup.site;
  }

  get meta(): Metadata {
    return this.choices.page.clipper.meta;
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
    keepDraft(memory.draft, draft, page.body, part);
  }

  /** Takes the page as it is now, whichever article it shows. */
  read(): void {
    const source = readPage();
    const { part } = this.#options;
    if (part === 'selection' && !source.selected)
      throw new CodedError(source.hasUnreadableSelection ? 'errorSelectionUnreadable' : 'errorNoSelection');
    this.#adopt(new UserChoices(source, this.#setup, (page) => this.#memories.of(page), part));
    this.#watchFrom(source);
  }

  /** Takes in what the page has gained. Where that would cost text that the user has seen, the clip goes stale. */
  catchUp(isUrgent = false): void {
    const start = performance.now();
    const { page, memory, selectionOnly, hasOldMarks } = this.choices;
    if (!(this.#watch?.hasSeenChange || hasOldMarks) || selectionOnly || (!isUrgent && start < this.#nextLook)) return;
    try {
      const source = readPage();
      this.#watchFrom(source);
      const isSame = !hasOldMarks && isSameState(page.snapshot, source.snapshot, page.selection.kept);
      const fresh = isSame ? undefined : new UserChoices(source, this.#setup, () => memory, this.#options.part);
      this.#isStale = !!fresh && !mayFollow(page, fresh.page, memory, this.#memories.find(fresh.page.identified));
      if (!fresh || this.#isStale) return;
      this.#memories.follow(memory, fresh.page.identified);
      this.#adopt(fresh);
    } catch {
      // A page that has emptied or outgrown the limit says so when it is read again.
      this.#isStale = true;
    } finally {
      this.#nextLook = start + (performance.now() - start) / READING_SHARE;
    }
  }

  /** Whether the view, as it was last given, no longer says which snapshot this is and how it stands. */
  hasOutrun({ reading, isStale }: Pick<View, 'reading' | 'isStale'>): boolean {
    return reading !== this.choices.reading || isStale !== this.#isStale;
  }

  view(): View {
    return { ...viewOf(this.choices, this.#setup), isStale: this.#isStale };
  }

  report(): Omit<Opened, 'draft'> {
    const { snapshot, identified } = this.choices.page;
    return { view: this.view(), meta: this.meta, pageUrl: snapshot.url, identified };
  }

  capture(inPageImages = false): Capture {
    this.catchUp(true);
    const { draft } = this;
    const { memory, page, selectionOnly } = this.choices;
    const capture = this.rendering.capture(draft, inPageImages);
    const doubts = [
      this.#isStale && phrase('pageChanged'),
      draft.note !== undefined && isEditBehind(memory.draft, page.body) && phrase('editBehind'),
      !selectionOnly && isStillLoading() && phrase('stillLoading', capture.meta.title),
    ];
    return { ...capture, warnings: [...doubts.filter((doubt) => doubt !== false), ...capture.warnings] };
  }

  async remember(): Promise<RuleChange> {
    const { added, withdrawn } = this.choices.rule.plan;
    const change = await callBackground('rememberSite', added, withdrawn);
    this.#setup = { ...this.#setup, rule: change.after };
    this.choices.takeRule(change.after);
    return change;
  }

  /** Goes back to earlier choices, and to the rule from before `remembered`. */
  async undo(chosen: Chosen, remembered?: RuleChange): Promise<void> {
    if (remembered) {
      await callBackground('undoRemember', remembered);
      this.#setup = { ...this.#setup, rule: remembered.before };
    }
    this.choices.restore(chosen, this.#setup.rule);
  }

  close(): void {
    // A rule that is still being stored must not bring the highlight back.
    this.choices.onRevision = undefined;
    this.#watch?.stop();
    this.#watch = undefined;
    this.#highlighter.clear();
    // The last string that a pattern matched stays in memory, and that may be the whole note.
    /^/.test('');
  }

  #adopt(choices: UserChoices): void {
    this.choices = choices;
    this.rendering = new Rendering(choices, this.#setup);
    this.#isStale = false;
    if (!this.#options.isShown) return;
    choices.onRevision = () => this.#paint();
    this.#paint();
  }

  #watchFrom({ snapshot }: PageSource): void {
    this.#watch?.stop();
    if (this.#options.isShown) this.#watch = new PageWatch(snapshot);
  }

  #paint(): void {
    const { current, selectionOnly, marksOnly, selected } = this.choices;
    const ranges = selectionOnly ? selected?.ranges : undefined;
    // The marks have their own colours.
    if (marksOnly) this.#highlighter.clear();
    else timed('highlight', () => this.#highlighter.show(current.snapshot, current.selection, ranges));
  }
}
