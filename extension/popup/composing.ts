import type { Draft } from '../messaging/page-api.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import type { ComposedNote } from '../save/compose.ts';
import { parseMarkdown } from '../save/parse-markdown.ts';
import { pickTemplate } from '../save/pick-template.ts';
import type { Template } from '../storage/templates.ts';
import type { OpenTab, Presenter, State } from './presenter.ts';

/** The template engine is loaded apart, so that it does not delay the first preview. */
export async function compose(capture: TabCapture): Promise<ComposedNote> {
  return (await import('../save/compose.ts')).composeNote(capture);
}

/** A capture with the given content and the popup's draft, made without asking the page. */
export function captureAround(content: string, { state }: Presenter): TabCapture {
  const { meta, pageUrl, identified, tab, fit, known } = state.openTab as OpenTab;
  // Templates count the words of the text.
  const text = 'w '.repeat(state.preview?.words ?? 0);
  return {
    meta,
    pageUrl,
    identity: identified.identity,
    content,
    text,
    images: [],
    draft: state.draft,
    isPrivate: tab.incognito,
    warnings: [],
    tabId: tab.id as number,
    fit,
    known,
  };
}

/** The title and the tags that a note which is made now has. */
export function writtenNow({ draft, openTab }: State): NonNullable<Draft['written']> {
  return { title: draft.title?.trim() || (openTab as OpenTab).meta.title, tags: draft.tags ?? '' };
}

/** Brings the edited note up to date with its title and tags. A save does the same, so nothing waits for this. */
export async function updateEditedNote(presenter: Presenter): Promise<void> {
  const { draft } = presenter.state;
  const written = writtenNow(presenter.state);
  if (draft.note === undefined || JSON.stringify(written) === JSON.stringify(draft.written)) return;
  const capture = captureAround('', presenter);
  const note = await (await import('../save/compose.ts')).editedNote(capture, currentTemplate(presenter));
  // The user may have typed on meanwhile.
  if (presenter.state.draft === draft) presenter.edit({ note, written });
}

export async function currentCapture(presenter: Presenter, inPageImages = false): Promise<TabCapture> {
  const { openTab, draft, isGone } = presenter.state;
  // An edited note is whole in the popup, so it can be saved even when its page is gone.
  if (isGone && draft.note !== undefined) {
    const images = Array.from(
      parseMarkdown(draft.note).querySelectorAll('img'),
      (image) => image.getAttribute('src') ?? '',
    );
    return { ...captureAround('', presenter), images: [...new Set(images)] };
  }
  await presenter.settled();
  const { page, tab, fit, known } = openTab as OpenTab;
  return { ...(await page.call('capture', inPageImages)), tabId: tab.id as number, fit, known };
}

export function currentTemplate({ state: { templates, openTab, draft } }: Presenter): Template | undefined {
  return pickTemplate(templates, openTab?.fit.id ?? '', draft.templateId);
}
