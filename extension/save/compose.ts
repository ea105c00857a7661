import { fillNote } from '../../src/note/fill.ts';
import { renderNote } from '../../src/note/note.ts';
import type { Note, NoteTemplate } from '../../src/note/template.ts';
import type { NoteInput } from '../../src/note/variables.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { type Template, templatesRecord } from '../storage/templates.ts';
import { answersOf } from './ask-page.ts';
import { fitTemplate } from './fit-template.ts';
import { callOwnDocument } from './own-document.ts';
import { pickTemplate } from './pick-template.ts';
import { parseTags } from './tags.ts';
import { templateWarnings } from './template-warning.ts';

export interface ComposedNote extends Pick<Note, 'fileName' | 'folder'> {
  capture: TabCapture;
  /** Never empty. */
  note: string;
  /** Absent for the built-in one. */
  template: Template | undefined;
  /** What the template was filled from. */
  input: NoteInput;
  /** What is wrong with the template. */
  warnings: Phrase[];
}

/** The note as it will be saved. The popup shows it through this too. */
export async function composeNote(capture: TabCapture): Promise<ComposedNote> {
  const { value: templates, fault } = await templatesRecord.read();
  const { draft } = capture;
  const input = inputOf(capture);
  const fit = capture.fit ?? (await fitTemplate(templates, capture));
  const template = pickTemplate(templates, fit.id, draft.templateId);
  let filled = await fillTemplate(input, template);
  // A template that prints nothing for this page is as good as an empty one.
  if (draft.note === undefined && !filled.note.trim()) {
    const { note, templateFaults } = renderNote(input, { note: '', fileName: '' });
    filled = { ...filled, note, templateFaults };
  }
  const warnings = fault ? [phrase('templateFailed', fault)] : [...fit.warnings, ...templateWarnings(filled)];
  const { fileName, folder } = filled;
  return { capture, note: draft.note ?? filled.note, fileName, folder, template, input, warnings };
}

export function inputOf(capture: TabCapture): NoteInput {
  const { meta, pageUrl, content, text, images, draft } = capture;
  return {
    meta: { ...meta, title: draft.title?.trim() || meta.title },
    pageUrl,
    content,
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

/** The note for Obsidian, which allows no space in a tag. */
export async function withJoinedTags({ capture, note, input }: ComposedNote): Promise<string> {
  const tags = input.tags.join(',');
  if (!tags.includes(' ')) return note;
  return (await composeNote({ ...capture, draft: { ...capture.draft, tags: tags.replaceAll(' ', '-') } })).note;
}

/** An edited note under a new title. The template's lines with the title follow it, unless they were edited too. */
export async function retitleNote(
  capture: TabCapture,
  template: Template | undefined,
  title: string,
): Promise<string | undefined> {
  const { draft } = capture;
  const linesWith = async (each: TabCapture['draft']): Promise<string[]> =>
    (await fillTemplate(inputOf({ ...capture, draft: each }), template)).note.split('\n');
  const [before, after] = [await linesWith(draft), await linesWith({ ...draft, title })];
  const lines = draft.note?.split('\n');
  for (const [place, line] of before.length === after.length ? before.entries() : []) {
    if (line !== after[place] && lines?.includes(line)) lines[lines.indexOf(line)] = after[place] as string;
  }
  return lines?.join('\n');
}
