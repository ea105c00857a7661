import pLimit from 'p-limit';
import { addressesOf, applyChanges, type MarkChange } from '../../src/marks/changes.ts';
import type { PageMark } from '../../src/marks/types.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { MarkSource } from './source.ts';

/** The counter is shared by all paths, so that two articles of one app never have the same revision. */
let revisions = 0;

/**
 * A tab's copy of all marks under one URL path, which may include other pages' marks. A change that cannot be stored
 * stays in the copy, so that it can still be clipped or retried.
 */
export class PageMarks {
  marks: PageMark[] = [];
  revision = 0;
  /** The reason why this copy differs from storage. */
  error: UiMessage | undefined;
  isPrivate = false;
  readonly #source: MarkSource;
  /** Any address with that path. */
  readonly #url: string;
  readonly #onChange: () => void;
  #stored: PageMark[] = [];
  #unstored: MarkChange[] = [];
  #steps: MarkChange[][] = [];
  readonly #inverses = new WeakMap<MarkChange, MarkChange>();
  readonly #queue = pLimit(1);

  constructor(source: MarkSource, onChange: () => void) {
    this.#source = source;
    this.#url = source.url();
    this.#onChange = onChange;
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  isStored(mark: PageMark): boolean {
    return !this.#unstored.some(({ after }) => after?.id === mark.id);
  }

  /** Stores pending changes and loads those of other tabs. On failure it sets `error` and throws. */
  sync(): Promise<void> {
    return this.#queue(() => this.#exchange());
  }

  /** With `continues`, the changes join the previous undo step. */
  change(changes: MarkChange[], continues = false): Promise<void> {
    this.#steps.push([...((continues && this.#steps.pop()) || []), ...changes]);
    return this.#apply(changes);
  }

  /** Applies automatic changes. They are not an undo step, and a failure to store them is ignored. */
  async repair(changes: MarkChange[]): Promise<void> {
    if (changes.length === 0 || this.isPrivate) return;
    // The copy is updated at once, so that the next snapshot does not send the same changes again.
    this.#stored = applyChanges(this.#stored, changes).marks;
    this.marks = applyChanges(this.marks, changes).marks;
    await Promise.allSettled([this.#source.changeMarks(changes)]);
  }

  /** Undoes the last step, and returns the mark that it restores. */
  undo(): { mark: PageMark | undefined; storing: Promise<void> } {
    const changes = (this.#steps.pop() ?? []).reverse().flatMap((change) => this.#inverses.get(change) ?? []);
    return { mark: changes.at(-1)?.after, storing: this.#apply(changes) };
  }

  /** Clears the undo history, so that one page's steps cannot be undone from another page. */
  forgetSteps(): void {
    this.#steps = [];
  }

  #apply(changes: MarkChange[]): Promise<void> {
    this.#noteInverses(changes, applyChanges(this.marks, changes).undo);
    this.#unstored.push(...changes);
    this.#update();
    return this.sync();
  }

  async #exchange(): Promise<void> {
    const sent = [...this.#unstored];
    try {
      if (sent.length > 0 && !this.isPrivate) {
        const { marks, undo } = await this.#source.changeMarks(sent);
        const addresses = addressesOf(sent);
        this.#noteInverses(sent, undo);
        this.#unstored = this.#unstored.slice(sent.length);
        this.#stored = [...this.#stored.filter(({ address }) => !addresses.includes(address)), ...marks];
      } else {
        const { marks, error, isPrivate } = await this.#source.readMarks(this.#url);
        [this.#stored, this.isPrivate] = [marks, isPrivate];
        if (sent.length > 0 || error) throw CodedError.of(error ?? uiMessage('marksPrivate'));
      }
      this.error = undefined;
    } catch (error) {
      const reason = uiMessageOf(error);
      this.error = sent.length === 0 || reason.code === 'marksPrivate' ? reason : uiMessage('marksNotStored', reason);
      throw CodedError.of(this.error);
    } finally {
      this.#update();
    }
  }

  #noteInverses(changes: MarkChange[], undo: MarkChange[]): void {
    for (const [index, change] of changes.entries()) this.#inverses.set(change, undo.at(-1 - index) as MarkChange);
  }

  #update(): void {
    const { marks } = applyChanges(this.#stored, this.#unstored);
    const outline = (all: PageMark[]): string =>
      JSON.stringify(all.map(({ id, color, comment, page }) => [id, color, comment, page?.load]).sort());
    if (outline(marks) !== outline(this.marks)) this.revision = ++revisions;
    this.marks = marks;
    this.#onChange();
  }
}
