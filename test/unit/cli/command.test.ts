import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { version } from '../../../package.json';
import { download } from '../../../src/cli/web/download.ts';
import { article, NOTICE, sentence, useCommand } from '../../support/command.ts';
import { obsidianTemplate } from '../../support/data-pages.ts';
import { plainPost, TALK } from '../../support/threads.ts';

const { folder, command, write, pith } = useCommand();

const server = createServer(({ url }, response) => {
  if (url === '/moved') response.writeHead(302, { location: '/zh/page' }).end();
  else if (url === '/zh/page') {
    response.writeHead(200, { 'content-type': 'text/html; charset=GBK' });
    response.end(Buffer.from(article('\xd6\xd0\xce\xc4'), 'latin1'));
  } else if (url === '/huge') response.writeHead(200, { 'content-length': 1e9 }).write('<p>');
  else if (url === '/stalls') response.write('<p>');
  else response.writeHead(404).end();
});
let origin: string;

beforeAll(async () => {
  write('ants.html', article('ants'));
  write('site/a.html', article('ants'));
  write('site/b.html', Buffer.alloc(100));
  write('site/deep/c.HTM', article('cats'));
  write('site/notes.txt', 'Not a page');
  write('blank.html', '<script>render()</script>');
  write('huge.html', Buffer.alloc(20 * 2 ** 20 + 1, 'a'));
  write('readme.md', '# Ants\n\nThey are <b>small</b>.\n');
  write('good.liquid', '---\nname: {{ title }}\n---\n{{ content }}');
  write('bad.liquid', '{{ titel }}');
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
});

afterAll(() => {
  server.close();
  server.closeAllConnections();
});

test('a file and standard input give the same Markdown', async () => {
  const flags = ['--threshold', '0', '--url', 'https://example.com/posts/ants'];
  const result = await pith(['ants.html', ...flags]);
  expect(result).toEqual({ code: 0, stderr: '', stdout: expect.stringContaining('(https://example.com/posts/next)') });
  expect(await pith(['-', ...flags], article('ants'))).toEqual(result);
});

test('the density rule, as text', async () => {
  const { stdout } = await pith(['ants.html', '--method', 'density', '--format', 'text']);
  expect(stdout).toContain(`${sentence('ants')}\n\nSee the next page.\n\n${NOTICE}\n`);
});

test('notes, by the default template and by another', async () => {
  const frontMatter = async (...flags) => parse((await pith(['ants.html', ...flags])).stdout.split('---')[1]);
  expect(await frontMatter('--format', 'note')).toMatchObject({ title: 'On ants', clipped: expect.any(String) });
  expect(await frontMatter('--template', 'good.liquid')).toEqual({ name: 'On ants' });
});

test("a template of Obsidian Web Clipper's names the note, and what it lacks is reported once", async () => {
  const template = obsidianTemplate('{{"Sum it up"}}{{content}}', [['links', 'multitext', '{{selector:nav a}}']], {
    noteNameFormat: 'Read {{title}}',
  });
  write('recipe.json', `\ufeff${JSON.stringify(template, null, 2).replaceAll('\n', '\r\n')}`);
  const result = await pith(['-', 'ants.html', '--template', 'recipe.json', '--out', 'named'], article('bees'));
  expect(result).toMatchObject({ code: 0, stderr: expect.stringMatching(/^pith: recipe.json: .*language model.*\n$/) });
  expect(readdirSync(join(folder, 'named')).sort()).toEqual(['Read On bees.md', 'ants.md']);
  expect(readFileSync(join(folder, 'named/ants.md'), 'utf8')).toContain(
    `links:\n  - "Home"\n  - "All"\n---\n${sentence('ants')}`,
  );
});

test('a date format in the wrong letters gets a warning that names the right ones', async () => {
  write('date.liquid', '{{ clipped | date: "YYYY-MM-DD" }}');
  const result = await pith(['ants.html', '--template', 'date.liquid']);
  expect(result).toMatchObject({ code: 0, stderr: expect.stringMatching(/^pith: .*Write "%Y-%m-%d".\n$/) });
});

test('rows that a saved page lacks get a warning, on standard error and in JSON', async () => {
  const rows = [1, 2].map((day) => `<li aria-setsize="40">Day ${day} of the count</li>`).join('');
  write('rows.html', `<article><p>${sentence('ants')}</p><ul>${rows}</ul><p>${sentence('bees')}</p></article>`);
  const { code, stdout, stderr } = await pith(['rows.html', '--format', 'json']);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^pith: .*rows\.html.*2 of 40.*\n$/)]);
  expect(JSON.parse(stdout).warnings).toEqual([expect.stringContaining('2 of 40')]);
});

test('rules and another page of the site shape the clip', async () => {
  const flags = ['--method', 'density', '--drop', 'nav', '--drop', '.more'];
  const own = `${Array(5).fill(sentence('ants')).join('\n\n')}\n`;
  expect((await pith(['ants.html', ...flags])).stdout).not.toBe(own);
  expect((await pith(['ants.html', ...flags, '--like', 'site/deep/c.HTM'])).stdout).toBe(own);
});

test('--comments adds the comments, and says so if the page has only some of them', async () => {
  const page = `${article('bees')}${TALK.map((said) => plainPost(said, '', 'comment')).join('')}<button>Load more comments</button>`;
  expect(await pith([], page)).toMatchObject({ stdout: expect.not.stringContaining('Ada Keel'), stderr: '' });
  const { code, stdout, stderr } = await pith(['--comments'], page);
  expect(code).toBe(0);
  expect(stdout).toContain('## Comments\n\n**marlin**');
  expect(stderr).toContain('only those shown');
});

test('a threshold of 0 keeps what another page of the site repeats', async () => {
  const everything = (await pith(['ants.html', '--threshold', '0'])).stdout;
  expect((await pith(['ants.html', '--threshold', '0', '--like', 'site/deep/c.HTM'])).stdout).toBe(everything);
});

test('a URL is read in the encoding of its header, at its address after redirects', async () => {
  const { stdout } = await pith([`${origin}/moved`, '--threshold', '0']);
  expect(stdout).toContain(sentence('中文'));
  expect(stdout).toContain(`(${origin}/zh/next)`);
});

test('a few bad bytes give the note, with a warning', async () => {
  const { code, stdout, stderr } = await pith([], Buffer.from(article('caf\xe9s'), 'latin1'));
  expect([code, stdout, stderr]).toEqual([
    0,
    expect.stringContaining(sentence('caf\ufffds')),
    expect.stringContaining('encoding'),
  ]);
});

test.each([
  ['markdown', 'md'],
  ['html', 'html'],
])('a title gives a name that can be linked to, in the %s format', async (format, extension) => {
  await pith(['--format', format, '--out', `linkable-${format}`], article('C# [a^2] 5%%'));
  expect(readdirSync(join(folder, `linkable-${format}`))).toEqual([`On C＃ (a＾2) 5%.${extension}`]);
});

test('a batch keeps its order, and goes on past a bad file', async () => {
  const { code, stdout, stderr } = await pith(['site', ...Array(20).fill('ants.html'), '--format', 'json']);
  const pages = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(pages.map((page) => page.meta.title)).toEqual(['On ants', 'On cats', ...Array(20).fill('On ants')]);
  expect(Object.keys(pages[0])).toEqual(['source', 'markdown', 'text', 'links', 'meta']);
  expect([code, stderr]).toEqual([1, `pith: ${join('site', 'b.html')}: The input is binary data, not HTML.\n`]);
});

test.skipIf(availableParallelism() < 2)('a batch goes on past pages that crash their threads', async () => {
  write('greedy.html', '<p>a'.repeat(400_000));
  const inputs = ['greedy.html', 'greedy.html', 'greedy.html', 'ants.html'];
  const { code, stdout, stderr } = await pith(inputs, '', { NODE_OPTIONS: '--max-old-space-size=64' });
  expect([code, stdout]).toEqual([1, (await pith(['ants.html'])).stdout]);
  expect(stderr).toMatch(/^(pith: greedy.html: .*memory.*\n){3}$/);
});

test.skipIf(availableParallelism() < 2).each([
  ['fails as it starts', 'if (!threads.isMainThread) refuse();'],
  ['cannot be created', "threads.Worker = refuse; require('node:module').syncBuiltinESMExports();"],
])('a batch ends with a message if a thread %s', async (_, sabotage) => {
  write(
    'no-threads.cjs',
    `const threads = require('node:worker_threads'); function refuse() { throw new Error('No room.'); } ${sabotage}`,
  );
  const { code, stderr } = await pith(Array(4).fill('ants.html'), '', { NODE_OPTIONS: '--require ./no-threads.cjs' });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^(pith: ants.html: No room\.\n)*pith: A thread could not start: No room\.\n$/);
});

test('--out mirrors a folder, names a fetched page by its title, and overwrites nothing', async () => {
  write('out/a.md', 'Mine');
  const { stderr } = await pith(['site', `${origin}/moved`, '--out', 'out']);
  const files = readdirSync(join(folder, 'out'), { recursive: true });
  expect(files.sort()).toEqual(['On 中文.md', 'a (2).md', 'a.md', 'deep', join('deep', 'c.md')]);
  expect(readFileSync(join(folder, 'out/a.md'), 'utf8')).toBe('Mine');
  expect(stderr).toContain('a (2).md');
});

test.each([
  [['missing.html'], 1, 'missing.html: No such file'],
  [['blank.html'], 1, 'blank.html: No body text'],
  [['-'], 1, 'standard input: The input is empty'],
  [['readme.md'], 1, 'readme.md: The input is plain text, not HTML'],
  [['gone\x1b[2J\n.html'], 1, 'gone\ufffd[2J .html: No such file'],
  [['ftp://ann:secret@a.test/x'], 1, 'pith: ftp://a.test/x: No such file'],
  [['http://ann:se/cr et@a.test/x'], 1, 'pith: http://a.test/x: The URL is not valid'],
  [['site', '--url', 'http://ann:secret@'], 2, "argument 'http://' is invalid"],
  [['huge.html'], 1, 'over 20 MB'],
  [['ORIGIN/huge'], 1, 'over 20 MB'],
  [['ORIGIN/gone'], 1, 'HTTP 404'],
  [['ants.html', '--drop', 'body', '--keep', '.nomatch'], 1, '".nomatch" matches nothing. The rules leave nothing'],
  [['ants.html', '--drop', 'article', '--format', 'html'], 1, 'ants.html: The rules leave nothing'],
  [[resolve('test/fixtures/saved/gbk-undeclared.html')], 1, 'with --encoding'],
  [[resolve('test/fixtures/saved/gbk-undeclared.html'), '--format', 'html'], 1, 'with --encoding'],
  [['site', '--drop', 'p['], 2, '"p[" is not a valid CSS selector'],
  [['site', '--threshold', '50'], 2, 'from 0 to 1'],
  [['site', '--encoding', 'klingon'], 2, 'klingon'],
  [['site', '--like', 'missing.html'], 2, 'missing.html: No such file'],
  [['site', '--template', 'bad.liquid'], 2, 'Note template: undefined variable: titel'],
  [['site', '--out', 'readme.md'], 2, '--out readme.md'],
])('%j gets one clear line', async (args, code, message) => {
  const result = await pith(args.map((arg) => arg.replace('ORIGIN', origin)));
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^pith: .*\n$/) });
  expect(result.stderr).toContain(message);
});

test('a server that stalls times out', async () => {
  await expect(download(`${origin}/stalls`, { timeoutMs: 50 })).rejects.toThrow('timed out');
});

test('a closed pipe is no crash', async () => {
  const child = spawn(process.execPath, [command, 'ants.html', 'ants.html'], { cwd: folder });
  child.stdout.destroy();
  const [[code], stderr] = await Promise.all([once(child, 'exit'), child.stderr.toArray()]);
  expect([code, stderr]).toEqual([0, []]);
});

test('--version', async () => {
  expect(await pith(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test('a folder gives its archives and compressed pages too, and a page may have any ending', async () => {
  const archive = readFileSync('test/fixtures/saved/en.mhtml');
  write('kinds/a.mhtml', archive);
  write('kinds/b.MHT', archive);
  write('kinds/c.html.gz', gzipSync(article('cats')));
  write('page.txt', article('dogs'));
  expect(await pith(['kinds', 'page.txt', '--like', 'kinds/a.mhtml', '--out', 'read'])).toMatchObject({
    code: 0,
    stderr: '',
  });
  expect(readdirSync(join(folder, 'read'))).toEqual(['a.md', 'b.md', 'c.md', 'page.txt.md']);
  expect(readFileSync(join(folder, 'read/c.md'), 'utf8')).toContain(sentence('cats'));
});

test("no control character of a page or of a file's name comes out", async () => {
  const page = `<script type=application/ld+json>{"@type":"Article","genre":"\\u001b[2J"}</script>${readFileSync('test/fixtures/saved/esc.html')}`;
  write('data.liquid', '{{ title }} {{ schema.Article.genre }} {{ content }}');
  write('odd/\x1b[31m.html', page);
  for (const flags of [
    ['--template', 'data.liquid'],
    ['--format', 'json'],
    ['--format', 'text'],
  ]) {
    const { stdout } = await pith(['odd', ...flags], page);
    expect(stdout).toContain('Spring tides come');
    expect(stdout).not.toMatch(/[^\P{Cc}\n\t]/u);
  }
  await pith(['odd', '-', '--out', 'even'], page);
  expect(readdirSync(join(folder, 'even'))).toEqual(['How tides.md', '_[31m.md']);
});
