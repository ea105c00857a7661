/** The page is looked at this often, since most of its changes give no event. */
const CHECK_MS = 700;
/** A selection that is being dragged is taken at most this often. */
const SELECTING_MS = 120;

/** Counts what the user does on the page beside the side panel, and wakes the one who waits for that. */
export class PageActions {
  count = 0;
  #wake: (() => void) | undefined;

  add(): void {
    this.count++;
    this.#wake?.();
  }

  /** Settles on the next action, soon after the selection changes, or when it is time to look at the page. */
  async next(): Promise<void> {
    const waiting = new AbortController();
    await new Promise<void>((wake) => {
      this.#wake = wake;
      setTimeout(wake, CHECK_MS);
      document.addEventListener('selectionchange', () => setTimeout(wake, SELECTING_MS), { signal: waiting.signal });
    });
    waiting.abort();
  }
}
