import { noteFileName } from '../../src/note/file-name.ts';
import type { Note } from '../../src/note/template.ts';
import type { NoteInput } from '../../src/note/variables.ts';
import type { PromptAnswers } from '../../src/prompts/answers.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { askedKey, readAsked } from '../prompts/asked.ts';
import { pickTemplate, type Template, templatesRecord } from '../storage/templates.ts';
import { answersOf } from './ask-page.ts';
import { chosenPath } from './chosen-path.ts';
import { contentOf, partsOf } from './content.ts';
import { editedNote } from './edited-note.ts';
import { matchTemplate } from './match-template.ts';
import { parseTags } from './tags.ts';
import { templateWarnings } from './template-warning.ts';
import { oneLine } from './typed.ts';
import { writeNote } from './write-note.ts';

export interface ComposedNote extends Pick<Note, 'fileName' | 'folder'> {
  capture: TabCapture;
  /** The folders that a note of a set has within the set's folder. */
  subfolders: string[];
  /** The path that the user has typed for the target: a folder, or the note that the clip is added to. */
  chosen?: string[];
  /** The note is never empty. */
  note: string;
  /** This is undefined for the built-in template. */
  template: Template | undefined;
  input: NoteInput;
  /** The prompts that the template has for a language model, answered or not. */
  prompts: string[];
  /** The template's errors and warnings. */
  warnings: UiMessage[];
}

/** Builds the note as it will be saved. The popup's preview and editor use this too. */
export async function composeNote(capture: TabCapture, targetName?: string): Promise<ComposedNote> {
  const { value: templates, error } = await templatesRecord.read();
  const { draft } = capture;
  const templateMatch = capture.templateMatch ?? (await matchTemplate(templates, capture));
  const template = pickTemplate(templates, templateMatch.id, draft.templateId);
  const input = { ...inputOf(capture), promptAnswers: template && (await promptAnswersOf(capture)) };
  const filled = await writeNote(input, template, draft);
  const warnings = error
    ? [uiMessage('templateFailed', error)]
    : [...templateMatch.warnings, ...templateWarnings(filled)];
  const { path } = capture;
  const ownName = draft.fileName?.trim() ? noteFileName(draft.fileName, input.meta) : filled.fileName;
  const fileName = path ? `${path.at(-1)}.md` : ownName;
  const edited = await editedNote(draft, input, template);
  return {
    capture,
    note: edited?.note ?? filled.note,
    fileName,
    folder: filled.folder,
    chosen: await chosenPath(draft, targetName),
    subfolders: path?.slice(0, -1) ?? [],
    template,
    input,
    prompts: filled.prompts ?? [],
    warnings: [...warnings, ...(edited?.warnings ?? [])],
  };
}

/** An edited note keeps the answers that it has, even if the text that they were about is no longer selected. */
async function promptAnswersOf(capture: TabCapture): Promise<PromptAnswers> {
  const { note, written } = capture.draft;
  return { ...(note !== undefined && written?.answers), ...(await readAsked(askedKey(capture))).answers };
}

export function inputOf(capture: TabCapture): NoteInput {
  const { meta, pageUrl, text, images, draft } = capture;
  return {
    meta: { ...meta, title: draft.title?.trim() || meta.title },
    pageUrl,
    content: contentOf(capture),
    parted: partsOf(capture),
    text,
    images,
    tags: parseTags(draft.tags),
    remark: oneLine(draft.remark),
    clipped: new Date(),
    answers: answersOf(capture),
  };
}
