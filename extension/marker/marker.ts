import { type MarkChange, withEarlier } from '../../src/marks/changes.ts';
import type { Color, PageMark, TextRange } from '../../src/marks/types.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { CodedError, faultOf } from '../i18n/errors.ts';
import { type MessageKey, type Phrase, phrase } from '../i18n/phrase.ts';
import { inWords, t } from '../i18n/translate.ts';
import { isAlive } from '../in-page/is-alive.ts';
import type { MarkerApi } from '../messaging/marker-api.ts';
import { type Gestures, listenIn } from './gestures.ts';
import { newMark, pageOf, pictureTextRange, selectedTextRanges } from './new-mark.ts';
import type { PageMarks } from './page-marks.ts';
import { Panel, type PanelActions } from './panel.ts';
import { ShownMarks } from './shown-marks.ts';

const CATCH_UP_INTERVAL = 500;

type Finder = (snapshot: Snapshot) => TextRange[];

/** Turns what the user does in the page and in the panel into changes of marks. */
export class Marker {
  readonly #shown = new ShownMarks(() => this.#onChange());
  readonly #lifetime = new AbortController();
  readonly #heard = new WeakSet<Document>();
  /** Messages can no longer be looked up by the time that this one is needed. */
  readonly #updatedMessage = t('errorUpdated');
  #panel: Panel | undefined;
  #isMarking = false;
  #color: Color = 'yellow';
  /** What the last step did, once it is stored, or why it could not be taken. */
  #outcome: { done?: MessageKey; fault?: Phrase } = {};

  readonly api: MarkerApi = {
    markSelection: () => this.#markOrOpen(selectedTextRanges),
    markPicture: (url) =>
      this.#markOrOpen((snapshot) => [
        pictureTextRange(snapshot, ({ src, currentSrc }) => [src, currentSrc].includes(url)),
      ]),
    startMarking: async () => {
      await this.#shown.sync();
      this.#isMarking = true;
      await this.#attempt(() => this.#mark(selectedTextRanges));
      this.#open();
    },
    editMarks: async () => {
      await this.#refresh();
      this.#open();
    },
  };

  readonly #actions: PanelActions & Gestures = {
    isOpen: () => this.#panel !== undefined,
    isMarking: () => this.#isMarking,
    markSelection: () => this.#attempt(() => this.#mark(selectedTextRanges)),
    markPicture: (image) =>
      this.#attempt(() => this.#mark((snapshot) => [pictureTextRange(snapshot, (each) => each === image)])),
    pick: (event) => {
      const mark = this.#shown.locations?.under(event, this.page.marks);
      if (mark) this.#open(mark);
      return mark !== undefined;
    },
    setMarking: (isOn) => {
      this.#isMarking = isOn;
      this.#onChange();
    },
    setColor: (color) => {
      this.#color = color;
    },
    select: (mark) => {
      this.#outcome = {};
      this.#select(mark);
      this.#shown.locations?.scrollTo(mark);
    },
    recolor: (color) => this.#edit((before) => ({ before, after: { ...before, color } }), 'saved'),
    comment: (comment, goesOn) =>
      this.#edit(
        (before) => ({ before, after: withEarlier({ ...before, comment }, goesOn ? [] : [before.comment]) }),
        'saved',
        goesOn,
      ),
    claim: () => this.#edit((before) => ({ before, after: { ...before, ...pageOf(takeSnapshot(document)) } }), 'saved'),
    remove: () => this.#edit((before) => ({ before }), 'markRemoved'),
    undo: () => this.#undo(),
    retry: () => this.#attempt(() => this.page.sync(), 'saved'),
    close: () => this.#close(),
  };

  constructor() {
    const { signal } = this.#lifetime;
    const sync = (): unknown => !document.hidden && isAlive() && this.#shown.sync();
    // Another tab may have changed the marks meanwhile.
    addEventListener('focus', sync, { signal });
    document.addEventListener('visibilitychange', sync, { signal });
    const watch = setInterval(() => this.#catchUp(), CATCH_UP_INTERVAL);
    signal.addEventListener('abort', () => clearInterval(watch));
    this.#shown.catchUp();
  }

  get page(): PageMarks {
    return this.#shown.page;
  }

  async prepare(isShown: boolean): Promise<void> {
    if (isShown) this.#close();
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    await this.#shown.sync();
    this.#shown.catchUp(true);
  }

  get #current(): PageMark | undefined {
    return this.#shown.listed.find(({ id }) => id === this.#shown.current);
  }

  /** The page's own mark that was made last. */
  get #latest(): PageMark | undefined {
    const own = this.#shown.listed.filter((mark) => !this.#shown.locations?.isDoubtful(mark));
    return own.sort((one, other) => one.created - other.created).at(-1);
  }

  #catchUp(): void {
    if (isAlive()) {
      if (!document.hidden) this.#shown.catchUp();
      this.#panel?.box.keepOnTop();
      return;
    }
    // This script can store nothing any more. The updated extension's takes over when it is next opened.
    this.#lifetime.abort();
    this.#shown.clear();
    this.#panel?.freeze(this.#updatedMessage);
  }

  /** For the shortcut and the menu. What goes wrong is shown in the page too, where the user is looking. */
  async #markOrOpen(find: Finder): Promise<boolean> {
    await this.#refresh();
    let isNew = false;
    await this.#attempt(async () => {
      isNew = await this.#mark(find);
    });
    const { fault } = this.#outcome;
    if (!isNew) this.#open(this.#current ?? this.#latest);
    else if (!this.#panel) this.#select(undefined);
    if (fault) throw CodedError.of(fault);
    return isNew;
  }

  /** Tells whether there was anything that is not marked yet. */
  async #mark(find: Finder): Promise<boolean> {
    const snapshot = takeSnapshot(document);
    const located = this.#shown.adopt(snapshot).of(this.page.marks);
    const markAt = ({ start, end }: TextRange): PageMark | undefined =>
      located.find(([, at]) => at?.start === start && at.end === end)?.[0];
    const textRanges = find(snapshot);
    // One page's marks stay in one record, however its address is spelled.
    const address = located.find(([{ page }, at]) => page && at)?.[0].address;
    const marks = textRanges
      .filter((textRange) => !markAt(textRange))
      .map((textRange) => newMark(snapshot, textRange, this.#color))
      .map((mark) => ({ ...mark, address: address ?? mark.address }));
    const { documents } = this.#shown.adopt(snapshot, [...this.page.marks, ...marks]);
    // The selection would cover the colour. The caret stays, for whoever reads by keyboard.
    for (const selection of documents.map((owner) => owner.getSelection()))
      if (textRanges.length > 0 && selection?.type === 'Range') selection.collapseToEnd();
    this.#select(marks[0] ?? (textRanges[0] && markAt(textRanges[0])));
    if (marks.length === 0) return false;
    await this.page.change(marks.map((after) => ({ after })));
    this.#outcome = { done: 'markStored' };
    return true;
  }

  #edit(change: (mark: PageMark) => MarkChange, done: MessageKey, goesOn = false): void {
    const mark = this.#current;
    if (mark) this.#attempt(() => this.page.change([change(mark)], goesOn), done);
  }

  #undo(): void {
    if (!this.page.canUndo) return;
    this.#attempt(() => {
      const { mark, storing } = this.page.undo();
      this.#select(mark);
      return storing;
    }, 'markUndone');
  }

  async #attempt(work: () => Promise<unknown>, done?: MessageKey): Promise<void> {
    this.#outcome = {};
    try {
      await work();
      if (done) this.#outcome = { done };
    } catch (error) {
      this.#outcome = { fault: faultOf(error) };
    }
    this.#onChange();
  }

  #select(mark: PageMark | undefined): void {
    this.#shown.current = mark?.id;
    this.#shown.draw();
  }

  #open(mark = this.#current): void {
    this.#panel ??= new Panel(this.#actions);
    this.#select(mark);
    this.#panel.box.keepOnTop();
    this.#panel.focus();
  }

  #close(): void {
    this.#panel?.box.remove();
    this.#panel = undefined;
    this.#isMarking = false;
    this.#outcome = {};
    if (!this.#lifetime.signal.aborted) this.#select(undefined);
  }

  #onChange(): void {
    const { page } = this;
    const { locations } = this.#shown;
    for (const owner of locations?.documents ?? [document]) {
      if (!this.#heard.has(owner)) listenIn(owner, this.#actions, this.#lifetime.signal);
      this.#heard.add(owner);
    }
    const { done, fault } = this.#outcome;
    const warning = fault ?? page.fault ?? this.#shown.fault ?? (page.isPrivate ? phrase('marksPrivate') : undefined);
    this.#panel?.update({
      entries: (locations?.of(page.marks) ?? []).map(([mark, location]) => ({
        mark,
        flags: [
          ...(location ? [] : [locations?.isDoubtful(mark) ? ('markDoubtful' as const) : ('markLost' as const)]),
          ...(page.fault && !page.isStored(mark) ? ['markUnstored' as const] : []),
        ],
      })),
      current: this.#current,
      isMarking: this.#isMarking,
      color: this.#color,
      canUndo: page.canUndo,
      canRetry: page.fault !== undefined && !page.isPrivate,
      status: t(done ?? (this.#isMarking ? 'markingHint' : 'marksHint')),
      warning: warning ? inWords(warning) : '',
    });
  }
}
