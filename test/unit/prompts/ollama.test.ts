import { expect, test } from 'vitest';
import { askModel } from '../../../src/prompts/ask.ts';
import { OLLAMA, startOllama } from '../../support/ollama.ts';

test.runIf(OLLAMA).each(['openai', 'anthropic'] as const)(
  'Ollama answers, fails and cuts a text in the %s format as the stand-in does',
  { timeout: 60_000 },
  async (format) => {
    const url = await startOllama('{"answer_1": ["绿茶", "tea"]}', { OLLAMA_CONTEXT_LENGTH: '2048' });
    const ask = (change: object, text = 'Tea', send = fetch) =>
      askModel(
        { url, name: 'fixed', format, ...change },
        undefined,
        { prompts: ['tags'], text, fullLength: 0 },
        { fetch: send },
      );
    const fromExtension: typeof fetch = (address, init) =>
      fetch(address, { ...init, headers: { ...init.headers, origin: 'chrome-extension://a' } });
    const answers = { tags: ['绿茶', 'tea'] };

    expect(await ask({})).toEqual({ answers, wasCutByServer: false });
    expect(await ask({}, 'Green tea is picked in spring. '.repeat(100))).toEqual({ answers, wasCutByServer: true });
    await expect(ask({ name: 'big' })).rejects.toMatchObject({
      info: { problem: 'unknown-model', detail: "model 'big' not found" },
    });
    await expect(ask({ url: `${url}/other` })).rejects.toMatchObject({
      info: { problem: 'wrong-address', detail: '404 page not found' },
    });
    await expect(ask({}, 'Tea', fromExtension)).rejects.toMatchObject({ info: { problem: 'origin-refused' } });
  },
);
