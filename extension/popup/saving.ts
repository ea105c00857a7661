import browser from 'webextension-polyfill';
import type { Note } from '../../src/note/note.ts';
import { t } from '../i18n/translate.ts';
import { reportSave } from '../messaging/background-api.ts';
import type { Clip } from '../messaging/page-api.ts';
import { downloadFile } from '../save/download-file.ts';
import type { Model, Reading } from './model.ts';
import { type ObsidianTarget, obsidianLink } from './obsidian.ts';
import { textOfNote } from './render-markdown.ts';

export type Destination = 'copy' | 'download' | 'text' | ObsidianTarget;

/** The template engine is loaded apart, so that it does not delay the first preview. */
export async function compose(clip: Omit<Clip, 'images'>): Promise<Note> {
  return (await import('../save/compose.ts')).composeNote(clip);
}

/** A clip with the given content and the popup's draft, made without asking the page. */
export function clipAround(content: string, { state }: Model): Clip {
  const { meta, tab } = state.reading as Reading;
  // Templates count the words of the text.
  const text = 'w '.repeat(state.preview?.words ?? 0);
  return { meta, pageUrl: tab.url ?? meta.url, content, text, images: [], draft: state.draft };
}

export async function currentClip(model: Model): Promise<Clip> {
  const { reading, draft, pageState } = model.state;
  // An edited note is whole in the popup, so it can be saved even when its page is gone.
  if (pageState === 'gone' && draft.note !== undefined) return clipAround('', model);
  await model.settled();
  return (reading as Reading).page.call('clip');
}

export async function save(model: Model, destination: Destination): Promise<void> {
  const { tab } = model.state.reading as Reading;
  const clip = await currentClip(model);
  const { note, fileName, templateError } = await compose(clip);
  if (templateError) model.warn(t('templateFailed', templateError));

  let appUrl: string | undefined;
  if (destination === 'download') downloadFile(fileName, note);
  else if (destination === 'copy') await copy(note);
  else if (destination === 'text') await copy(plainText(clip));
  else {
    const { url, usesClipboard } = obsidianLink(destination, model.state.settings.obsidian, fileName, note);
    if (usesClipboard) await copy(note);
    appUrl = url;
  }
  // The browser's question about opening another app closes the popup, so the record is sent off first.
  reportSave(clip, tab.incognito).then((warning) => model.warn(warning));
  if (appUrl) await browser.tabs.update(tab.id, { url: appUrl });
}

function plainText({ draft, text }: Clip): string {
  return draft.note === undefined ? text : textOfNote(draft.note);
}

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text).catch(() => {
    throw new Error(t('errorClipboard'));
  });
}
