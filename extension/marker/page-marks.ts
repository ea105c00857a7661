import { applyChanges, type MarkChange } from '../../src/marks/changes.ts';
import type { Mark } from '../../src/marks/types.ts';
import { CodedError, faultOf } from '../i18n/errors.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';
import { callBackground } from '../messaging/background-api.ts';

/** Counts across pages, so that an app's next article never looks like the last. */
let revisions = 0;

/** A tab's copy of one page's marks. A change that cannot be stored stays in it, so that it can be clipped or tried again. */
export class PageMarks {
  readonly address: string;
  marks: Mark[] = [];
  revision = 0;
  /** Why the marks here are not those in storage. */
  fault: Phrase | undefined;
  isPrivate = false;
  readonly #onChange: () => void;
  #stored: Mark[] = [];
  #unstored: MarkChange[] = [];
  readonly #steps: MarkChange[][] = [];
  readonly #inverses = new WeakMap<MarkChange, MarkChange>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(address: string, onChange: () => void) {
    this.address = address;
    this.#onChange = onChange;
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  isStored(mark: Mark): boolean {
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

  /** Gives the mark that the step was about. */
  undo(): { mark: Mark | undefined; storing: Promise<void> } {
    const changes = (this.#steps.pop() ?? []).reverse().flatMap((change) => this.#inverses.get(change) ?? []);
    return { mark: changes.at(-1)?.after, storing: this.#apply(changes) };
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
        const { marks, undo } = await callBackground('changeMarks', this.address, document.title, sent);
        this.#noteInverses(sent, undo);
        this.#unstored = this.#unstored.slice(sent.length);
        this.#stored = marks;
      } else {
        ({ marks: this.#stored, isPrivate: this.isPrivate } = await callBackground('readMarks', this.address));
        if (sent.length > 0) throw new CodedError('marksPrivate');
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
    const outline = (all: Mark[]): string => JSON.stringify(all.map(({ id, color, comment }) => [id, color, comment]));
    if (outline(marks) !== outline(this.marks)) this.revision = ++revisions;
    this.marks = marks;
    this.#onChange();
  }
}
