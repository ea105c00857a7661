// Gives the notes of a save their answers, and says what they lack.
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { type ComposedNote, composeNote } from '../save/compose.ts';
import type { User } from '../save/user.ts';
import { settingsRecord } from '../storage/settings.ts';
import { type Asked, askedKey, unanswered } from './asked.ts';
import { sendPrompts, whenAnswered } from './asking.ts';
import { automaticPrompts } from './automatic.ts';
import { requestFor } from './request.ts';

interface Options {
  targetName: string;
  user: User;
  /** Whether a request that failed earlier is repeated, since the user has no window in which to do that. */
  triesAgain: boolean;
}

/** The notes ask in turn, and none asks once a request has failed or the user has cancelled the save. */
export async function withPromptAnswers(notes: ComposedNote[], options: Options): Promise<ComposedNote[]> {
  const { targetName, user, triesAgain } = options;
  let hasFailed = false;

  async function answer(note: ComposedNote, index: number): Promise<Asked> {
    const key = askedKey(note.capture);
    const earlier = await whenAnswered(key);
    const { model } = (await settingsRecord.read()).value;
    const sent = triesAgain && earlier.request?.state === 'failed' ? [] : earlier.sent;
    const prompts = hasFailed ? [] : await automaticPrompts(note, model, sent);
    const request = prompts.length > 0 && (await requestFor(note, prompts));
    if (!model || !request) return earlier;
    user.throwIfCancelled();
    if (notes.length > 1) user.showProgress(index, notes.length);
    sendPrompts(key, model, request);
    const asked = await whenAnswered(key);
    hasFailed = asked.request?.state === 'failed';
    return asked;
  }

  const answered = [...notes];
  for (const [index, note] of notes.entries()) {
    if (note.prompts.length === 0) continue;
    const { request, answers } = await answer(note, index);
    const composed = Object.keys(answers).length > 0 ? await composeNote(note.capture, targetName) : note;
    const warnings = [...composed.warnings, ...(request?.warnings ?? []), ...lackOf(composed)];
    answered[index] = { ...composed, warnings };
  }
  return answered;
}

function lackOf({ prompts, input }: ComposedNote): UiMessage[] {
  const starts = unanswered(prompts, input.promptAnswers).map((prompt) => prompt.replace(/^(.{40}).+/su, '$1…'));
  return starts.length > 0 ? [uiMessage('promptsLeftEmpty', starts.join(' · '))] : [];
}
