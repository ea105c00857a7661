// Records the templates whose prompts may be sent with no button. That is kept apart from the template, so that no
// import, sync or page can turn it on.
import type { LanguageModel } from '../../src/prompts/model.ts';
import type { ComposedNote } from '../save/compose.ts';
import { Secret } from '../storage/access.ts';
import type { Template } from '../storage/templates.ts';
import { unanswered } from './asked.ts';

const allowed = new Secret<string>('automaticPrompts');

export async function isAutomatic(template: Template, model: LanguageModel | undefined): Promise<boolean> {
  return model !== undefined && (await allowed.read(template.id)) === termsOf(template, model);
}

/** Lists the prompts of a note that are to be sent now with no button. A private page and a manual never have any. */
export async function automaticPrompts(
  { template, prompts, input, capture }: ComposedNote,
  model: LanguageModel | undefined,
  sent: string[],
): Promise<string[]> {
  if (!template || capture.isPrivate || !capture.sourceId || !(await isAutomatic(template, model))) return [];
  return unanswered(prompts, input.promptAnswers).filter((prompt) => !sent.includes(prompt));
}

/** Without a model, this turns it off. */
export function setAutomatic(template: Template, model: LanguageModel | undefined): Promise<void> {
  return model ? allowed.keep(template.id, termsOf(template, model)) : allowed.forget(template.id);
}

/** The user agrees to one server and one text of the template, so a change of either from elsewhere ends it. */
function termsOf({ patterns, note, fileName, folder, properties = [] }: Template, { url }: LanguageModel): string {
  return JSON.stringify([new URL(url).origin, patterns, note, fileName, folder, properties.map(({ value }) => value)]);
}
