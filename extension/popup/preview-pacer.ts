/** A preview that takes the page longer than this, in milliseconds, would make the shading stutter. */
const MAX_COST_IN_DRAG = 40;
/** The wait before a preview is this multiple of the last one's cost, within the two limits below. */
const WAIT_PER_COST = 4;
const MIN_WAIT_MS = 40;
const MAX_WAIT_MS = 300;

/** Schedules previews, which block the shading. A cheap one follows a drag, and a costly one waits for a pause. */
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
    const wait = Math.min(MAX_WAIT_MS, Math.max(MIN_WAIT_MS, cost * WAIT_PER_COST));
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
