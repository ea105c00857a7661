import { safeElement } from '../shared/dom-clobbering.ts';
import { attributeOf, chainOf, viewOf } from './dom.ts';
import { actsOnClick, isSafeToPress } from './safety.ts';

/** The part of the Navigation API's event that is used here. */
interface Navigating extends Event {
  userInitiated: boolean;
  navigationType: string;
  destination: { url: string; sameDocument: boolean };
}

/** Presses controls that only disclose, and cancels the submits and navigations that their handlers start. */
export class Presser {
  /** A handler may act late, so the guards stay until the run ends or the user takes over. */
  readonly #guarded = new Set<EventTarget>();
  #releases: (() => void)[] = [];
  #pressed: Element | undefined;

  /** Returns false, and does nothing, if the control is not safe to press. */
  press(control: Element): boolean {
    const element = safeElement(control);
    if (!element.isConnected || !isSafeToPress(control)) return false;
    const view = viewOf(control);
    this.#guard(view, element.getRootNode());
    // A link to `#` would scroll the page, and one to `javascript:` is a navigation too.
    const link = chainOf(control).find((outer) => safeElement(outer).matches('a[href]'));
    if (link) this.#listen(link, 'click', (event) => event.isTrusted || event.preventDefault(), false);
    // Some tabs switch as the button goes down.
    const types = attributeOf(control, 'role') === 'tab' ? ['mousedown', 'mouseup', 'click'] : ['click'];
    this.#pressed = control;
    for (const type of types)
      element.dispatchEvent(new view.MouseEvent(type, { bubbles: true, cancelable: true, composed: true }));
    this.#pressed = undefined;
    return true;
  }

  release(): void {
    for (const release of this.#releases) release();
    this.#releases = [];
    this.#guarded.clear();
  }

  #guard(view: Window, root: Node): void {
    // A form's events do not leave its shadow root.
    for (const target of [view, root].filter((each) => !this.#guarded.has(each))) {
      this.#guarded.add(target);
      for (const type of ['submit', 'reset']) this.#listen(target, type, cancel);
      if (target !== view) continue;
      for (const type of ['pointerdown', 'keydown'])
        this.#listen(view, type, (event) => event.isTrusted && this.release());
      this.#listen(view, 'click', (event) => this.#isActingClick(event) && cancel(event));
      // Only this event tells of `form.submit()` and of an assignment to `location`.
      const { navigation } = view as { navigation?: EventTarget };
      if (navigation)
        this.#listen(
          navigation,
          'navigate',
          (event) => leavesPage(event as Navigating, view) && event.preventDefault(),
        );
    }
  }

  /** Whether a handler has passed the press on to a link, a check box or the like. */
  #isActingClick(event: Event): boolean {
    const path = Array.from(event.composedPath()).filter((target): target is Element => 'localName' in target);
    return !event.isTrusted && path[0] !== this.#pressed && path.some(actsOnClick);
  }

  #listen(target: EventTarget, type: string, listener: (event: Event) => unknown, capture = true): void {
    target.addEventListener(type, listener, capture);
    this.#releases.push(() => target.removeEventListener(type, listener, capture));
  }
}

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A page may note in its address which fold is open, or how far it has been read. */
function leavesPage({ userInitiated, navigationType, destination }: Navigating, view: Window): boolean {
  if (userInitiated || navigationType === 'traverse') return false;
  if (!destination.sameDocument) return true;
  return navigationType === 'push' && new URL(destination.url).pathname !== view.location.pathname;
}
