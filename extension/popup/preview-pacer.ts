/** A preview that takes the page longer than this, in milliseconds, would make the highlight stutter. */
const MAX_COST_IN_DRAG = 40;
const WAIT_PER_COST = 4;
const MIN_WAIT = 40;
const MAX_WAIT = 300;

/** The page cannot highlight while it makes a preview. A cheap one follows a drag, and a costly one waits for a rest. */
export class PreviewPacer {
  readonly #load: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #cost = 0;

  constructor(load: () => void) {
    this.#load = load;
  }

  /** `cost` is how long the last preview took. */
  request(cost: number): void {
    this.#cost = cost;
    const wait = Math.min(MAX_WAIT, Math.max(MIN_WAIT, cost * WAIT_PER_COST));
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#load();
    }, wait);
  }

  sliderMoved(): void {
    if (this.#timer === undefined || this.#cost <= MAX_COST_IN_DRAG) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.request(this.#cost);
  }
}
