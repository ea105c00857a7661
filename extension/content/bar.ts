// The content script's side of the script in `extension/bar`, which is injected only when the user adjusts on the page.
import { BAR_TAG } from '../in-page/controls.ts';
import { stayUntil } from '../in-page/lifetime.ts';
import { loadScript } from '../in-page/load-script.ts';
import type { BarTarget } from '../messaging/page-api.ts';
import type { Session } from './session.ts';

interface OpenBar {
  readonly closed: AbortSignal;
  draw(): void;
  close(): void;
}

export interface BarScript {
  isAlive(): boolean;
  /** The bar closes `session` when the user is done, unless it shares that with the side panel. */
  open(session: Session, offered: BarTarget[]): OpenBar;
}

declare global {
  var pithBar: BarScript | undefined;
}

let current: OpenBar | undefined;

export function barScript(): Promise<BarScript> {
  return loadScript('bar', () => globalThis.pithBar);
}

export function startAdjusting(script: BarScript, session: Session, offered: BarTarget[]): void {
  stopAdjusting();
  current = script.open(session, offered);
  stayUntil(current.closed);
  current.closed.addEventListener('abort', () => {
    current = undefined;
  });
}

export function stopAdjusting(): void {
  current?.close();
}

/** Shows in the bar what was chosen in the side panel. */
export function redrawBar(): void {
  current?.draw();
}

/** An update of the extension can end the old script while its bar is up. */
export function removeLeftoverBar(): void {
  document.querySelector(BAR_TAG)?.remove();
}
