import { renderNote } from './note.ts';
import type { ObsidianJob, ObsidianOutcome } from './obsidian/job.ts';
import { PageAnswers } from './page/answers.ts';
import type { Note, NoteTemplate } from './template.ts';
import { TemplateError, templateErrorInfo } from './template-error.ts';
import { type NoteInput, withAnswers } from './variables.ts';

/** Runs it where a slow regular expression can be stopped. Gives nothing if it had to be. */
export type RunObsidian = (job: ObsidianJob) => Promise<ObsidianOutcome | undefined>;

/** Fills a template of either language, and asks the page for what that takes. A broken one costs no clip. */
export async function fillNote(
  input: NoteInput,
  template: NoteTemplate | undefined,
  runObsidian: RunObsidian,
): Promise<Note> {
  if (template?.language !== 'obsidian') return withAnswers(input, () => renderNote(input, template));

  const { answers = new PageAnswers(), clipped, ...plain } = input;
  const outcome = await answers.settle(async () => {
    const ran = await runObsidian({ template, input: plain, clipped: clipped.getTime(), known: answers.known });
    for (const key of ran?.open ?? []) answers.open.add(key);
    return ran;
  });
  const stopped = templateErrorInfo(new TemplateError('too-much', 'it runs too long'), 'note');
  const { note, fileName, folder, templateErrors = [stopped] } = outcome ?? {};
  const standIn = note !== undefined && fileName !== undefined ? { note, fileName } : renderNote(input);
  return {
    note: note ?? standIn.note,
    fileName: fileName ?? standIn.fileName,
    folder: outcome || !template.folder?.trim() ? folder : { ...stopped, part: 'folder' },
    templateErrors,
  };
}
