import { fillNote } from '../../src/note/fill.ts';
import { withTags } from '../../src/note/front-matter.ts';
import { renderNote } from '../../src/note/note.ts';
import type { Note, NoteTemplate } from '../../src/note/template.ts';
import type { NoteInput } from '../../src/note/variables.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { pickTemplate, type Template, templatesRecord } from '../storage/templates.ts';
import { answersOf } from './ask-page.ts';
import { contentOf } from './content.ts';
import { matchTemplate } from './match-template.ts';
import { callOwnDocument } from './own-document.ts';
import { parseTags } from './tags.ts';
import { templateWarnings } from './template-warning.ts';

const READS_TAGS = /\{[{%](?:[^{}]*[^\w."':{}])?tags\b/;

export interface ComposedNote extends Pick<Note, 'fileName' | 'folder'> {
  capture: TabCapture;
  /** The folders that a note of a set has within the set's folder. */
  subfolders: string[];
  /** The note is never empty. */
  note: string;
  /** This is undefined for the built-in template. */
  template: Template | undefined;
  input: NoteInput;
  /** The template's errors and warnings. */
  warnings: UiMessage[];
}

/** Builds the note as it will be saved. The popup's preview and editor use this too. */
export async function composeNote(capture: TabCapture): Promise<ComposedNote> {
  const { value: templates, error } = await templatesRecord.read();
  const { draft } = capture;
  const input = inputOf(capture);
  const templateMatch = capture.templateMatch ?? (await matchTemplate(templates, capture));
  const template = pickTemplate(templates, templateMatch.id, draft.templateId);
  const filled = await writeNote(input, template, draft.note !== undefined);
  const warnings = error
    ? [uiMessage('templateFailed', error)]
    : [...templateMatch.warnings, ...templateWarnings(filled)];
  const { path } = capture;
  const fileName = path ? `${path.at(-1)}.md` : filled.fileName;
  const note = (await editedNote(capture, template)) ?? filled.note;
  return {
    capture,
    note,
    fileName,
    folder: filled.folder,
    subfolders: path?.slice(0, -1) ?? [],
    template,
    input,
    warnings,
  };
}

/** Fills the template. An edited note takes only its name and folder from there, so its text may be empty. */
export async function writeNote(input: NoteInput, template: Template | undefined, isEdited = false): Promise<Note> {
  let filled = await fillTemplate(input, template);
  // If the template prints nothing for this page, the built-in one is used.
  if (!isEdited && !filled.note.trim()) {
    const { note, templateErrors } = renderNote(input, { note: '', fileName: '' });
    filled = { ...filled, note, templateErrors };
  }
  // The tags that the user typed are never dropped. A template that reads the variable decides where they go.
  return template && !READS_TAGS.test(template.note) ? { ...filled, note: withTags(filled.note, input.tags) } : filled;
}

export function inputOf(capture: TabCapture): NoteInput {
  const { meta, pageUrl, text, images, draft } = capture;
  return {
    meta: { ...meta, title: draft.title?.trim() || meta.title },
    pageUrl,
    content: contentOf(capture),
    text,
    images,
    tags: parseTags(draft.tags),
    clipped: new Date(),
    answers: answersOf(capture),
  };
}

export function fillTemplate(input: NoteInput, template: NoteTemplate | undefined): Promise<Note> {
  return fillNote(input, template, (job) => callOwnDocument('runObsidian', job));
}

/** Returns the edited note, if there is one, updated with the draft's current title and tags. */
export async function editedNote(capture: TabCapture, template: Template | undefined): Promise<string | undefined> {
  const { note, written } = capture.draft;
  if (note === undefined || !written) return note;
  const input = inputOf({ ...capture, document: [], quotations: '' });
  const retitled = input.meta.title === written.title ? note : await retitle(note, input, template, written.title);
  const earlier = parseTags(written.tags);
  const added = input.tags.filter((tag) => !earlier.includes(tag));
  return withTags(retitled, added);
}

/** Updates the lines in which the template wrote the title, unless the user has edited them. */
async function retitle(note: string, input: NoteInput, template: Template | undefined, old: string): Promise<string> {
  const linesWith = async (title: string): Promise<string[]> =>
    (await fillTemplate({ ...input, meta: { ...input.meta, title } }, template)).note.split('\n');
  const [before, after] = [await linesWith(old), await linesWith(input.meta.title)];
  const lines = note.split('\n');
  for (const [index, line] of before.length === after.length ? before.entries() : []) {
    if (line !== after[index] && lines.includes(line)) lines[lines.indexOf(line)] = after[index] as string;
  }
  return lines.join('\n');
}
