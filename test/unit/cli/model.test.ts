import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { keyFor } from '../../../src/cli/model/key.ts';
import { serveOnLoopback } from '../../../tools/browser/loopback.ts';
import { article, sentence, useCommand } from '../../support/command.ts';
import { MODEL_NAME, ModelServer } from '../../support/model-server.ts';
import { MANUAL, MANUAL_NOTES, manualPage, mark, numberIn, storyPage } from '../../support/paged.ts';

const { pith, write, folder } = useCommand();
const SUBJECTS = ['tea', 'rain', 'salt', 'moss', 'clay'];
const ANSWER = 'Answer to a summary';

let server: ModelServer;
beforeAll(async () => {
  server = await ModelServer.start();
  for (const subject of SUBJECTS) write(`pages/${subject}.html`, article(subject));
  write('summary.md', 'Summary: {{ "a summary" | prompt }}\n\n{{ content }}');
});
afterEach(() => server.reset());
afterAll(() => server.close());

const withModel = (url = server.origin, template = 'summary.md') =>
  `--template ${template} --model ${MODEL_NAME} --model-url ${url}`.split(' ');

function notesIn(out: string): string[] {
  const names = readdirSync(join(folder, out), { recursive: true }) as string[];
  return names.filter((name) => name.endsWith('.md')).map((name) => readFileSync(join(folder, out, name), 'utf8'));
}

async function serve(listener) {
  const site = await serveOnLoopback(listener);
  onTestFinished(site.close);
  return site.origin;
}

test('the model gets the clip and the key, and its answer is in the note', async () => {
  server.key = 'sk-secret';
  const result = await pith(['pages/tea.html', ...withModel()], '', { PITH_MODEL_KEY: 'sk-secret\n' });
  expect(result).toEqual({ code: 0, stdout: expect.stringContaining(`Summary: ${ANSWER}`), stderr: '' });
  expect(server.requests).toMatchObject([{ text: expect.stringContaining(sentence('tea')), prompts: ['a summary'] }]);
  expect(server.requests[0].text).not.toContain('Home');
});

test("an Obsidian template is answered in Anthropic's format, through the proxy", async () => {
  const template = {
    name: 'A',
    noteNameFormat: '{{"a name"}}',
    noteContentFormat: '{{prompt:"摘要"}}',
    properties: [],
  };
  write('obsidian.json', JSON.stringify({ schemaVersion: '0.1.0', behavior: 'create', ...template }));
  server.answers = { 摘要: '讲的是茶。' };
  const proxied = [];
  const proxy = await serve((incoming, response) => {
    const { url, method, headers } = incoming;
    proxied.push(url);
    incoming.pipe(request(url, { method, headers }, (answer) => answer.pipe(response.writeHead(200, answer.headers))));
  });
  const flags = withModel(`${server.origin}/v1/messages`, 'obsidian.json');
  const { stderr } = await pith([...flags, '--out', 'named'], article('tea'), { http_proxy: proxy });
  expect([stderr, proxied]).toEqual(['', [`${server.origin}/v1/messages`]]);
  expect(readFileSync(join(folder, 'named/Answer to a name.md'), 'utf8')).toContain('讲的是茶。');
});

test('without --model, a batch warns once and names the flag', async () => {
  const { code, stderr } = await pith(['pages', '--template', 'summary.md']);
  expect(stderr).toMatch(/^pith: summary.md: .*"a summary".* left empty\. .*--model .*\n$/);
  expect(code).toBe(0);
});

test("a provider's usual variable is for that provider alone", () => {
  const variables = { OPENAI_API_KEY: 'o', ANTHROPIC_API_KEY: 'a', PITH_MODEL_KEY: '' };
  expect(keyFor('https://api.openai.com/v1', variables)).toBe('o');
  expect(keyFor('https://api.anthropic.com', variables)).toBe('a');
  expect(keyFor('https://api.openai.com/v1', { ...variables, PITH_MODEL_KEY: 'p' })).toBe('p');
  for (const other of ['http://api.openai.com', 'https://api.openai.com.example', 'https://api.deepseek.com'])
    expect(keyFor(other, variables)).toBeUndefined();
});

test.each([
  [{ key: 'other' }, 1, 'refused the key. It said: "Incorrect API key provided: …"'],
  [{ failure: 'rate-limit' }, 3, 'is limiting requests.'],
  [{ failure: 'malformed' }, 5, 'sent no answer that Pith can read.'],
])('with %j, a batch makes %i requests, and still writes every note', async (state, count, reason) => {
  Object.assign(server, state);
  const out = `failed-${count}`;
  const { code, stderr } = await pith(['pages', '--out', out, ...withModel()], '', { PITH_MODEL_KEY: 'sk-Zq81xKfw0' });
  const lines = stderr.trim().split('\n');
  expect(lines.filter((line) => line.includes(`left empty: ${server.host} ${reason}`))).toHaveLength(count);
  expect([code, lines.length, server.requests.length]).toEqual([1, SUBJECTS.length, count]);
  expect(notesIn(out)).toEqual(SUBJECTS.map(() => expect.stringMatching(/^Summary: *\n\nThere is much/)));
});

test('a cut, a missing answer and a prompt that came too late are warnings', async () => {
  write('more.md', '{% assign a = "a" | prompt %}{{ "b" | prompt }}{% if a != "" %}{{ "c" | prompt }}{% endif %}');
  Object.assign(server, { answers: { b: null }, contextTokens: 4096 });
  const long = `<article>${`<p>${sentence('tea').repeat(20)}`.repeat(100)}`;
  const { code, stderr } = await pith(withModel(server.origin, 'more.md'), long);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining('no answer to the prompt "b"'),
    expect.stringContaining(`got only ${server.requests[0].text.length} of its`),
    expect.stringContaining('read only part of the text'),
    expect.stringContaining(`"c" depends on another's answer`),
  ]);
  expect(code).toBe(0);
});

test('--follow asks once about the joined text, and --contents once for each note', async () => {
  const origin = await serve(({ url }, response) => {
    const page = url.startsWith('/story') && storyPage('/story', numberIn(url), 3);
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html' }).end(page || '');
  });
  expect((await pith([`${origin}/story`, '--follow', ...withModel()])).stdout).toContain(ANSWER);
  expect(server.requests).toMatchObject([{ text: expect.stringContaining(mark(3)) }]);

  server.reset();
  for (const path of Object.keys(MANUAL)) write(`manual/${path}`, manualPage(path));
  await pith(['manual', '--contents', '--out', 'set', ...withModel()]);
  expect(notesIn('set')).toEqual(MANUAL_NOTES.map(() => expect.stringContaining(ANSWER)));
  expect(server.requests).toHaveLength(MANUAL_NOTES.length);
  expect(JSON.stringify(server.requests)).not.toContain(folder);
});

test('wrong flags and a page with no body send nothing', async () => {
  const [template, model, url] = [0, 2, 4].map((at) => withModel().slice(at, at + 2));
  const wrong = [
    [...template, ...model],
    [...template, ...url],
    [...model, ...url],
    withModel(`ftp://${server.host}`),
    withModel(`${server.origin}/v1?key=secret`),
  ];
  for (const { code, stdout, stderr } of await Promise.all(wrong.map((flags) => pith(['pages/tea.html', ...flags])))) {
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^pith: --model(?!.*secret).*\n$/);
  }
  expect((await pith(withModel(), '<title>Empty</title>')).stderr).toContain('No body text');
  expect(server.requests).toEqual([]);
});
