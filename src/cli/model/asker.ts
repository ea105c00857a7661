// Asks the language model for every note of a run. This folder loads only for `--model`.
import pLimit from 'p-limit';
import { fetch as fetchWith, type RequestInit } from 'undici';
import type { Clip } from '../../clip.ts';
import type { Asked, AskModel } from '../../clip-note.ts';
import { askModel } from '../../prompts/ask.ts';
import { ModelError, type ModelProblem } from '../../prompts/error.ts';
import { hostOf, isUnencrypted, type LanguageModel } from '../../prompts/model.ts';
import { buildRequest } from '../../prompts/request.ts';
import { report } from '../terminal.ts';
import { sharedDispatcher } from '../web/proxy.ts';
import { keyFor } from './key.ts';
import { explainModelError } from './messages.ts';

/** After this many failures in a row, the server is asked no more. A problem that is not listed is one page's own. */
const MAX_FAILURES: Partial<Record<ModelProblem, number>> = {
  'key-missing': 1,
  'key-refused': 1,
  'key-invalid': 1,
  'origin-refused': 1,
  'unknown-model': 1,
  'wrong-address': 1,
  redirect: 1,
  'no-credit': 1,
  unreachable: 3,
  timeout: 3,
  'rate-limit': 3,
  'server-error': 3,
};

/** Throws if a proxy variable is invalid. A request that fails gives a warning, and sets the exit code. */
export function createAsker(model: LanguageModel): AskModel {
  const host = hostOf(model);
  const key = keyFor(model.url, process.env);
  const dispatcher = sharedDispatcher(false);
  const send = ((address: string, init: RequestInit) => fetchWith(address, { ...init, dispatcher })) as typeof fetch;
  if (key && isUnencrypted(model.url)) report(`The key goes to ${host} unencrypted. Use https if the server has it.`);
  let failures = 0;
  let hasGivenUp = false;

  async function ask(prompts: string[], { meta, markdown }: Clip): Promise<Asked> {
    if (hasGivenUp) return failed(`${host} was not asked, because of its earlier error.`);
    const request = buildRequest(prompts, { ...meta, content: markdown });
    try {
      const { answers, wasCutByServer } = await askModel(model, key, request, { fetch: send });
      failures = 0;
      const warnings = prompts
        .filter((prompt) => !Object.hasOwn(answers, prompt))
        .map((prompt) => `${host} gave no answer to the prompt "${prompt}", so it is left empty.`);
      const { text, fullLength } = request;
      if (fullLength > text.length)
        warnings.push(`The text is long, so ${host} got only ${text.length} of its ${fullLength} characters.`);
      if (wasCutByServer)
        warnings.push(`${host} read only part of the text. Raise its context length, as with OLLAMA_CONTEXT_LENGTH.`);
      return { answers, warnings };
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      const limit = MAX_FAILURES[error.info.problem];
      failures = limit ? failures + 1 : 0;
      hasGivenUp = failures >= (limit ?? Infinity);
      return failed(explainModelError(error.info));
    }
  }

  // A local server answers one request at a time, and the others would run out of time in its queue.
  const inTurn = pLimit(1);
  return async (prompts, clip) => (clip.markdown.trim() ? inTurn(ask, prompts, clip) : { warnings: [] });
}

function failed(reason: string): Asked {
  process.exitCode = 1;
  return { warnings: [`The prompts are left empty: ${reason}`] };
}
