import browser from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import { reportSave } from '../messaging/background-api.ts';
import type { Capture } from '../messaging/page-api.ts';
import type { ComposedNote } from '../save/compose.ts';
import { downloadFile } from '../save/download-file.ts';
import { type ObsidianTarget, obsidianLink } from './obsidian.ts';
import { textOfNote } from './render-markdown.ts';
import type { OpenTab, Store } from './store.ts';

export type Destination = 'copy' | 'download' | 'text' | ObsidianTarget;

/** The template engine is loaded apart, so that it does not delay the first preview. */
export async function compose(capture: Omit<Capture, 'images'>): Promise<ComposedNote> {
  return (await import('../save/compose.ts')).composeNote(capture);
}

/** A clip with the given content and the popup's draft, made without asking the page. */
export function captureAround(content: string, { state }: Store): Capture {
  const { meta, tab } = state.openTab as OpenTab;
  // Templates count the words of the text.
  const text = 'w '.repeat(state.preview?.words ?? 0);
  return { meta, pageUrl: tab.url ?? meta.url, content, text, images: [], draft: state.draft };
}

export async function currentCapture(store: Store): Promise<Capture> {
  const { openTab, draft, pageState } = store.state;
  // An edited note is whole in the popup, so it can be saved even when its page is gone.
  if (pageState === 'gone' && draft.note !== undefined) return captureAround('', store);
  await store.settled();
  return (openTab as OpenTab).page.call('capture');
}

export async function save(store: Store, destination: Destination): Promise<void> {
  const { tab } = store.state.openTab as OpenTab;
  const capture = await currentCapture(store);
  const { note, fileName, warnings } = await compose(capture);
  store.warn(...warnings);

  let appUrl: string | undefined;
  if (destination === 'download') downloadFile(fileName, note);
  else if (destination === 'copy') await copy(note);
  else if (destination === 'text') await copy(plainText(capture));
  else {
    const { url, usesClipboard } = obsidianLink(destination, store.state.settings.obsidian, fileName, note);
    if (usesClipboard) await copy(note);
    appUrl = url;
  }
  // The browser's question about opening another app closes the popup, so the record is sent off first.
  reportSave(capture, tab.incognito).then((faults) => store.warn(...faults));
  if (appUrl) await browser.tabs.update(tab.id, { url: appUrl });
}

function plainText({ draft, text }: Capture): string {
  return draft.note === undefined ? text : textOfNote(draft.note);
}

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text).catch(() => {
    throw new CodedError('errorClipboard');
  });
}
