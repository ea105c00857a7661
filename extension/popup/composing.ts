import type { DocumentNode } from '../../src/document/nodes.ts';
import type { Draft } from '../messaging/draft.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import type { ComposedNote } from '../save/compose.ts';
import { pickTemplate, type Template } from '../storage/templates.ts';
import type { OpenTab, Presenter, State } from './presenter.ts';

/** Imports the template engine on demand, so that it does not delay the first preview. */
export async function compose(capture: TabCapture): Promise<ComposedNote> {
  return (await import('../save/compose.ts')).composeNote(capture);
}

/** Builds a capture from the Markdown `content` and the popup's own state, without asking the page. */
function captureAround(content: string, { state }: Presenter): TabCapture {
  const { meta, pageUrl, identified, tab, config, templateMatch, pageAnswers } = state.openTab as OpenTab;
  // Templates use the text only to count its words.
  const text = 'w '.repeat(state.preview?.words ?? 0);
  return {
    meta,
    pageUrl,
    identity: identified.identity,
    sourceId: state.view?.sourceId,
    document: [],
    style: config.style,
    quotations: content,
    text,
    images: [],
    draft: state.draft,
    isPrivate: tab.incognito,
    warnings: [],
    tabId: tab.id as number,
    templateMatch,
    pageAnswers,
  };
}

/** These stand for the body and for its transcript in `outlineOf`. */
export const CONTENT_PLACEHOLDER = '\ue000';
export const TRANSCRIPT_PLACEHOLDER = '\ue003';

export const READS_CONTENT = /\bcontent\b/;

const outlines = new WeakMap<Presenter, { inputs: unknown[]; composed: Promise<ComposedNote> }>();

/** Composes the note without its body, once for all the controls that show a part of it. */
export function outlineOf(presenter: Presenter): Promise<ComposedNote> {
  const inputs = outlineInputs(presenter);
  const known = outlines.get(presenter);
  if (known?.inputs.every((input, index) => input === inputs[index])) return known.composed;
  const composed = compose({
    ...captureAround(CONTENT_PLACEHOLDER, presenter),
    document: transcriptOutline(presenter),
  });
  outlines.set(presenter, { inputs, composed });
  return composed;
}

/** A template with no content gets the page's real transcript, since the preview then shows no items. */
function transcriptOutline(presenter: Presenter): DocumentNode[] {
  const { note = '' } = currentTemplate(presenter) ?? {};
  if (!presenter.state.view?.transcript?.isOn || !note.includes('transcript') || !READS_CONTENT.test(note)) return [];
  const runs = [{ kind: 'text', text: TRANSCRIPT_PLACEHOLDER, formats: 0, href: '' } as const];
  return [{ kind: 'paragraph', transcript: 'text', runs, blocks: [] }];
}

export function outlineInputs({ state: { draft, openTab, preview, templates, asked } }: Presenter): unknown[] {
  return [draft, openTab, preview?.words, templates, asked];
}

/** Returns the fields that a note would get now. */
export function writtenNow({ draft, openTab }: State): NonNullable<Draft['written']> {
  const { title, tags = '', remark = '', properties = [] } = draft;
  return { title: title?.trim() || (openTab as OpenTab).meta.title, tags, remark, properties };
}

/** Brings the edited note up to date with the fields beside it. A save does the same, so nothing waits for this. */
export async function updateEditedNote(presenter: Presenter): Promise<void> {
  const { draft } = presenter.state;
  if (draft.note === undefined) return;
  const typed = writtenNow(presenter.state);
  const isWritten = (answers?: object): boolean =>
    JSON.stringify({ ...typed, answers }) === JSON.stringify(draft.written);
  // Only the composed note tells whether there are new answers.
  if (!presenter.state.asked && isWritten(draft.written?.answers)) return;
  const { note, input, warnings } = await outlineOf(presenter);
  // The user may have typed on meanwhile.
  if (presenter.state.draft !== draft || isWritten(input.promptAnswers)) return;
  presenter.edit({ note, written: { ...typed, answers: input.promptAnswers } });
  presenter.warn(...warnings);
}

export async function currentCapture(presenter: Presenter, inPageImages = false): Promise<TabCapture> {
  const { openTab, draft, isGone, keptCapture } = presenter.state;
  // An edited note is whole in the popup, so it can be saved even when its page is gone.
  if (isGone && draft.note !== undefined) {
    const { parseMarkdown } = await import('../save/parse-markdown.ts');
    const elements = parseMarkdown(draft.note).querySelectorAll('img');
    const images = Array.from(elements, (image) => image.getAttribute('src') ?? '');
    return { ...captureAround('', presenter), images: [...new Set(images)] };
  }
  await presenter.settled();
  const { page, tab, templateMatch, pageAnswers } = openTab as OpenTab;
  const capture = (isGone && keptCapture) || (await page.call('capture', inPageImages));
  // The window's own draft is the one that the user sees.
  return { ...capture, draft: presenter.state.draft, tabId: tab.id as number, templateMatch, pageAnswers };
}

export function currentTemplate({ state: { templates, openTab, draft } }: Presenter): Template | undefined {
  return pickTemplate(templates, openTab?.templateMatch.id ?? '', draft.templateId);
}

/** A page of which nothing is kept still has its properties and other variables, so its capture then has no body. */
export function captureOrEmpty(presenter: Presenter): Promise<TabCapture> {
  return currentCapture(presenter).catch(() => captureAround('', presenter));
}
