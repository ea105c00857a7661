// Stands in for a language model's server, in OpenAI's and Anthropic's formats as their API references give them.
// The answers that are marked as Ollama's are copied from version 0.24.
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import type { LanguageModel } from '../../src/prompts/model.ts';
import { type Loopback, serveOnLoopback } from '../../tools/browser/loopback.ts';

type Format = LanguageModel['format'];

export const MODEL_NAME = 'small-1';

export interface ModelRequest {
  path: string;
  headers: IncomingHttpHeaders;
  /** The body as it came. */
  body: string;
  /** The page's text and the prompts, as the stand-in finds them in the user's message. */
  text: string;
  prompts: string[];
  /** Whether the client left before the reply's end. */
  wasCancelled: boolean;
}

/** Each is a status, and the error's type, code and message in OpenAI's format. */
const ERRORS = {
  'rate-limit': [429, 'requests', 'rate_limit_exceeded', 'Rate limit reached for requests'],
  'no-credit': [429, 'insufficient_quota', 'insufficient_quota', 'You exceeded your current quota.'],
  'text-too-long': [400, 'invalid_request_error', 'context_length_exceeded', 'Your input exceeds the limit.'],
  'server-error': [500, 'server_error', null, 'The server had an error while processing your request.'],
} as const;

const ANTHROPIC_ERRORS = {
  'rate-limit': [429, 'rate_limit_error', null, 'Your account has hit a rate limit.'],
  'no-credit': [400, 'invalid_request_error', null, 'Your credit balance is too low to access the Anthropic API.'],
  'text-too-long': [400, 'invalid_request_error', null, 'prompt is too long: 215400 tokens > 200000 maximum'],
  'server-error': [529, 'overloaded_error', null, 'Overloaded'],
} as const;

export type ModelFailure =
  | keyof typeof ERRORS
  | 'origin-refused'
  | 'html'
  | 'redirect'
  | 'stream-cut'
  | 'stream-ended'
  | 'stream-error'
  | 'stream-stalled'
  | 'answer-too-long'
  | 'refusal'
  | 'malformed';

const PATHS: Record<string, Format> = { '/v1/chat/completions': 'openai', '/v1/messages': 'anthropic' };
const FIELDS = {
  openai: ['model', 'messages', 'stream', 'stream_options'],
  anthropic: ['model', 'messages', 'stream', 'system', 'max_tokens'],
};

export class ModelServer {
  readonly requests: ModelRequest[] = [];
  /** The key that the server requires. With none, it takes any request, as a local server does. */
  key: string | undefined;
  /** The answers by prompt. Any other prompt gets `Answer to PROMPT`, and `null` is no answer. */
  answers: Record<string, unknown> = {};
  /** The model's whole text, in place of the JSON of the answers. */
  reply: string | undefined;
  failure: ModelFailure | undefined;
  /** The most tokens that the server reads. It drops the rest in silence, as Ollama does. */
  contextTokens = Infinity;
  #loopback: Loopback;
  #held: Promise<void> | undefined;

  static async start(): Promise<ModelServer> {
    const server = new ModelServer();
    server.#loopback = await serveOnLoopback((request, response) => server.#answer(request, response));
    return server;
  }

  get origin(): string {
    return this.#loopback.origin;
  }

  get host(): string {
    return new URL(this.origin).host;
  }

  model(format: Format = 'openai'): LanguageModel {
    return { url: `${this.origin}/v1`, name: MODEL_NAME, format };
  }

  /** Requests are recorded, but get no reply until the returned function is called. */
  hold(): () => void {
    let release: () => void;
    this.#held = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  reset(): void {
    this.requests.length = 0;
    this.key = this.reply = this.failure = this.#held = undefined;
    this.answers = {};
    this.contextTokens = Infinity;
  }

  close(): void {
    this.#loopback.close();
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url: path, headers, method } = incoming;
    const body = await readText(incoming);
    const json = method === 'POST' && headers['content-type'] === 'application/json' ? JSON.parse(body) : {};
    const message = String(json.messages?.at(-1)?.content);
    const [, , text = '', rest = ''] = /^<(page-\w+)>\n(.*)\n<\/\1>(.*)$/s.exec(message) ?? [];
    const asked = [...rest.matchAll(/^(answer_\d+): (".*")$/gm)].map(([, name, prompt]) => [name, JSON.parse(prompt)]);
    const request = { path, headers, body, text, prompts: asked.map(([, prompt]) => prompt), wasCancelled: false };
    this.requests.push(request);
    response.on('close', () => {
      request.wasCancelled = !response.writableEnded;
    });
    await this.#held;

    const { failure } = this;
    const format = method === 'POST' && PATHS[path];
    // These two are Ollama's answers. Like Ollama, the stand-in lets no other origin read a response.
    if (failure === 'origin-refused') return void response.writeHead(403, { 'content-length': 0 }).end();
    if (!format) return void response.writeHead(404, { 'content-type': 'text/plain' }).end('404 page not found');
    if (failure === 'html') return void response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Hello</h1>');
    if (failure === 'redirect') return void response.writeHead(307, { location: '/elsewhere' }).end();
    const error = this.#errorFor(format, headers, json);
    if (error) {
      const [status, type, code, message] = error;
      response.writeHead(status, { 'content-type': 'application/json' });
      return void response.end(JSON.stringify(errorBody(format, type, code, message)));
    }
    const answers = asked.map(([name, prompt]) => [
      name,
      Object.hasOwn(this.answers, prompt) ? this.answers[prompt] : `Answer to ${prompt}`,
    ]);
    const reply = failure === 'malformed' ? 'It is a nice page.' : JSON.stringify(Object.fromEntries(answers));
    const tokens = Math.min(Math.ceil(Buffer.byteLength(body) / 4), this.contextTokens);
    const events = EVENTS[format]((this.reply ?? reply).match(/.{1,7}/gsu) ?? [], tokens, failure);
    stream(response, format, events, failure);
  }

  #errorFor(format: Format, headers: IncomingHttpHeaders, json) {
    const isOpenAi = format === 'openai';
    const key = isOpenAi ? headers.authorization?.replace(/^Bearer /, '') : (headers['x-api-key'] as string);
    const unauthorised = (message: string) =>
      [401, isOpenAi ? 'invalid_request_error' : 'authentication_error', 'invalid_api_key', message] as const;
    if (this.key && !key) return unauthorised("You didn't provide an API key.");
    // OpenAI echoes both ends of a wrong key.
    if (this.key && key !== this.key)
      return unauthorised(`Incorrect API key provided: ${key.slice(0, 8)}*****${key.slice(-4)}.`);
    if (!isOpenAi && headers.origin && !headers['anthropic-dangerous-direct-browser-access'])
      return unauthorised("CORS requests must set 'anthropic-dangerous-direct-browser-access' header");
    const roles = json.messages?.map(({ role }) => role).join();
    const faults = [
      Object.keys(json).some((field) => !FIELDS[format].includes(field)) && 'Unrecognized request argument',
      json.stream !== true && 'stream: must be true',
      roles !== (isOpenAi ? 'system,user' : 'user') && 'messages: unexpected roles',
      isOpenAi && !json.stream_options?.include_usage && 'stream_options: include_usage is missing',
      !isOpenAi && !(json.max_tokens > 0) && 'max_tokens: Field required',
      !isOpenAi && headers['anthropic-version'] !== '2023-06-01' && 'anthropic-version: header is required',
    ].filter(Boolean);
    if (faults.length > 0) return [400, 'invalid_request_error', null, faults.join('; ')] as const;
    // This is Ollama's answer.
    if (json.model !== MODEL_NAME) return [404, 'not_found_error', null, `model '${json.model}' not found`] as const;
    return (isOpenAi ? ERRORS : ANTHROPIC_ERRORS)[this.failure as keyof typeof ERRORS];
  }
}

function errorBody(format: Format, type: string, code: string | null, message: string) {
  return format === 'openai'
    ? { error: { message, type, param: null, code } }
    : { type: 'error', error: { type, message } };
}

const EVENTS = {
  openai(pieces: string[], tokens: number, failure: ModelFailure | undefined) {
    const base = { id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: MODEL_NAME };
    const chunk = (delta: object, reason: string = null) => ({
      ...base,
      choices: [{ index: 0, delta, finish_reason: reason }],
      usage: null,
    });
    return [
      chunk({ role: 'assistant', content: '' }),
      chunk({ content: null, reasoning_content: 'A draft: {"answer_1": "draft"}' }),
      ...(failure === 'refusal'
        ? [chunk({ refusal: 'I cannot help with that.' })]
        : pieces.map((content) => chunk({ content }))),
      chunk({}, failure === 'answer-too-long' ? 'length' : 'stop'),
      { ...base, choices: [], usage: { prompt_tokens: tokens, completion_tokens: pieces.length } },
      '[DONE]',
    ];
  },
  anthropic(pieces: string[], tokens: number, failure: ModelFailure | undefined) {
    const block = (index: number, start: object, deltas: object[]) => [
      { type: 'content_block_start', index, content_block: start },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
    const usage = { input_tokens: tokens, output_tokens: 1 };
    const reason = { 'answer-too-long': 'max_tokens', refusal: 'refusal' }[failure] ?? 'end_turn';
    const texts = pieces.map((text) => ({ type: 'text_delta', text }));
    return [
      { type: 'message_start', message: { id: 'msg_1', role: 'assistant', model: MODEL_NAME, content: [], usage } },
      { type: 'ping' },
      ...block(0, { type: 'thinking', thinking: '' }, [{ type: 'thinking_delta', thinking: '{"answer_1": "draft"}' }]),
      ...block(1, { type: 'text', text: '' }, texts),
      { type: 'message_delta', delta: { stop_reason: reason }, usage: { output_tokens: pieces.length } },
      { type: 'message_stop' },
    ];
  },
};

function stream(response: ServerResponse, format: Format, events: unknown[], failure: ModelFailure | undefined): void {
  const lineOf = (event): string =>
    `${format === 'anthropic' ? `event: ${event.type}\n` : ''}data: ${event === '[DONE]' ? event : JSON.stringify(event)}\n\n`;
  // A broken stream has all of the text, so that only its missing end tells it from a whole one.
  const sent = (failure?.startsWith('stream-') ? events.slice(0, -3) : events).map(lineOf);
  if (failure === 'stream-error') sent.push(lineOf(errorBody(format, 'overloaded_error', null, 'Overloaded')));
  response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' });
  // OpenRouter and DeepSeek keep a connection open with comments.
  response.write(`: keep-alive\n\n${sent.join('')}`, () => {
    if (failure === 'stream-cut') response.destroy();
    else if (failure !== 'stream-stalled') response.end();
  });
}
