import { fillNote } from '../../src/note/fill.ts';
import { withTags } from '../../src/note/front-matter.ts';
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

const READS_TAGS = /\{[{%](?:[^{}]*[^\w."':{}])?tags\b/;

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
    const { note, templateErrors } = renderNote(input, { note: '', fileName: '' });
    filled = { ...filled, note, templateErrors };
  }
  // The tags that the user typed are never dropped. A template that reads the variable decides where they go.
  if (template && !READS_TAGS.test(template.note)) filled = { ...filled, note: withTags(filled.note, input.tags) };
  const warnings = fault ? [phrase('templateFailed', fault)] : [...fit.warnings, ...templateWarnings(filled)];
  const { fileName, folder } = filled;
  return {
    capture,
    note: (await editedNote(capture, template)) ?? filled.note,
    fileName,
    folder,
    template,
    input,
    warnings,
  };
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
  const { draft } = capture;
  const joined = (typed: string): string => parseTags(typed).join(',').replaceAll(' ', '-');
  // The tags that stand in an edited note stay as the user wrote them.
  const written = draft.written && { ...draft.written, tags: joined(draft.written.tags) };
  return (await composeNote({ ...capture, draft: { ...draft, tags: joined(tags), written } })).note;
}

/** The edited note, under the title and with the tags that the draft has now. Nothing where there is none. */
export async function editedNote(capture: TabCapture, template: Template | undefined): Promise<string | undefined> {
  const { note, written } = capture.draft;
  if (note === undefined || !written) return note;
  const { meta, tags } = inputOf(capture);
  const retitled = meta.title === written.title ? note : await retitle(note, capture, template, written.title);
  const earlier = parseTags(written.tags);
  return withTags(
    retitled,
    tags.filter((tag) => !earlier.includes(tag)),
  );
}

/** The template's lines with the title follow it, unless they were edited too. */
async function retitle(
  note: string,
  capture: TabCapture,
  template: Template | undefined,
  old: string,
): Promise<string> {
  const input = inputOf({ ...capture, content: '' });
  const linesWith = async (title: string): Promise<string[]> =>
    (await fillTemplate({ ...input, meta: { ...input.meta, title } }, template)).note.split('\n');
  const [before, after] = [await linesWith(old), await linesWith(input.meta.title)];
  const lines = note.split('\n');
  for (const [place, line] of before.length === after.length ? before.entries() : []) {
    if (line !== after[place] && lines.includes(line)) lines[lines.indexOf(line)] = after[place] as string;
  }
  return lines.join('\n');
}
