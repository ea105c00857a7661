import { type MarkChange, withEarlierComments } from '../../src/marks/changes.ts';
import type { Color, PageMark, TextRange } from '../../src/marks/types.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { t, translate } from '../i18n/translate.ts';
import { type MessageKey, type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { isAlive } from '../in-page/lifetime.ts';
import { snapshotOf } from '../in-page/snapshot.ts';
import type { MarkerApi } from '../messaging/marker-api.ts';
import { type Gestures, listenIn } from './gestures.ts';
import { newMark, pageOf, pictureTextRange, selectedTextRanges } from './new-mark.ts';
import type { PageMarks } from './page-marks.ts';
import { Panel, type PanelActions } from './panel.ts';
import { ShownMarks } from './shown-marks.ts';
import type { MarkSource } from './source.ts';

const CATCH_UP_MS = 500;

type Finder = (snapshot: Snapshot) => TextRange[];

/** Turns the user's actions in the page and in the panel into changes to marks. */
export class Marker {
  readonly #source: MarkSource;
  readonly #shown: ShownMarks;
  readonly #lifetime = new AbortController();
  readonly #listenedTo = new WeakSet<Document>();
  /** This is translated early, because `i18n` stops working once the extension has been updated. */
  readonly #updatedMessage = t('errorUpdated');
  #panel: Panel | undefined;
  #isMarking = false;
  #color: Color = 'yellow';
  /** The confirmation or the error of the last action. */
  #outcome: { done?: MessageKey; error?: UiMessage } = {};

  readonly api: MarkerApi = {
    markSelection: () => this.#markOrOpen(selectedTextRanges),
    markPicture: (url) =>
      this.#markOrOpen((snapshot) => [
        pictureTextRange(snapshot, ({ src, currentSrc }) => [src, currentSrc].includes(url)),
      ]),
    startMarking: async () => {
      await this.#shown.sync();
      this.#isMarking = true;
      await this.#run(() => this.#mark(selectedTextRanges));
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
    markSelection: () => this.#run(() => this.#mark(selectedTextRanges)),
    markPicture: (image) =>
      this.#run(() => this.#mark((snapshot) => [pictureTextRange(snapshot, (each) => each === image)])),
    pick: (event) => {
      const mark = this.#shown.locations?.under(event, this.page.marks);
      if (mark) this.#open(mark);
      return mark !== undefined;
    },
    setMarking: (isOn) => {
      this.#isMarking = isOn;
      // The first selection would otherwise have to last until the converter has come.
      if (isOn) this.#run(() => this.#source.converter());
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
    recolor: (color) => this.#edit((before) => ({ before, after: { ...before, color } }), 'changeSaved'),
    comment: (comment, continues) =>
      this.#edit(
        (before) => ({ before, after: withEarlierComments({ ...before, comment }, continues ? [] : [before.comment]) }),
        'changeSaved',
        continues,
      ),
    claim: () => {
      const { page } = this.#source.mappingOf(snapshotOf(document));
      this.#edit((before) => ({ before, after: { ...before, ...pageOf(page) } }), 'changeSaved');
    },
    remove: () => this.#edit((before) => ({ before }), 'markRemoved'),
    undo: () => this.#undo(),
    retry: () => this.#run(() => this.page.sync(), 'changeSaved'),
    close: () => this.#close(),
  };

  constructor(source: MarkSource) {
    this.#source = source;
    this.#shown = new ShownMarks(source, () => this.#onChange());
    const { signal } = this.#lifetime;
    const sync = (): unknown => !document.hidden && isAlive() && this.#shown.sync();
    // Another tab may have changed the marks meanwhile.
    addEventListener('focus', sync, { signal });
    document.addEventListener('visibilitychange', sync, { signal });
    const watch = setInterval(() => this.#catchUp(), CATCH_UP_MS);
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

  /** Paints the marks again, once the caller has changed the document. */
  redraw(): void {
    this.#shown.draw(this.page.marks.length > 0);
  }

  async #refresh(): Promise<void> {
    await this.#shown.sync();
    this.#shown.catchUp(true);
  }

  get #current(): PageMark | undefined {
    return this.#shown.listed.find(({ id }) => id === this.#shown.current);
  }

  /** The newest mark that certainly belongs to this page. */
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
    // The extension was updated, so this script can store nothing. The new script takes over on its next use.
    this.#lifetime.abort();
    this.#shown.clear();
    this.#panel?.freeze(this.#updatedMessage);
  }

  /** Serves the shortcut and the context menu. Errors also show in the panel, where the user is looking. */
  async #markOrOpen(find: Finder): Promise<boolean> {
    await this.#refresh();
    let isNew = false;
    await this.#run(async () => {
      isNew = await this.#mark(find);
    });
    const { error } = this.#outcome;
    if (!isNew) this.#open(this.#current ?? this.#latest);
    else if (!this.#panel) this.#select(undefined);
    if (error) throw CodedError.of(error);
    return isNew;
  }

  /** Marks the ranges that `find` returns, and returns whether any of them was new. */
  async #mark(find: Finder): Promise<boolean> {
    const converter = await this.#source.converter();
    const snapshot = snapshotOf(document);
    const located = this.#shown.adopt(snapshot).of(this.page.marks);
    const markAt = ({ start, end }: TextRange): PageMark | undefined =>
      located.find(([, at]) => at?.start === start && at.end === end)?.[0];
    const mapping = this.#source.mappingOf(snapshot);
    // A range is cut down to what the page has of it, so that the mark quotes no more than it covers there.
    const textRanges = find(snapshot).map((range) => {
      const inPage = mapping.toPage(range);
      return (inPage && mapping.toShown(inPage)) ?? range;
    });
    // One page's marks stay in one record, however its address is spelled.
    const address = located.find(([{ page }, at]) => page && at)?.[0].address;
    const marks = textRanges
      .filter((textRange) => !markAt(textRange))
      .map((textRange) => newMark(converter, snapshot, textRange, this.#color, mapping))
      .map((mark) => ({ ...mark, address: address ?? mark.address }));
    const { documents } = this.#shown.adopt(snapshot, [...this.page.marks, ...marks]);
    // The selection would hide the mark's colour. Collapsing it keeps the caret for keyboard users.
    for (const selection of documents.map((owner) => owner.getSelection()))
      if (textRanges.length > 0 && selection?.type === 'Range') selection.collapseToEnd();
    this.#select(marks[0] ?? (textRanges[0] && markAt(textRanges[0])));
    if (marks.length === 0) return false;
    await this.page.change(marks.map((after) => ({ after })));
    this.#outcome = { done: 'markStored' };
    return true;
  }

  #edit(change: (mark: PageMark) => MarkChange, done: MessageKey, continues = false): void {
    const mark = this.#current;
    if (mark) this.#run(() => this.page.change([change(mark)], continues), done);
  }

  #undo(): void {
    if (!this.page.canUndo) return;
    this.#run(() => {
      const { mark, storing } = this.page.undo();
      this.#select(mark);
      return storing;
    }, 'markUndone');
  }

  async #run(work: () => Promise<unknown>, done?: MessageKey): Promise<void> {
    this.#outcome = {};
    try {
      await work();
      if (done) this.#outcome = { done };
    } catch (error) {
      this.#outcome = { error: uiMessageOf(error) };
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
      if (!this.#listenedTo.has(owner)) listenIn(owner, this.#actions, this.#lifetime.signal);
      this.#listenedTo.add(owner);
    }
    const { done, error } = this.#outcome;
    const warning =
      error ?? page.error ?? this.#shown.error ?? (page.isPrivate ? uiMessage('marksPrivate') : undefined);
    this.#panel?.update({
      entries: (locations?.of(page.marks) ?? []).map(([mark, location]) => {
        const flags: MessageKey[] = locations && !location ? [locations.reasonFor(mark)] : [];
        if (page.error && !page.isStored(mark)) flags.push('markUnstored');
        return { mark, flags };
      }),
      current: this.#current,
      isMarking: this.#isMarking,
      color: this.#color,
      canUndo: page.canUndo,
      canRetry: page.error !== undefined && !page.isPrivate,
      status: t(done ?? (this.#isMarking ? 'markingHint' : 'marksHint')),
      warning: warning ? translate(warning) : '',
    });
  }
}
