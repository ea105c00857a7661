import { safeElement, unclobbered } from '../../shared/dom-clobbering.ts';
import { chainOf, rectOf, styleOf, viewOf } from '../dom.ts';
import { FRAME_MS, PATIENCE_MS, type Run } from '../run.ts';

/** 1 is down or right, and -1 is up or left. */
export type Direction = 1 | -1;

/** A vertical range, in the window's coordinates. */
export interface Band {
  top: number;
  bottom: number;
}

/** A box that hides less than this only trims its content. */
const MIN_HIDDEN_PX = 20;
const MIN_VIEW_PX = 80;
const MAX_WHEEL_TURNS = 8;
/** The share of a distance that the wheel may miss. A caller that needs the exact place moves again. */
const WHEEL_TOLERANCE = 0.05;

/** Moves a list up and down, be it in the window, in a box that scrolls, or in one that a script moves on the wheel. */
export class Scroller {
  /** The box that clips the list. It is undefined for the window. */
  readonly box: Element | undefined;
  readonly #scrolled: Element;
  readonly #content: () => Element | undefined;
  readonly #isReversed: boolean;
  #usesWheel: boolean;
  /** The pixels that the list moves for each pixel of the wheel. It is 0 until the list has moved. */
  #gain = 0;

  /** `content` returns the element that holds the rows. */
  constructor(holder: Element, content: () => Element | undefined) {
    const document = unclobbered(safeElement(holder).ownerDocument);
    const chain = chainOf(holder);
    // The body's overflow is the window's, unless the root has one of its own.
    const isWindows = (element: Element): boolean =>
      element === document.documentElement ||
      (element === document.body && styleOf(document.documentElement).overflowY === 'visible');
    const boxes = chain.filter((element) => !isWindows(element) && clips(element));
    this.box = boxes[0];
    this.#scrolled = safeElement(this.box ?? document.scrollingElement ?? document.documentElement);
    this.#content = content;
    const style = this.box && styleOf(this.box);
    this.#usesWheel = style?.overflowY === 'hidden';
    this.#isReversed = style?.flexDirection === 'column-reverse' && style.display.endsWith('flex');
  }

  get usesWheel(): boolean {
    return this.#usesWheel;
  }

  /** The distance from the top of the content. */
  get position(): number {
    const { scrollTop, scrollHeight, clientHeight } = this.#scrolled;
    const content = this.#usesWheel ? this.#content() : undefined;
    if (content) return rectOf(this.#scrolled).top - rectOf(content).top;
    return this.#isReversed ? scrollTop + scrollHeight - clientHeight : scrollTop;
  }

  /** The height of the content. */
  get extent(): number {
    const content = this.#usesWheel ? this.#content() : undefined;
    return content ? rectOf(content).height : this.#scrolled.scrollHeight;
  }

  /** The top of the scrolling box, from which `position` counts. */
  get origin(): number {
    return this.box ? rectOf(this.box).top : 0;
  }

  /** The part of the window in which rows show. An editor draws only those, even if its box is taller. */
  get view(): Band {
    const { innerHeight } = viewOf(this.#scrolled);
    const box = this.box ? rectOf(this.box) : { top: 0, bottom: innerHeight };
    const shown = { top: Math.max(box.top, 0), bottom: Math.min(box.bottom, innerHeight) };
    return shown.bottom - shown.top >= MIN_VIEW_PX ? shown : { top: box.top, bottom: box.bottom };
  }

  /** Returns how far the list has moved. */
  async moveBy(distance: number, run: Run): Promise<number> {
    if (Math.abs(distance) < 0.5) return 0;
    if (this.#usesWheel) {
      const moved = await this.#turnWheel(distance, run);
      if (this.#gain > 0 || this.#isAtEnd(distance)) return moved;
      // No script listens to the wheel, but one may follow the box's own position.
      this.#usesWheel = false;
    }
    const start = this.#scrolled.scrollTop;
    this.#scrolled.scrollBy({ top: distance, behavior: 'instant' });
    const moved = this.#scrolled.scrollTop - start;
    announceScroll(this.box ?? this.#scrolled.ownerDocument);
    return moved;
  }

  #isAtEnd(distance: number): boolean {
    return distance < 0 ? this.position < 1 : this.position + this.#scrolled.clientHeight >= this.extent - 1;
  }

  async #turnWheel(distance: number, run: Run): Promise<number> {
    const start = this.position;
    const end = Math.min(Math.max(start + distance, 0), Math.max(this.extent, start));
    const isNear = (): boolean => Math.abs(end - this.position) < Math.max(1, WHEEL_TOLERANCE * Math.abs(distance));
    for (let turn = 0; turn < MAX_WHEEL_TURNS && !isNear(); turn++) {
      const from = this.position;
      const content = this.#content();
      if (!content) break;
      const deltaY = (end - from) / (this.#gain || 1);
      const { left, top, width, height } = rectOf(this.#scrolled);
      const init = { deltaY, clientX: left + width / 2, clientY: top + height / 2, bubbles: true, cancelable: true };
      // Chromium would give the older property, which editors read first, the wrong sign.
      const older = { wheelDeltaY: -Math.sign(deltaY) * Math.ceil(Math.abs(deltaY)) };
      safeElement(content).dispatchEvent(
        new (viewOf(content).WheelEvent)('wheel', { ...init, ...older, composed: true }),
      );
      if (!(await run.until(() => this.position !== from, PATIENCE_MS.drawing))) break;
      if (Math.abs(end - this.position) >= 2) await run.untilSteady(() => this.position, FRAME_MS);
      // The end of the list cuts a move short, so the longest move tells the gain. Tiny moves are rounded.
      if (Math.abs(deltaY) > 10 || !this.#gain) this.#gain = Math.max(this.#gain, (this.position - from) / deltaY);
    }
    return this.position - start;
  }
}

/** The browser would tell the page only in the next frame, which a hidden tab never gets. */
export function announceScroll(target: Element | Document): void {
  const isDocument = target.ownerDocument === null;
  const node = isDocument ? unclobbered(target) : safeElement(target as Element);
  node.dispatchEvent(new Event('scroll', { bubbles: isDocument }));
}

function clips(source: Element): boolean {
  const { scrollHeight, clientHeight } = safeElement(source);
  const { overflowY } = styleOf(source);
  const hidden = scrollHeight - clientHeight;
  return (
    clientHeight > 0 && (overflowY === 'hidden' ? hidden > MIN_HIDDEN_PX : /auto|scroll/.test(overflowY) && hidden > 0)
  );
}

/** Records how the element's ancestors are scrolled, across frames, and returns a function that puts them back. */
export function saveScrolling(element: Element): (except?: Element) => void {
  const boxes: Element[] = [];
  for (let at: Element | null = element; at; at = viewOf(at).frameElement) boxes.push(...chainOf(at));
  const saved = boxes.map((box) => ({ box, top: safeElement(box).scrollTop, left: safeElement(box).scrollLeft }));
  return (except) => {
    for (const { box, top, left } of saved) {
      const scrolled = safeElement(box);
      const to = { top: box === except ? scrolled.scrollTop : top, left };
      if (scrolled.scrollTop === to.top && scrolled.scrollLeft === left) continue;
      scrolled.scrollTo({ ...to, behavior: 'instant' });
      announceScroll(box === unclobbered(scrolled.ownerDocument).scrollingElement ? scrolled.ownerDocument : box);
    }
  };
}
