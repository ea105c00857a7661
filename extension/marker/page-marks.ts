import { addressesOf, applyChanges, type MarkChange } from '../../src/marks/changes.ts';
import type { PageMark } from '../../src/marks/types.ts';
import { CodedError, faultOf } from '../i18n/errors.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';
import { callBackground } from '../messaging/background-api.ts';

/** Counts across paths, so that an app's next article never looks like the last. */
let revisions = 0;

/**
 * A tab's copy of the marks of all pages with one path, of which the page that it shows has only some. A change that
 * cannot be stored stays in it, so that it can be clipped or tried again.
 */
export class PageMarks {
  marks: PageMark[] = [];
  revision = 0;
  /** Why the marks here are not those in storage. */
  fault: Phrase | undefined;
  isPrivate = false;
  readonly #url: string;
  readonly #onChange: () => void;
  #stored: PageMark[] = [];
  #unstored: MarkChange[] = [];
  #steps: MarkChange[][] = [];
  readonly #inverses = new WeakMap<MarkChange, MarkChange>();
  #queue: Promise<unknown> = Promise.resolve();

  /** `url` is any address with that path. */
  constructor(url: string, onChange: () => void) {
    this.#url = url;
    this.#onChange = onChange;
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  isStored(mark: PageMark): boolean {
    return !this.#unstored.some(({ after }) => after?.id === mark.id);
  }

  /** Stores what is left to store, and takes in what other tabs have stored. Throws the `fault`. */
  sync(): Promise<void> {
    const syncing = this.#queue.then(() => this.#exchange());
    this.#queue = syncing.catch(() => undefined);
    return syncing;
  }

  /** With `goesOn`, it is undone together with the step before. */
  change(changes: MarkChange[], goesOn = false): Promise<void> {
    this.#steps.push([...((goesOn && this.#steps.pop()) || []), ...changes]);
    return this.#apply(changes);
  }

  /** For what the user did not ask for, so it is no step to undo, and a failure costs nothing. */
  async mend(changes: MarkChange[]): Promise<void> {
    if (changes.length === 0 || this.isPrivate) return;
    // The copy has them at once, so that the next reading of the page does not send them again.
    this.#stored = applyChanges(this.#stored, changes).marks;
    this.marks = applyChanges(this.marks, changes).marks;
    await Promise.allSettled([callBackground('changeMarks', changes)]);
  }

  /** Gives the mark that the step was about. */
  undo(): { mark: PageMark | undefined; storing: Promise<void> } {
    const changes = (this.#steps.pop() ?? []).reverse().flatMap((change) => this.#inverses.get(change) ?? []);
    return { mark: changes.at(-1)?.after, storing: this.#apply(changes) };
  }

  /** The steps that were taken on one page must not be undone from another. */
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
        const { marks, undo } = await callBackground('changeMarks', sent);
        const addresses = addressesOf(sent);
        this.#noteInverses(sent, undo);
        this.#unstored = this.#unstored.slice(sent.length);
        this.#stored = [...this.#stored.filter(({ address }) => !addresses.includes(address)), ...marks];
      } else {
        const { marks, fault, isPrivate } = await callBackground('readMarks', this.#url);
        [this.#stored, this.isPrivate] = [marks, isPrivate];
        if (sent.length > 0 || fault) throw CodedError.of(fault ?? phrase('marksPrivate'));
      }
      this.fault = undefined;
    } catch (error) {
      const fault = faultOf(error);
      this.fault = sent.length === 0 || fault.code === 'marksPrivate' ? fault : phrase('marksNotStored', fault);
      throw CodedError.of(this.fault);
    } finally {
      this.#update();
    }
  }

  #noteInverses(changes: MarkChange[], undo: MarkChange[]): void {
    for (const [place, change] of changes.entries()) this.#inverses.set(change, undo.at(-1 - place) as MarkChange);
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
