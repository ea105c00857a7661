import { withInertCode } from './apps/obsidian.ts';
import { renderNote } from './note.ts';
import type { ObsidianJob, ObsidianOutcome } from './obsidian/job.ts';
import { PageAnswers } from './page/answers.ts';
import { lacksSteps } from './page/steps.ts';
import type { Note, NoteTemplate } from './template.ts';
import { TemplateError, templateErrorInfo } from './template-error.ts';
import { withOneTranscript } from './transcript.ts';
import { dataOf, type NoteInput, withAnswers } from './variables.ts';

/** Runs a job where a slow regular expression can be stopped. The result is `undefined` if the job was stopped. */
export type RunObsidian = (job: ObsidianJob) => Promise<ObsidianOutcome | undefined>;

/** Fills a template of either language, and asks the page for the data it reads. The default replaces a broken one. */
export async function fillNote(
  input: NoteInput,
  template: NoteTemplate | undefined,
  runObsidian: RunObsidian,
): Promise<Note> {
  const filled = await withOneTranscript(input, template, (each) => fillTemplate(each, template, runObsidian));
  // The note of a broken template would have none of the answers.
  if (filled.templateErrors.some(({ part }) => part === 'note')) return { ...filled, prompts: undefined };
  if (!template?.note.includes('recipeInstructions')) return filled;
  const isLacking = await withAnswers(input, () => lacksSteps(filled.note, dataOf(input)));
  return isLacking ? { ...filled, lacksSteps: true } : filled;
}

async function fillTemplate(
  input: NoteInput,
  template: NoteTemplate | undefined,
  runObsidian: RunObsidian,
): Promise<Note> {
  if (template?.language !== 'obsidian') return withAnswers(input, () => renderNote(input, template));

  const { answers = new PageAnswers(), clipped, ...plainInput } = input;
  const outcome = await answers.settle(async () => {
    const result = await runObsidian({ template, input: plainInput, clipped: clipped.getTime(), known: answers.known });
    for (const key of result?.open ?? []) answers.open.add(key);
    return result;
  });
  const stopped = templateErrorInfo(new TemplateError('too-much', 'it runs too long'), 'note');
  const { note, fileName, folder, prompts, templateErrors = [stopped] } = outcome ?? {};
  const fallback = note !== undefined && fileName !== undefined ? { note, fileName } : renderNote(input);
  return {
    note: withInertCode(note ?? fallback.note, template.note),
    fileName: fileName ?? fallback.fileName,
    folder: outcome || !template.folder?.trim() ? folder : { ...stopped, part: 'folder' },
    templateErrors,
    prompts,
  };
}
