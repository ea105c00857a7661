// Turns pointer and key events in the page into the marker's actions.
import { isUndoKey } from '../in-page/controls.ts';

/** After a double click, marking waits this many milliseconds in case a third click follows. */
const THIRD_CLICK_MS = 350;
const EDITABLE = 'input, textarea, select, [contenteditable]:not([contenteditable=false])';
const CONTROLS = `a[href], button, summary, label, ${EDITABLE}`;

export interface Gestures {
  isOpen(): boolean;
  /** Whether text is marked as soon as the user selects it. */
  isMarking(): boolean;
  markSelection(): void;
  markPicture(image: Element): void;
  /** Opens the mark under the pointer, and returns whether there was one. */
  pick(event: MouseEvent): boolean;
  undo(): void;
  close(): void;
}

/** Listens for the user's events in one document. Events that the page's scripts dispatch are ignored. */
export function listenIn(owner: Document, gestures: Gestures, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hasSelection = (): boolean => owner.getSelection()?.type === 'Range';

  function on<Type extends keyof WindowEventMap>(
    type: Type,
    handle: (event: WindowEventMap[Type], target: Element) => unknown,
  ): void {
    const listener = (event: WindowEventMap[Type]): void => {
      if (!event.isTrusted || globalThis.pithIsAdjusting) return;
      if (handle(event, event.composedPath()[0] as Element) !== true) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    owner.defaultView?.addEventListener(type, listener, { capture: true, signal });
  }

  on('mousedown', () => clearTimeout(timer));
  on('mouseup', ({ button, detail }, target) => {
    if (button !== 0 || !gestures.isMarking() || target.closest?.(EDITABLE)) return;
    timer = setTimeout(() => hasSelection() && gestures.markSelection(), detail === 2 ? THIRD_CLICK_MS : 0);
  });
  on('click', (event, target) => {
    if (hasSelection() || event.detail === 0) return false;
    const isMarking = gestures.isMarking();
    // A link stays a link while the user is only reading.
    if ((isMarking || !target.closest?.(CONTROLS)) && gestures.pick(event)) return isMarking;
    if (!isMarking || target.localName !== 'img') return false;
    gestures.markPicture(target);
    return true;
  });
  on('keydown', (event, target) => {
    if (!gestures.isOpen() || target.closest?.(EDITABLE)) return false;
    const marks = event.key === 'Enter' && gestures.isMarking() && hasSelection();
    const action = marks ? gestures.markSelection : actionOfKey(event, gestures);
    action?.();
    return action !== undefined;
  });
}

/** Handles the keys that work both in the page and in the panel. */
export function actionOfKey(
  event: KeyboardEvent,
  { undo, close }: Pick<Gestures, 'undo' | 'close'>,
): (() => void) | undefined {
  if (event.isComposing || event.altKey) return undefined;
  return event.key === 'Escape' ? close : isUndoKey(event) ? undo : undefined;
}
