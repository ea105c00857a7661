// Joins the views of a list into one sequence. No single sign tells which known row a drawn one is: texts repeat,
// elements and their numbers are reused, and offsets shift as rows are measured or added. So the signs vote.
import { bisect } from '../../shared/bisect.ts';
import type { Row } from './row.ts';

export interface StoredRow extends Row {
  /** The row's top, in coordinates of the whole list that scrolling and added rows do not change. */
  y: number;
  /** What the row showed before a fold in it was opened. */
  earlierText?: string;
}

/** How a view lies over the stored rows. `offset` is the place of its first row. */
export interface Fit {
  offset: number;
  matches: number;
  conflicts: number;
}

const VOTE = 2;
/** The weight of an overlap by its texts. Rows that all change, as prices do, need a third vote. */
const WEIGHT = { same: 5, mostlySame: 2.5, blank: 2, different: -1.5 };
/** Texts that agree are enough, and so is a blank overlap with one vote. */
const MIN_SCORE = 4;

export class Sequence {
  readonly #rows = new Map<number, StoredRow>();
  readonly #byElement = new WeakMap<Element, number>();
  readonly #byNumber = new Map<string, number>();
  readonly #byText = new Map<string, number[]>();
  readonly #isCode: boolean;
  /** Whether one element, or one number, has stood for several rows. It then tells nothing. */
  #reusesElements = false;
  #reusesNumbers = false;
  first = 0;
  last = -1;

  /** Among lines of code a blank one is content. Elsewhere it may be any row that has yet to come. */
  constructor(isCode: boolean) {
    this.#isCode = isCode;
  }

  get size(): number {
    return this.#rows.size;
  }

  at(place: number): StoredRow | undefined {
    return this.#rows.get(place);
  }

  all(): StoredRow[] {
    return Array.from({ length: this.size }, (_, at) => this.#rows.get(this.first + at) as StoredRow);
  }

  hasText(text: string): boolean {
    return this.#byText.has(text);
  }

  /** Each of `shifts` is a guess at what turns the window's coordinates into the list's. */
  fit(view: Row[], shifts: number[]): Fit | undefined {
    if (this.size === 0) return { offset: 0, matches: 0, conflicts: 0 };
    const votes = new Map<number, number>();
    const vote = (offsets: (number | undefined)[], weight: number): void => {
      for (const offset of new Set(offsets))
        if (offset !== undefined && !Number.isNaN(offset)) votes.set(offset, (votes.get(offset) ?? 0) + weight);
    };
    for (const shift of shifts) vote([this.#offsetByPosition(view, shift)], VOTE);
    const offsetsBy = (placeOf: (row: Row) => number | undefined): (number | undefined)[] =>
      view.map((row, at) => {
        const place = placeOf(row);
        return place !== undefined && row.text ? place - at : undefined;
      });
    // A pool may not have shown itself yet, so on a tie the position decides.
    const byElement = offsetsBy(({ piece }) => this.#byElement.get(piece.node.source));
    const byNumber = offsetsBy(({ number }) => (number === undefined ? undefined : this.#byNumber.get(number)));
    if (!this.#reusesElements) vote(byElement, VOTE - 0.1);
    if (!this.#reusesNumbers) vote(byNumber, VOTE - 0.1);
    // A text that repeats would fit in many places, so it proposes none.
    const counts = new Map<string, number>();
    for (const { text } of view) counts.set(text, (counts.get(text) ?? 0) + 1);
    const onlyPlaceOf = ({ text }: Row): number | undefined => {
      const places = this.#byText.get(text);
      return places?.length === 1 && counts.get(text) === 1 && /[\p{L}\d]/u.test(text) ? places[0] : undefined;
    };
    vote(offsetsBy(onlyPlaceOf), 0);

    let best: Fit | undefined;
    let bestScore = MIN_SCORE - 0.01;
    for (const [offset, weight] of votes) {
      const fit = this.#compare(view, offset);
      const { matches, conflicts } = fit;
      const agreement =
        conflicts > 0
          ? matches > conflicts
            ? WEIGHT.mostlySame
            : WEIGHT.different
          : matches > 0
            ? WEIGHT.same
            : WEIGHT.blank;
      const score = weight + agreement + matches / (view.length + 1) / 20;
      if (score > bestScore) [best, bestScore] = [fit, score];
    }
    return best;
  }

  /** The value that turns the window's coordinates into the list's, for a view that lies at `offset`. */
  shiftOf(view: Row[], offset: number): number {
    const at = Math.max(0, this.first - offset);
    const stored = this.at(offset + at);
    return (stored?.y ?? 0) - (view[at]?.top ?? 0);
  }

  /** Stores a view with at most `limit` new rows. Returns the rows that are new. */
  store(view: Row[], offset: number, limit: number): Row[] {
    const shift = this.shiftOf(view, offset);
    const first = Math.max(Math.min(offset, this.first), this.first - limit);
    const last = Math.min(Math.max(offset + view.length - 1, this.last), this.last + limit - (this.first - first));
    const added: Row[] = [];
    for (const [at, row] of view.entries()) {
      const place = offset + at;
      if (place < first || place > last) continue;
      const known = this.at(place);
      if ((known?.isPlaceholder ?? true) && !row.isPlaceholder) added.push(row);
      // A row that the page has emptied again keeps its content.
      const kept = known && !known.isPlaceholder && (row.isPlaceholder || (known.text && !row.text)) ? known : row;
      const isChanged = known?.text && known.text !== kept.text;
      this.#rows.set(place, { ...kept, y: row.top + shift, earlierText: isChanged ? known.text : known?.earlierText });
      if (row.text) this.#index(row, place);
      if (row.text && known?.text !== row.text && !this.#byText.get(row.text)?.push(place))
        this.#byText.set(row.text, [place]);
    }
    [this.first, this.last] = [first, last];
    return added;
  }

  #index({ piece, number }: Row, place: number): void {
    this.#reusesElements ||= (this.#byElement.get(piece.node.source) ?? place) !== place;
    this.#byElement.set(piece.node.source, place);
    if (number === undefined) return;
    this.#reusesNumbers ||= (this.#byNumber.get(number) ?? place) !== place;
    this.#byNumber.set(number, place);
  }

  #offsetByPosition(view: Row[], shift: number): number | undefined {
    // The rows at one end of the view may be new.
    for (const at of [0, view.length >> 1, view.length - 1, ...view.keys()]) {
      const row = view[at] as Row;
      const y = row.top + shift;
      const place = this.#nearest(y);
      const stored = this.at(place) as StoredRow;
      const isBeside = (view[at - 1]?.top ?? Number.NEGATIVE_INFINITY) > row.top - 1;
      if (!isBeside && Math.abs(stored.y - y) <= (row.bottom - row.top) / 2) return place - at;
    }
    return undefined;
  }

  /** The first of the rows whose top is nearest to `y`. Cards may stand side by side. */
  #nearest(y: number): number {
    const yAt = (place: number): number => (this.at(place) as StoredRow).y;
    let low = bisect(this.first, this.last, (place) => yAt(place) < y);
    if (low > this.first && y - yAt(low - 1) < yAt(low) - y) low--;
    while (low > this.first && yAt(low) - yAt(low - 1) < 1) low--;
    return low;
  }

  #compare(view: Row[], offset: number): Fit {
    const fit = { offset, matches: 0, conflicts: 0 };
    for (const [at, row] of view.entries()) {
      const stored = this.at(offset + at);
      if (!stored || stored.isPlaceholder || row.isPlaceholder) continue;
      // A blank row at an end may be a spacer.
      const isAtEnd = at === 0 || at === view.length - 1 || offset + at === this.first || offset + at === this.last;
      if ((stored.text && row.text) || (this.#isCode && (!isAtEnd || stored.text === row.text)))
        fit[isSame(stored, row) ? 'matches' : 'conflicts']++;
    }
    return fit;
  }
}

function isSame(stored: StoredRow | undefined, { text }: Row): boolean {
  return stored?.text === text || stored?.earlierText === text;
}
