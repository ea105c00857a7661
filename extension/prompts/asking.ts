// Runs the requests to a language model. They belong to the background, so that they outlive the popup.
import { hostOf, type LanguageModel } from '../../src/prompts/model.ts';
import type { ModelReply, PromptRequest } from '../../src/prompts/request.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { PromptsApi } from '../messaging/background-api.ts';
import { keepAwake } from '../save/keep-awake.ts';
import { callOwnDocument } from '../save/own-document.ts';
import { type Asked, forgetOldest, readAsked, updateAsked } from './asked.ts';
import { mayReach } from './permission.ts';

type Outcome = Omit<NonNullable<Asked['request']>, 'host'> & Partial<Pick<Asked, 'answers'>>;

const running = new Map<string, { done: Promise<void>; cancelling: AbortController }>();

export const PROMPTS_API: PromptsApi = {
  sendPrompts,
  cancelPrompts: (key) => running.get(key)?.cancelling.abort(),
  checkPrompts: (key) => (running.has(key) ? undefined : endInterrupted(key)),
  editAnswer: (key, prompt, answer) =>
    updateAsked(key, ({ answers }) => ({ answers: { ...answers, [prompt]: answer } })),
};

/** Starts a request, unless the clip has one under way. */
export function sendPrompts(key: string, model: LanguageModel, request: PromptRequest): void {
  if (running.has(key)) return;
  const cancelling = new AbortController();
  const done = keepAwake(() => run(key, model, request, cancelling.signal)).finally(() => running.delete(key));
  running.set(key, { done, cancelling });
}

/** Settles when the clip has no request under way. */
export async function whenAnswered(key: string): Promise<Asked> {
  await (running.get(key)?.done ?? endInterrupted(key));
  return readAsked(key);
}

async function run(key: string, model: LanguageModel, request: PromptRequest, signal: AbortSignal): Promise<void> {
  const host = hostOf(model);
  await forgetOldest();
  await updateAsked(key, ({ sent }) => ({
    sent: [...new Set([...sent, ...request.prompts])],
    request: { host, state: 'waiting', warnings: [] },
  }));
  const { answers: added, ...outcome } = await ask(model, request, signal).then(
    (reply): Outcome => ({ state: 'answered', warnings: warningsOf(request, reply, host), answers: reply.answers }),
    (error: unknown): Outcome =>
      signal.aborted ? { state: 'cancelled', warnings: [] } : { state: 'failed', warnings: [uiMessageOf(error)] },
  );
  await updateAsked(key, ({ answers }) => ({ answers: { ...answers, ...added }, request: { host, ...outcome } }));
}

/** The client is loaded on demand, which a service worker cannot do. */
async function ask(model: LanguageModel, request: PromptRequest, signal: AbortSignal): Promise<ModelReply> {
  if (!(await mayReach(model))) throw new CodedError('promptsNotAllowed', hostOf(model));
  signal.throwIfAborted();
  const id = crypto.randomUUID();
  signal.addEventListener('abort', () => callOwnDocument('cancelAsking', id));
  return callOwnDocument('askModel', id, model, request);
}

function warningsOf({ text, fullLength }: PromptRequest, { wasCutByServer }: ModelReply, host: string): UiMessage[] {
  return [
    ...(fullLength > text.length ? [uiMessage('promptsWereCut', text.length, fullLength)] : []),
    ...(wasCutByServer ? [uiMessage('promptsCutByServer', host)] : []),
  ];
}

/** A request that waits but is not running was lost when the browser stopped the background. */
async function endInterrupted(key: string): Promise<void> {
  if ((await readAsked(key)).request?.state !== 'waiting') return;
  await updateAsked(key, ({ request }) => {
    if (request?.state !== 'waiting' || running.has(key)) return {};
    return { request: { ...request, state: 'failed', warnings: [uiMessage('promptsInterrupted', request.host)] } };
  });
}
