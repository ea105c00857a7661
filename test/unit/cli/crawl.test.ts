import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { article, sentence, useCommand } from '../../support/command.ts';
import { http, joined, page, record } from '../../support/warc.ts';

const { folder, command, write, run, pith } = useCommand();
const JSON_FORMAT = ['--format', 'json'];
const linesOf = (stdout: string) => stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
const hasWget = !spawnSync('wget', ['--version']).error;

beforeAll(() => {
  write('two.warc', joined(page('ants'), page('bees')));
  write('unnamed', gzipSync(page('cats')));
  write('dogs.html', article('dogs'));
});

test.runIf(hasWget || process.env.CI)(
  "wget's archive gives a line for each page, also from standard input",
  async () => {
    const server = createServer(({ url }, response) => {
      const send = (type, body, fields = {}) => response.writeHead(200, { 'content-type': type, ...fields }).end(body);
      if (url === '/moved') response.writeHead(302, { location: '/zh' }).end();
      else if (url === '/zh') send('text/html; charset=GBK', Buffer.from(article('\xd6\xd0\xce\xc4'), 'latin1'));
      else if (url === '/packed') send('text/html', gzipSync(article('ants')), { 'content-encoding': 'gzip' });
      else if (url === '/film') send('video/mp4', 'Film');
      else response.writeHead(404, { 'content-type': 'text/html' }).end(article('nothing'));
    });
    onTestFinished(() => void server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${server.address().port}`;
    const addresses = ['moved', 'film', 'gone', 'packed'].map((path) => `${origin}/${path}`);
    await run('wget', ['--no-config', '--warc-file=wget', '--output-document=fetched', ...addresses]);

    const { code, stdout, stderr } = await pith(['wget.warc.gz', ...JSON_FORMAT]);
    const names = { id: expect.stringMatching(/^urn:uuid:/), date: expect.stringMatching(/Z$/) };
    expect(linesOf(stdout)).toMatchObject([
      { source: `${origin}/zh`, record: names, text: expect.stringContaining(sentence('中文')) },
      { source: `${origin}/packed`, meta: { title: 'On ants', url: `${origin}/packed` } },
    ]);
    expect(code).toBe(0);
    expect(stderr).toMatch(
      /^pith: wget.warc.gz: Read \d+ records: 2 pages, 0 unreadable, .*5 request, 1 redirect.*\n$/,
    );
    expect((await pith(JSON_FORMAT, readFileSync(join(folder, 'wget.warc.gz')))).stdout).toBe(stdout);
  },
);

test('archives of any name, folders of them and pages keep their order', async () => {
  write('all/a.WARC.gz', joined(...['a', 'b', 'c'].map((name) => gzipSync(page(name)))));
  write('all/b.html', article('eels'));
  const { code, stdout } = await pith(['unnamed', 'dogs.html', 'all', 'two.warc', ...JSON_FORMAT]);
  const subjects = linesOf(stdout).map(({ meta }) => meta.title.slice(3));
  expect([code, subjects]).toEqual([0, ['cats', 'dogs', 'a', 'b', 'c', 'eels', 'ants', 'bees']]);
});

test.skipIf(process.platform === 'win32')('a pipe that has a path may hold an archive or a page', async () => {
  const { stdout } = await run('bash', ['-c', '"$0" "$1" <(cat unnamed) <(cat dogs.html)', process.execPath, command]);
  expect(stdout).toMatch(/about cats.*about dogs/s);
});

test('bad records are named with no password or control code, and the rest go on', async () => {
  const address = { 'WARC-Target-URI': 'https://ann:secret@a.test/@ann' };
  const archive = joined(
    page('\x1b[2J', { 'Content-Length': 50 }),
    record('response', 'b', http('%PDF-1.4'), address),
    record('response', 'blank', http('<script>render()</script>')),
    page('cut', { ...address, 'WARC-Truncated': 'length' }),
  );
  const { code, stdout, stderr } = await pith(JSON_FORMAT, archive);
  expect(linesOf(stdout)).toMatchObject([
    { source: 'https://a.test/blank', markdown: '', warnings: expect.arrayContaining(['No body text was found.']) },
    { source: 'https://a.test/@ann', warnings: ['The archive holds only a part of this page.'] },
  ]);
  expect([code, stdout.includes('secret')]).toEqual([1, false]);
  expect(stderr.replaceAll('pith: standard input: ', '').split('\n')).toEqual([
    "record 1, https://a.test/\ufffd[2J: The record's Content-Length is wrong.",
    'record 2, https://a.test/@ann: The input is a PDF, not HTML.',
    'record 3, https://a.test/blank: No body text was found.',
    'record 4, https://a.test/@ann: The archive holds only a part of this page.',
    'Read 4 records: 3 pages, 1 unreadable, 0 skipped.',
    '',
  ]);
});

test('--out gives each page a note of its title and address', async () => {
  await pith(['two.warc', '--format', 'note', '--out', 'notes', '--threads', '1']);
  expect(readdirSync(join(folder, 'notes'))).toEqual(['On ants.md', 'On bees.md']);
  expect(readFileSync(join(folder, 'notes/On bees.md'), 'utf8')).toContain('https://a.test/bees');
});

test('a line comes before the input ends, and a closed pipe ends the command', async () => {
  const child = spawn(process.execPath, [command, ...JSON_FORMAT]);
  child.stdin.on('error', () => undefined).write(gzipSync(page('ants')));
  expect(String(await once(child.stdout, 'data'))).toContain('On ants');
  child.stdout.destroy();
  child.stdin.write(gzipSync(page('bees')));
  expect(await Promise.all([once(child, 'exit'), child.stderr.toArray()])).toEqual([[0, null], []]);
});

test.each([
  [['unnamed', '--out', 'a.epub'], 2, 'cannot become a book'],
  [['two.warc', '--follow'], 2, '--follow and --contents do not go'],
  [['two.warc', '--url', 'https://a.test'], 2, '--url does not go'],
  [['dogs.html', '--like', 'two.warc'], 2, '--like needs a page'],
  [['missing.warc'], 1, 'missing.warc: No such file'],
])('%j gets one clear line', async (args, code, message) => {
  const result = await pith(args);
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^pith: .*\n$/) });
  expect(result.stderr).toContain(message);
});

test.each([
  ['alone', ['greedy.html.gz'], ''],
  ['in a book', ['greedy.html.gz', '--format', 'html'], ''],
  ['in an archive', ['greedy.warc', '--threads', '1'], sentence('ants')],
])('a page that needs too much memory is named %s', async (_, args, rest) => {
  const greedy = '<p>a'.repeat(400_000);
  write('greedy.html.gz', gzipSync(greedy));
  write('greedy.warc', joined(record('response', 'greedy', http(greedy)), page('ants')));
  const { code, stdout, stderr } = await pith(args, '', { NODE_OPTIONS: '--max-old-space-size=64' });
  expect([code, stdout]).toEqual([1, expect.stringContaining(rest)]);
  expect(stderr).toMatch(/^pith: greedy.*: The page needs more memory.*\n(.*Read 2 records.*\n)?$/);
});
