// Chromium's offscreen document runs this file, so it may use no extension API.
import type { LanguageModel } from '../../src/prompts/model.ts';
import type { ModelReply, PromptRequest } from '../../src/prompts/request.ts';
import { keyFor } from './key.ts';

/** Rejects with a `ModelError`, or with the signal's reason. It needs a document, since it loads the client on demand. */
export async function askWithStoredKey(
  model: LanguageModel,
  request: PromptRequest,
  signal: AbortSignal,
): Promise<ModelReply> {
  const [{ askModel }, key] = await Promise.all([import('../../src/prompts/ask.ts'), keyFor(model.url)]);
  return askModel(model, key, request, { signal });
}
