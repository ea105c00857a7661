/** The name that a side panel gives its own `window`, by which the popup finds it. */
export function panelName(windowId: number | undefined): string {
  return `side-panel-${windowId}`;
}

/** Tells the window's side panel that the toolbar button was pressed. Returns false if no panel is in sight there. */
export function passToPanel(views: Window[], windowId: number | undefined): boolean {
  const panel = views.find(({ name, document }) => name === panelName(windowId) && !document.hidden);
  panel?.postMessage('pressed');
  return panel !== undefined;
}
