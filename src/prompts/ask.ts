// Asks a language model. Import this file only on demand, since it brings a provider's SDK.
import { weightedLength } from '../lexicon/characters.ts';
import { Connection } from './connection.ts';
import { ModelError } from './error.ts';
import type { Format, Piece } from './formats/format.ts';
import { instructionsFor } from './instructions.ts';
import { endpointOf, hostOf, type LanguageModel } from './model.ts';
import { readAnswers } from './read-answers.ts';
import type { ModelReply, PromptRequest } from './request.ts';
import { detailOf, type Failure, failureOfError } from './server-error.ts';

export interface AskOptions {
  signal?: AbortSignal;
  fetch?: typeof fetch;
}

interface Received {
  text: string;
  inputTokens: number;
  failure?: Failure;
}

const FORMATS: Record<LanguageModel['format'], () => Promise<{ format: Format }>> = {
  openai: () => import('./formats/openai.ts'),
  anthropic: () => import('./formats/anthropic.ts'),
};

const MAX_REPLY_LENGTH = 200_000;
/** Tokenisers put three to five letters in a token, with an ideograph as three. More means that text went unread. */
const MAX_LETTERS_PER_TOKEN = 7;

/** Sends the text and all prompts in one request. It rejects with a `ModelError`, or with the signal's reason. */
export async function askModel(
  model: LanguageModel,
  key: string | undefined,
  request: PromptRequest,
  { signal, fetch: send = fetch }: AskOptions = {},
): Promise<ModelReply> {
  const errorOf = ({ problem, message = '' }: Failure): ModelError =>
    new ModelError({
      problem: problem === 'key-refused' && !key ? 'key-missing' : problem,
      host: hostOf(model),
      detail: detailOf(message, key),
    });
  if (key && /[^ -~]/.test(key)) throw errorOf({ problem: 'key-invalid' });
  const { format } = await FORMATS[model.format]();
  signal?.throwIfAborted();

  const instructions = instructionsFor(request);
  const connection = new Connection();
  const fetcher = connection.fetcher(endpointOf(model), format.headers(key), send);
  const close = (): void => connection.close();
  signal?.addEventListener('abort', close);
  const { text, inputTokens, failure } = await receive(format.stream(model.name, instructions, fetcher));
  signal?.removeEventListener('abort', close);
  close();

  signal?.throwIfAborted();
  if (failure) throw errorOf(connection.failure ?? failure);
  const answers = readAnswers(text, request.prompts);
  if (Object.keys(answers).length === 0) throw errorOf({ problem: 'malformed', message: text });
  return { answers, wasCutByServer: isTooFew(inputTokens, instructions.system + instructions.user) };
}

async function receive(pieces: AsyncIterable<Piece>): Promise<Received> {
  let text = '';
  let refusal = '';
  let inputTokens = 0;
  let end: Piece['end'];
  let thrown: Failure | undefined;
  try {
    for await (const piece of pieces) {
      text += piece.text ?? '';
      refusal += piece.refusal ?? '';
      inputTokens = piece.inputTokens || inputTokens;
      end = piece.end ?? end;
      if (text.length > MAX_REPLY_LENGTH) return { text, inputTokens, failure: { problem: 'answer-too-long' } };
    }
  } catch (error) {
    const event: unknown = Object(error).error;
    if (event) thrown = failureOfError(event);
    else if (error instanceof SyntaxError) thrown = { problem: 'malformed' };
  }
  // A connection that breaks after the reply's end has lost only the count of tokens.
  const problem = refusal ? 'refusal' : (end ?? 'stream-cut');
  return { text, inputTokens, failure: thrown ?? (problem === 'whole' ? undefined : { problem, message: refusal }) };
}

/** Whether the server has read too few tokens for what was sent. Runs of spaces and signs can be one token each. */
function isTooFew(tokens: number, sent: string): boolean {
  return tokens > 0 && weightedLength(sent.replace(/\P{L}+/gu, '')) > tokens * MAX_LETTERS_PER_TOKEN;
}
