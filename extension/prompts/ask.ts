// Chromium's offscreen document runs this file, so it may use no extension API.
import type { LanguageModel } from '../../src/prompts/model.ts';
import type { ModelReply, PromptRequest } from '../../src/prompts/request.ts';
import { keyFor } from './key.ts';

/**
 * Rejects with a `ModelError`, or with the signal's reason. It needs a document, since it loads the client on demand.
 * The options pass `typedKey`, to try a key before it replaces the stored one.
 */
export async function askWithStoredKey(
  model: LanguageModel,
  request: PromptRequest,
  signal: AbortSignal,
  typedKey?: string,
): Promise<ModelReply> {
  const [{ askModel }, key] = await Promise.all([import('../../src/prompts/ask.ts'), keyFor(model.url)]);
  return askModel(model, typedKey || key, request, { signal });
}
