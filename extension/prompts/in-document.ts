// Runs the background's requests in a document, which can load the client on demand.
import { ModelError } from '../../src/prompts/error.ts';
import type { LanguageModel } from '../../src/prompts/model.ts';
import type { ModelReply, PromptRequest } from '../../src/prompts/request.ts';
import { CodedError } from '../i18n/errors.ts';
import { askWithStoredKey } from './ask.ts';
import { modelErrorMessage } from './errors.ts';

const running = new Map<string, AbortController>();

export async function askModel(id: string, model: LanguageModel, request: PromptRequest): Promise<ModelReply> {
  const cancelling = new AbortController();
  running.set(id, cancelling);
  try {
    return await askWithStoredKey(model, request, cancelling.signal);
  } catch (error) {
    throw error instanceof ModelError ? CodedError.of(modelErrorMessage(error.info)) : error;
  } finally {
    running.delete(id);
  }
}

export function cancelAsking(id: string): void {
  running.get(id)?.abort();
}
