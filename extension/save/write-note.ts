import { withTags } from '../../src/note/change-front-matter.ts';
import { fillNote } from '../../src/note/fill.ts';
import { renderNote } from '../../src/note/note.ts';
import { withRemark } from '../../src/note/remark.ts';
import type { Note, NoteTemplate } from '../../src/note/template.ts';
import type { NoteInput } from '../../src/note/variables.ts';
import type { Draft } from '../messaging/draft.ts';
import { callOwnDocument } from './own-document.ts';
import { withOwnProperties } from './typed.ts';

/**
 * Fills the template, and adds what the user has typed. An edited note takes only its name and folder from here, so the
 * text may then be empty.
 */
export async function writeNote(input: NoteInput, template: NoteTemplate | undefined, draft: Draft): Promise<Note> {
  let filled = await fillTemplate(input, template);
  // If the template prints nothing for this page, the built-in one is used.
  if (draft.note === undefined && !filled.note.trim()) {
    const { note, templateErrors } = renderNote(input, { note: '', fileName: '' });
    filled = { ...filled, note, templateErrors };
  }
  // The tags and the remark are never dropped. A template that reads their variable decides where they go.
  const used = filled.templateErrors.some(({ part }) => part === 'note') ? undefined : template;
  const tagged = used && !reads(used, 'tags') ? withTags(filled.note, input.tags) : filled.note;
  const remarked = used && reads(used, 'remark') ? tagged : withRemark(tagged, input.remark ?? '');
  return { ...filled, note: withOwnProperties(remarked, draft.properties ?? [], input.tags) };
}

export function fillTemplate(input: NoteInput, template: NoteTemplate | undefined): Promise<Note> {
  return fillNote(input, template, (job) => callOwnDocument('runObsidian', job));
}

function reads({ note, properties = [] }: NoteTemplate, variable: string): boolean {
  const use = new RegExp(String.raw`\{[{%](?:[^{}]*[^\w."':{}])?${variable}\b`);
  return use.test(note) || properties.some(({ value }) => use.test(value));
}
