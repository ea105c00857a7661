// What the pointer and the keys mean in the page itself.
import { isUndoKey } from '../in-page/undo-key.ts';

/** A double click may be the start of a triple one. */
const THIRD_CLICK_WAIT = 350;
const EDITABLE = 'input, textarea, select, [contenteditable]:not([contenteditable=false])';
const CONTROLS = `a[href], button, summary, label, ${EDITABLE}`;

export interface Gestures {
  isOpen(): boolean;
  /** Whether what the user selects is marked at once. */
  isMarking(): boolean;
  markSelection(): void;
  markPicture(image: Element): void;
  /** Tells whether there was a mark under the pointer. */
  pick(event: MouseEvent): boolean;
  undo(): void;
  close(): void;
}

/** The page's own scripts may click and type, and only the user's events count. */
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
    timer = setTimeout(() => hasSelection() && gestures.markSelection(), detail === 2 ? THIRD_CLICK_WAIT : 0);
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

/** The keys that work in the page and in the panel alike. */
export function actionOfKey(
  event: KeyboardEvent,
  { undo, close }: Pick<Gestures, 'undo' | 'close'>,
): (() => void) | undefined {
  if (event.isComposing || event.altKey) return undefined;
  return event.key === 'Escape' ? close : isUndoKey(event) ? undo : undefined;
}
