import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { askModel } from '../../../src/prompts/ask.ts';
import { MAX_SILENCE_MS, MAX_TOTAL_MS } from '../../../src/prompts/connection.ts';
import { ModelError } from '../../../src/prompts/error.ts';
import { buildRequest } from '../../../src/prompts/request.ts';
import { type ModelFailure, ModelServer } from '../../support/model-server.ts';

const KEY = 'sk-proj-Zq81xKfw0PLm7Tt2';
const CLIP = {
  title: '茶',
  author: 'Ann',
  published: '',
  url: 'https://example.com/tea',
  content: '绿茶 is green. 🍵',
};
const REQUEST = buildRequest(['a summary', '三个"标签"\n中文'], CLIP);

let server: ModelServer;
beforeAll(async () => {
  server = await ModelServer.start();
});
afterAll(() => server.close());
afterEach(() => {
  server.reset();
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

async function infoOf(asking: Promise<unknown>) {
  const error = await asking.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(ModelError);
  return error.info;
}

describe.each(['openai', 'anthropic'] as const)('in the %s format', (format) => {
  const ask = (key?: string, options = {}, request = REQUEST) => askModel(server.model(format), key, request, options);

  test('one request carries the text and all prompts', async () => {
    server.key = KEY;
    server.answers = { [REQUEST.prompts[1]]: ['茶', '绿茶 🍵'] };
    expect(await ask(KEY)).toEqual({
      answers: { 'a summary': 'Answer to a summary', [REQUEST.prompts[1]]: ['茶', '绿茶 🍵'] },
      wasCutByServer: false,
    });
    expect(server.requests).toMatchObject([{ text: REQUEST.text, prompts: REQUEST.prompts }]);
  });

  test('nothing from the environment or about the machine is sent', async () => {
    for (const provider of ['OPENAI', 'ANTHROPIC']) {
      for (const name of ['API_KEY', 'AUTH_TOKEN', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
        vi.stubEnv(`${provider}_${name}`, 'leaked');
      vi.stubEnv(`${provider}_CUSTOM_HEADERS`, 'X-Own: leaked');
      vi.stubEnv(`${provider}_BASE_URL`, `${server.origin}/leaked`);
    }
    await ask();
    expect(JSON.stringify(server.requests)).not.toMatch(/leaked|unused|stainless|authorization|x-api-key|\/JS |trace/i);
  });

  test.each<[ModelFailure, string]>([
    ['rate-limit', 'rate-limit'],
    ['no-credit', 'no-credit'],
    ['text-too-long', 'text-too-long'],
    ['server-error', 'server-error'],
    ['origin-refused', 'origin-refused'],
    ['html', 'wrong-address'],
    ['redirect', 'redirect'],
    ['stream-cut', 'stream-cut'],
    ['stream-ended', 'stream-cut'],
    ['stream-error', 'server-error'],
    ['answer-too-long', 'answer-too-long'],
    ['refusal', 'refusal'],
    ['malformed', 'malformed'],
  ])('%s is reported as %s, after one request', async (failure, problem) => {
    server.failure = failure;
    expect(await infoOf(ask())).toMatchObject({ problem, host: server.host });
    expect(server.requests).toHaveLength(1);
  });

  test('a missing, a wrong and an unsendable key are told apart, and never quoted', async () => {
    server.key = 'another';
    expect((await infoOf(ask())).problem).toBe('key-missing');
    expect(await infoOf(ask(KEY))).toMatchObject({ problem: 'key-refused', detail: 'Incorrect API key provided: …' });
    expect(await infoOf(ask(`${KEY}。`))).toMatchObject({ problem: 'key-invalid', detail: '' });
    expect(server.requests).toHaveLength(2);
  });

  test('an unknown model, a wrong path and a closed port are told apart', async () => {
    const closed = await ModelServer.start();
    closed.close();
    const askAt = (change: object) => infoOf(askModel({ ...server.model(format), ...change }, undefined, REQUEST));
    expect(await askAt({ name: 'big' })).toMatchObject({ problem: 'unknown-model', detail: "model 'big' not found" });
    expect((await askAt({ url: `${server.origin}/other` })).problem).toBe('wrong-address');
    expect(await askAt({ url: closed.origin })).toMatchObject({ problem: 'unreachable', detail: 'ECONNREFUSED' });
  });

  test.each(['Green tea is picked in spring. ', '绿茶在春天采摘，随后杀青。'])(
    'a server that drops text in silence is found out: %s',
    async (sentence) => {
      const long = buildRequest(['a summary'], { ...CLIP, content: sentence.repeat(1500) });
      expect((await ask(undefined, {}, long)).wasCutByServer).toBe(false);
      server.contextTokens = 4096;
      expect((await ask(undefined, {}, long)).wasCutByServer).toBe(true);
    },
  );

  test.each(['before', 'during'])(
    'an abort %s the stream rejects with its reason, and ends the request',
    async (when) => {
      if (when === 'before') server.hold();
      else server.failure = 'stream-stalled';
      const controller = new AbortController();
      const asking = ask(undefined, { signal: controller.signal });
      await vi.waitUntil(() => server.requests.length > 0);
      controller.abort('stop');
      await expect(asking).rejects.toBe('stop');
      await vi.waitUntil(() => server.requests[0].wasCancelled);
      await expect(ask(undefined, { signal: controller.signal })).rejects.toBe('stop');
      expect(server.requests).toHaveLength(1);
    },
  );

  /** Asks a server that sends `chunk` at every `interval` of a clock which the test moves. */
  async function askDripping(chunk: string, interval: number) {
    vi.useFakeTimers();
    const start = Date.now();
    const fetch = async (_, { signal }) => {
      const body = new ReadableStream({
        start(stream) {
          const timer = setInterval(() => stream.enqueue(new TextEncoder().encode(chunk)), interval);
          signal.addEventListener('abort', () => clearInterval(timer) ?? stream.error(signal.reason));
        },
      });
      return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
    };
    const asking = infoOf(ask(undefined, { fetch }));
    await vi.dynamicImportSettled();
    await vi.runAllTimersAsync();
    return [(await asking).problem, Date.now() - start];
  }

  test('silence, an endless stream and a huge one each end the request', async () => {
    expect(await askDripping(': waiting\n\n', MAX_SILENCE_MS + 1)).toEqual(['timeout', MAX_SILENCE_MS]);
    expect(await askDripping(': waiting\n\n', MAX_SILENCE_MS - 1)).toEqual(['timeout', MAX_TOTAL_MS]);
    expect(await askDripping(`: ${'x'.repeat(2 ** 20)}\n\n`, 1)).toEqual(['answer-too-long', 32]);
    expect(await askDripping('event: message_delta\ndata: {oops\n\n', 1)).toEqual(['malformed', 1]);
  });

  test('an answer of any length is not collected', async () => {
    server.answers = { 'a summary': 'x'.repeat(200_000) };
    expect((await infoOf(ask())).problem).toBe('answer-too-long');
  });
});
