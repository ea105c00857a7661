import { describe, expect, test } from 'vitest';
import { weightedLength } from '../../../src/lexicon/characters.ts';
import { endpointOf, formatOf, hostOf, isUnencrypted, readAddress } from '../../../src/prompts/model.ts';
import { readAnswers } from '../../../src/prompts/read-answers.ts';
import { buildRequest, MAX_TEXT_LENGTH } from '../../../src/prompts/request.ts';
import { detailOf, failureOfError, failureOfResponse } from '../../../src/prompts/server-error.ts';

describe('an address', () => {
  test.each([
    [' localhost:11434/ ', 'http://localhost:11434/v1/chat/completions'],
    ['http://localhost:11434/api/chat', 'http://localhost:11434/v1/chat/completions'],
    ['192.168.1.5:1234/v1/models', 'http://192.168.1.5:1234/v1/chat/completions'],
    ['api.openai.com/v1/', 'https://api.openai.com/v1/chat/completions'],
    ['https://api.openai.com/v1/responses#top', 'https://api.openai.com/v1/chat/completions'],
    ['https://api.deepseek.com/chat/completions', 'https://api.deepseek.com/chat/completions'],
    ['https://openrouter.ai', 'https://openrouter.ai/api/v1/chat/completions'],
    ['https://example.com/api/paas/v4', 'https://example.com/api/paas/v4/chat/completions'],
    ['https://example.com/a/chat/completions?api-version=1', 'https://example.com/a/chat/completions?api-version=1'],
    ['https://api.anthropic.com', 'https://api.anthropic.com/v1/messages'],
    ['https://api.anthropic.com/v1/chat/completions', 'https://api.anthropic.com/v1/chat/completions'],
    ['https://api.deepseek.com/anthropic', 'https://api.deepseek.com/anthropic/v1/messages'],
    ['[::1]:8080/v1/messages/', 'http://[::1]:8080/v1/messages'],
  ])('%s leads to %s', (typed, endpoint) => {
    const { url } = readAddress(typed) as { url: string };
    expect(endpointOf({ url, name: '', format: formatOf(url) })).toBe(endpoint);
    expect(readAddress(url)).toEqual({ url });
  });

  test.each([
    ['', 'invalid'],
    ['ftp://example.com', 'invalid'],
    ['https://*.example.com', 'invalid'],
    ['https://ann:secret@example.com', 'credentials'],
    ['https://example.com/v1?api_key=secret', 'credentials'],
  ])('"%s" is refused as %s', (typed, problem) => {
    expect(readAddress(typed)).toEqual({ problem });
  });

  test('is named with its port, and is unencrypted only on the way to another machine', () => {
    expect(hostOf({ url: 'http://localhost:11434/v1' })).toBe('localhost:11434');
    const addresses = ['http://localhost', 'http://127.0.0.1:1', 'http://[::1]', 'https://a.test', 'http://10.0.0.2'];
    expect(addresses.filter(isUnencrypted)).toEqual(['http://10.0.0.2']);
  });
});

describe('the text', () => {
  const build = (content: string, highlights?: string) =>
    buildRequest(['a', 'a'], { title: 'Tea', author: '', published: '2024', url: 'file:///a', content, highlights });

  test('has the known facts, and no local address or embedded picture', () => {
    const pictures = `![a](data:image/png;base64,${'A'.repeat(5e6)} "t") ![b](<data:image/svg+xml,a b>) ![c](data:image/svg+xml,f\\(1\\)x)`;
    const text = 'Title: Tea\nPublished: 2024\n\nThe data: a, b. ![a]( "t") ![b]() ![c]()';
    expect(build(`The data: a, b. ${pictures}`)).toEqual({ prompts: ['a'], text, fullLength: text.length });
  });

  test.each(['Green tea is picked in spring.', '绿茶在春天采摘。'])('is cut after a paragraph: %s', (paragraph) => {
    const { text, fullLength } = build(`${paragraph}\n\n`.repeat(9000), '> Marked');
    expect(text.endsWith(`\n\n${paragraph}\n\nThe reader's highlights:\n\n> Marked`)).toBe(true);
    expect(MAX_TEXT_LENGTH - weightedLength(text)).toSatisfy((room: number) => room >= 0 && room < 40);
    expect(fullLength).toBeGreaterThan(text.length);
  });

  test('is cut between characters if it has no paragraphs, and keeps a share beside endless highlights', () => {
    const { text } = build(`x${'𠮷'.repeat(100_000)}`, '🍵'.repeat(100_000));
    expect(text).not.toMatch(/\p{Cs}/u);
    expect(weightedLength(text)).toBeLessThanOrEqual(MAX_TEXT_LENGTH);
    expect(text.indexOf('highlights')).toBeGreaterThan(29_000);
  });
});

describe('answers', () => {
  const read = (reply: string) => readAnswers(reply, ['a summary', 'tags']);

  test.each([
    '```json\n{"answer_1": "茶", "answer_2": ["a"]}\n```',
    '<think>Maybe {"answer_1": "draft"}?</think>\n{"answer_1": "茶", "answer_2": ["a"]}',
    'Maybe {"answer_1": "draft", "answer_2": "b"}?</think>{"answer_1": "茶", "answer_2": ["a"]}',
    'Here is "it {as asked}: {"answer_1": "茶", "answer_2": ["a"]} Enjoy :-}',
    '{"answers": {"Answer 1": "茶", "2": ["a"]}}',
    '{"a summary": "茶", "tags": ["a"], "other": "b", "answer_3": "c"}',
    '{"answer_1": "茶"}\n{"answer_2": ["a"]}',
    "{answer_1: '茶', answer_2: ['a',],}",
  ])('are found in %j', (reply) => {
    expect(read(reply)).toEqual({ 'a summary': '茶', tags: ['a'] });
  });

  test.each([
    ['"他说"你好"然后走了"', '他说"你好"然后走了'],
    ['"one\ntwo"', 'one\ntwo'],
    ['"a </think> {b}"', 'a </think> {b}'],
    ['" \\u001b[31mred\\u0000\\r\\nnext "', 'red\nnext'],
    ['0', '0'],
    ['false', 'false'],
    ['["a", 1, true, null, " "]', ['a', '1', 'true']],
    ['[{"1": "a\\u0007", "n": 2}]', '[{"1":"a","n":2}]'],
    ['null', undefined],
    ['" "', undefined],
    ['[]', undefined],
  ])('the value %j becomes %j', (value, answer) => {
    expect(read(`{"answer_1": ${value}}`)).toStrictEqual(answer ? { 'a summary': answer } : {});
  });

  test.each(['', 'No.', '{"answer_1": "half', '<think>{"answer_1": "draft"}', '{'.repeat(1e5) + '}'.repeat(1e5)])(
    'are not made up (%#)',
    (reply) => {
      expect(read(reply)).toEqual({});
    },
  );
});

describe("a server's error", () => {
  test.each([
    [402, { error: { message: 'Insufficient Balance', type: 'unknown_error' } }, 'no-credit'],
    [400, { error: { message: 'Model Not Exist' } }, 'unknown-model'],
    [400, { error: { message: 'a/b is not a valid model ID', code: 400 } }, 'unknown-model'],
    [404, { error: { message: 'The model `a` does not exist', code: 'model_not_found' } }, 'unknown-model'],
    [404, { type: 'error', error: { type: 'not_found_error', message: 'model: a' } }, 'unknown-model'],
    [404, { type: 'error', error: { type: 'not_found_error', message: 'Not Found' } }, 'wrong-address'],
    [200, { error: 'Unexpected endpoint or method. (POST /chat/completions)' }, 'wrong-address'],
    [400, { error: 'The model is loaded with context length of only 4096 tokens' }, 'text-too-long'],
    [400, [{ error: { message: 'Please pass a valid API key', code: 400 } }], 'key-refused'],
    [403, { error: { type: 'permission_error', message: 'No.' } }, 'key-refused'],
    [400, { error: { message: 'Content Exists Risk' } }, 'refusal'],
    [422, { detail: [{ msg: 'Extra inputs' }] }, 'rejected'],
    [403, '<html>Blocked</html>', 'rejected'],
    [502, '<html>Bad gateway</html>', 'server-error'],
  ])('%i %j means %s', (status, body, problem) => {
    expect(failureOfResponse(status, typeof body === 'string' ? body : JSON.stringify(body)).problem).toBe(problem);
  });

  test('in a stream has its status as its code', () => {
    expect(failureOfError({ code: 429, message: 'Slow down' })).toEqual({
      problem: 'rate-limit',
      message: 'Slow down',
    });
  });

  test('is shown on one short line, with no part of the key', () => {
    const key = 'sk-Zq81xKfw0PLm';
    expect(detailOf(`Bad\n\x1b[31m"${key}"\u202e, 密钥sk-Zq8…0PLm无效 or sk-***m.`, key)).toBe(
      'Bad … 密钥………无效 or …',
    );
    expect(detailOf('🍵'.repeat(400))).toBe(`${'🍵'.repeat(300)}…`);
  });
});
