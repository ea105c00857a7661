// Gives the notes of a save their answers, and says what they lack.
import pLimit from 'p-limit';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { type ComposedNote, composeNote } from '../save/compose.ts';
import { settingsRecord } from '../storage/settings.ts';
import { type Asked, askedKey, unanswered } from './asked.ts';
import { sendPrompts, whenAnswered } from './asking.ts';
import { automaticPrompts } from './automatic.ts';
import { requestFor } from './request.ts';

/** Composes the notes of one save. They ask in turn, and none asks once a request has failed. */
export class AnsweredNotes {
  readonly #targetName: string;
  readonly #triesAgain: boolean;
  readonly #inTurn = pLimit(1);
  #hasFailed = false;

  /** `triesAgain` is for a save that has no window, in which the user could repeat a request that failed earlier. */
  constructor(targetName: string, triesAgain: boolean) {
    this.#targetName = targetName;
    this.#triesAgain = triesAgain;
  }

  async compose(capture: TabCapture): Promise<ComposedNote> {
    const first = await composeNote(capture, this.#targetName);
    if (first.prompts.length === 0) return first;
    const { request } = await this.#inTurn(() => this.#answer(first));
    const composed = await composeNote(capture, this.#targetName);
    const warnings = [...(request?.warnings ?? []), ...lackOf(composed)];
    return { ...composed, warnings: [...composed.warnings, ...warnings] };
  }

  async #answer(composed: ComposedNote): Promise<Asked> {
    const key = askedKey(composed.capture);
    const earlier = await whenAnswered(key);
    const { model } = (await settingsRecord.read()).value;
    const sent = this.#triesAgain && earlier.request?.state === 'failed' ? [] : earlier.sent;
    const prompts = this.#hasFailed ? [] : await automaticPrompts(composed, model, sent);
    const request = prompts.length > 0 && (await requestFor(composed, prompts));
    if (!model || !request) return earlier;
    sendPrompts(key, model, request);
    const asked = await whenAnswered(key);
    this.#hasFailed = asked.request?.state === 'failed';
    return asked;
  }
}

function lackOf({ prompts, input }: ComposedNote): UiMessage[] {
  const lacking = unanswered(prompts, input.promptAnswers);
  return lacking.length > 0 ? [uiMessage('promptsLeftEmpty', shortList(lacking))] : [];
}

function shortList(prompts: string[]): string {
  return prompts.map((prompt) => prompt.replace(/^(.{40}).+/su, '$1…')).join(' · ');
}
