import type { State } from '../popup/presenter.ts';

/** The page is asked for the note at most this often, so that a drag of the slider stays quick. */
const KEEP_EVERY_MS = 250;

/** Returns what the user has typed, corrected and had answered, in a form that can be compared. It is empty if there is nothing. */
export function changesOf({ draft, view, asked }: State): string {
  const { discarded: _discarded, written: _written, templateId: _templateId, ...typed } = draft;
  const entries = Object.entries({
    ...typed,
    corrections: view?.corrections,
    answers: Object.values(asked?.answers ?? {}),
  });
  const changes = entries.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return changes.length > 0 ? JSON.stringify(changes.sort()) : '';
}

/** Keeps a copy of a note that the user has changed or begun to save, since one click on a link can take its page away. */
export class KeptNote {
  /** The capture and its preview belong together. */
  note: Pick<State, 'keptCapture' | 'preview'> | undefined;
  #latest: State | undefined;
  /** The state for which the page was last asked. */
  #asked: State | undefined;
  #isBusy = false;

  update(state: State): void {
    this.#latest = state;
    const { openTab, preview } = state;
    if (this.#isBusy || !openTab || !this.#isOutdatedBy(state)) return;
    this.#isBusy = true;
    this.#asked = state;
    void openTab.page
      .call('capture', false)
      .then((keptCapture) => {
        this.note = { keptCapture, preview };
      })
      // A page that is gone or empty leaves the earlier copy.
      .catch(() => {})
      .then(() => setTimeout(() => this.#goOn(), KEEP_EVERY_MS));
  }

  #isOutdatedBy(state: State): boolean {
    const asked = this.#asked;
    if (state.preview === asked?.preview) return false;
    if (!asked) return changesOf(state) !== '' || state.saving !== undefined;
    // An app that is leaving may show its next address over this text, and the copy must not take that address.
    return state.openTab?.pageUrl === asked.openTab?.pageUrl || changesOf(state) !== changesOf(asked);
  }

  #goOn(): void {
    this.#isBusy = false;
    this.update(this.#latest as State);
  }
}
