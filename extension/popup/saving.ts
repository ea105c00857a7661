import type { Capture } from '../messaging/page-api.ts';
import type { SaveResult } from '../messaging/save-result.ts';
import { openTask } from '../messaging/task.ts';
import type { ComposedNote } from '../save/compose.ts';
import type { Destination, PopupOutlet } from '../save/destination.ts';
import { popupOutlet } from '../save/outlets.ts';
import type { OpenTab, Presenter } from './presenter.ts';
import { textOfNote } from './render-markdown.ts';

/** The template engine is loaded apart, so that it does not delay the first preview. */
export async function compose(capture: Capture): Promise<ComposedNote> {
  return (await import('../save/compose.ts')).composeNote(capture);
}

/** A capture with the given content and the popup's draft, made without asking the page. */
export function captureAround(content: string, { state }: Presenter): Capture {
  const { meta, tab } = state.openTab as OpenTab;
  // Templates count the words of the text.
  const text = 'w '.repeat(state.preview?.words ?? 0);
  return {
    meta,
    pageUrl: tab.url ?? meta.url,
    content,
    text,
    images: [],
    draft: state.draft,
    isPrivate: tab.incognito,
    warnings: [],
  };
}

export async function rename(presenter: Presenter, title: string): Promise<void> {
  if (presenter.state.draft.note === undefined) return presenter.edit({ title });
  const { retitleNote } = await import('../save/compose.ts');
  presenter.edit({ title, note: retitleNote(captureAround('', presenter), presenter.state.templates, title) });
}

export async function currentCapture(presenter: Presenter): Promise<Capture> {
  const { openTab, draft, isGone } = presenter.state;
  // An edited note is whole in the popup, so it can be saved even when its page is gone.
  if (isGone && draft.note !== undefined) return captureAround('', presenter);
  await presenter.settled();
  return (openTab as OpenTab).page.call('capture', false);
}

export async function saveFromPopup(presenter: Presenter, destination: Destination<PopupOutlet>): Promise<SaveResult> {
  const { tab } = presenter.state.openTab as OpenTab;
  const [{ save }, capture] = await Promise.all([import('../save/save.ts'), currentCapture(presenter)]);
  return save(destination, popupOutlet(tab, textOfNote), capture);
}

/** Leaves the save to a tab of its own, and closes the popup. */
export async function saveInTask(presenter: Presenter, menuItem: string): Promise<void> {
  const { tab } = presenter.state.openTab as OpenTab;
  await presenter.settled();
  await openTask({ name: 'page', menuItem, tabId: tab.id as number });
  window.close();
}
