import browser from 'webextension-polyfill';

/** Returns false once the extension has been updated or reloaded, which leaves its old scripts in their pages. */
export function isAlive(): boolean {
  return Boolean(browser.runtime?.id);
}

// The content script unloads once every `stayUntil` signal has aborted, so that the browser can free its code.
let reasons = 0;
let leave: (() => void) | undefined;

export function onLeaving(listener: () => void): void {
  leave = listener;
}

export function stayUntil(signal: AbortSignal): void {
  reasons++;
  signal.addEventListener('abort', () => --reasons === 0 && leave?.());
}
