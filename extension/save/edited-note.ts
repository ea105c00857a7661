// Brings a note that the user has edited up to date with the fields beside it.
import { withTags } from '../../src/note/change-front-matter.ts';
import { withRemark } from '../../src/note/remark.ts';
import type { NoteInput } from '../../src/note/variables.ts';
import type { Draft } from '../messaging/draft.ts';
import type { Template } from '../storage/templates.ts';
import { parseTags } from './tags.ts';
import { oneLine, unwrittenChanges, withOwnProperties } from './typed.ts';
import { fillTemplate } from './write-note.ts';

/** Gives nothing if the draft has no edited note. */
export async function editedNote(
  draft: Draft,
  input: NoteInput,
  template: Template | undefined,
): Promise<string | undefined> {
  const { note, written } = draft;
  if (note === undefined || !written) return note;
  const { remark = '', tags, meta } = input;
  const earlier = { ...input, meta: { ...meta, title: written.title }, remark: oneLine(written.remark) };
  let updated = note;
  if (meta.title !== written.title) updated = await refill(updated, template, earlier, { ...earlier, meta });
  if (remark !== earlier.remark) {
    const refilled = await refill(updated, template, { ...earlier, meta }, input);
    updated = refilled === updated ? withRemark(updated, remark, earlier.remark) : refilled;
  }
  const added = tags.filter((tag) => !parseTags(written.tags).includes(tag));
  return withTags(withOwnProperties(updated, unwrittenChanges(draft), tags), added);
}

/** Updates the lines that the template writes differently for `later`, unless the user has edited them. */
async function refill(
  note: string,
  template: Template | undefined,
  earlier: NoteInput,
  later: NoteInput,
): Promise<string> {
  const linesOf = async (input: NoteInput): Promise<string[]> =>
    (await fillTemplate({ ...input, content: '' }, template)).note.split('\n');
  const [before, after] = [await linesOf(earlier), await linesOf(later)];
  const lines = note.split('\n');
  for (const [index, line] of before.length === after.length ? before.entries() : []) {
    if (line.trim() && line !== after[index] && lines.includes(line))
      lines[lines.indexOf(line)] = after[index] as string;
  }
  return lines.join('\n');
}
