// Brings a note that the user has edited up to date with the fields beside it, and with a language model's answers.
import { withTags } from '../../src/note/change-front-matter.ts';
import { withRemark } from '../../src/note/remark.ts';
import type { Note } from '../../src/note/template.ts';
import type { NoteInput } from '../../src/note/variables.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { Draft } from '../messaging/draft.ts';
import type { Template } from '../storage/templates.ts';
import { BODY, type Merged, mergeLines } from './merge-lines.ts';
import { parseTags } from './tags.ts';
import { oneLine, unwrittenChanges, withOwnProperties } from './typed.ts';
import { fillTemplate, writeNote } from './write-note.ts';

/** Gives nothing if the draft has no edited note. */
export async function editedNote(
  draft: Draft,
  input: NoteInput,
  template: Template | undefined,
): Promise<{ note: string; warnings?: UiMessage[] } | undefined> {
  const { note, written } = draft;
  if (note === undefined) return undefined;
  if (!written) return { note };
  const { remark = '', tags, meta, promptAnswers = {} } = input;
  // `shown` is the input that the note's text stands for, and each step brings one part of it up to date.
  let shown: NoteInput = {
    ...input,
    content: BODY,
    parted: input.parted && { ...input.parted, rest: BODY },
    meta: { ...meta, title: written.title },
    tags: parseTags(written.tags),
    remark: oneLine(written.remark),
    promptAnswers: written.answers ?? {},
  };
  let updated = note;

  async function refill(change: Partial<NoteInput>, fill: (input: NoteInput) => Promise<Note>): Promise<Merged> {
    const before = await fill(shown);
    shown = { ...shown, ...change };
    const merged = mergeLines(updated, before.note, (await fill(shown)).note);
    updated = merged.note;
    return merged;
  }

  const bare = (each: NoteInput): Promise<Note> => fillTemplate(each, template);
  const withTyped = (each: NoteInput): Promise<Note> => writeNote(each, template, { ...written, note });
  const hasNewAnswers = JSON.stringify(promptAnswers) !== JSON.stringify(shown.promptAnswers);
  const hasAnswers = !hasNewAnswers || (await refill({ promptAnswers }, withTyped)).isWhole;
  if (meta.title !== written.title) await refill({ meta }, bare);
  if (remark !== shown.remark) {
    const [earlierNote, earlierRemark] = [updated, shown.remark];
    if ((await refill({ remark }, bare)).note === earlierNote) updated = withRemark(updated, remark, earlierRemark);
  }
  const added = tags.filter((tag) => !shown.tags.includes(tag));
  return {
    note: withTags(withOwnProperties(updated, unwrittenChanges(draft), tags), added),
    warnings: hasAnswers ? [] : [uiMessage('answersNotInEdit')],
  };
}
