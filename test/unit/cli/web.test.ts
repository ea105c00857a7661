import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { article, sentence, useCommand } from '../../support/command.ts';

const { folder, pith } = useCommand();
const PAGE = article('ants');
const LOGIN = `Basic ${btoa('ann:se@cret')}`;
const send =
  (body, headers = {}, status = 200) =>
  (_, response) =>
    response.writeHead(status, headers).end(body);
const redirect = (location, headers = {}) => send('', { location, ...headers }, 302);
const refresh = (content, rest = 'Moving…') => send(`<META HTTP-EQUIV=Refresh CONTENT="${content}">${rest}`);
const ifHeader = (name, value, otherwise) => (request, response) =>
  (request.headers[name] === value ? send(PAGE) : otherwise)(request, response);
const breakOff = (headers) => (_, response) =>
  response.writeHead(200, headers).write(PAGE.slice(0, 500), () => response.socket.end());

const ROUTES = {
  '/page': send(PAGE),
  '/%E8%9A%81': send(PAGE),
  '/raw-location': redirect(Buffer.from('/蚁').toString('latin1')),
  '/gate': ifHeader('cookie', 'a=1; b=2', redirect('/gate', { 'set-cookie': ['a=1', 'b=2; Path=/', 'c=3; Path=/x'] })),
  '/reload': ifHeader(
    'cookie',
    'a=1',
    send('<meta http-equiv=refresh content=0;url=/reload>', { 'set-cookie': 'a=1' }),
  ),
  '/meta': refresh("0; URL='page'"),
  '/header': send('Moving…', { refresh: '1;url=/page' }),
  '/later': refresh('600;url=/gone', PAGE),
  '/itself': refresh('5;url=/itself', PAGE),
  '/no-script': send(`<noscript><meta http-equiv=refresh content="0;url=/gone"></noscript>${PAGE}`),
  '/gzip': send(gzipSync(PAGE), { 'content-encoding': 'gzip' }),
  '/br': send(brotliCompressSync(PAGE), { 'content-encoding': 'br' }),
  '/deflate': send(deflateSync(PAGE), { 'content-encoding': 'deflate' }),
  '/raw-deflate': send(deflateRawSync(PAGE), { 'content-encoding': 'deflate' }),
  '/mislabelled': send(PAGE, { 'content-type': 'text/plain' }),
  '/short': breakOff({ 'content-length': PAGE.length }),
  '/short-closing': breakOff({ 'content-length': PAGE.length, connection: 'close' }),
  '/short-chunks': breakOff({}),
  '/short-gzip': send(gzipSync(PAGE).subarray(0, -20), { 'content-encoding': 'gzip' }),
  '/short-br': send(brotliCompressSync(PAGE).subarray(0, -20), { 'content-encoding': 'br' }),
  '/not-gzip': send(PAGE, { 'content-encoding': 'gzip' }),
  '/bomb': send(gzipSync(Buffer.alloc(21 * 2 ** 20, 'a')), { 'content-encoding': 'gzip' }),
  '/part': send(PAGE, {}, 206),
  '/circle': redirect('/circle'),
  '/meta-circle': refresh('0;url=/meta-circle-back'),
  '/meta-circle-back': refresh('0;url=/meta-circle'),
  '/to-mail': redirect('mailto:ann@example.com'),
  '/pdf': send('%PDF-1.7\n', { 'content-type': 'application/pdf' }),
  '/json': send(JSON.stringify({ html: PAGE }), { 'content-type': 'application/json' }),
  '/text': send('Include <b>it</b>,\nthen build.', { 'content-type': 'text/plain; charset=utf-8' }),
  '/private': ifHeader('authorization', LOGIN, send('', {}, 401)),
  '/to-private': redirect('/private'),
  '/away': (request, response) => redirect(`${other.origin}/private`)(request, response),
};

function useServer(answer) {
  const server = createServer(answer).on('connect', (_, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  const address = { origin: '' };
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    address.origin = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => server.close().closeAllConnections());
  return address;
}

const route = (request, response) => (ROUTES[request.url] ?? send('', {}, 404))(request, response);
const site = useServer(route);
const other = useServer(route);
const proxy = useServer((request, response) => {
  const isKnown = request.url === `${site.origin}/page` && request.headers['proxy-authorization'] === LOGIN;
  (isKnown ? send(article('proxies')) : send('', {}, 407))(request, response);
});
const withLogin = ({ origin }) => origin.replace('//', '//ann:se%40cret@');

test('redirects, refreshes, cookies and compression all lead to the page', async () => {
  const paths = Object.keys(ROUTES).slice(0, Object.keys(ROUTES).indexOf('/mislabelled') + 1);
  const { stdout, stderr } = await pith([...paths.map((path) => site.origin + path), '--format', 'json']);
  const pages = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(stderr).toBe('');
  expect(pages.map(({ meta }) => meta.title)).toEqual(paths.map(() => 'On ants'));
  expect(pages[paths.indexOf('/meta')].meta.url).toBe(`${site.origin}/page`);
});

test('a response that is not a whole page is an error that names the cause', async () => {
  const errors = Object.entries({
    '/short': 'The answer was cut off.',
    '/short-closing': 'The answer was cut off.',
    '/short-chunks': 'The answer was cut off.',
    '/short-gzip': 'The compressed data (gzip) is cut off.',
    '/short-br': 'The compressed data (br) is cut off.',
    '/not-gzip': 'The compressed data (gzip) is damaged.',
    '/bomb': 'The input is over 20 MB, the most that Pith reads.',
    '/part': 'The server answered HTTP 206 Partial Content.',
    '/circle': 'The page redirects more than 20 times.',
    '/meta-circle': 'The page redirects more than 20 times.',
    '/to-mail': 'The page redirects to an address that is not on the web.',
    '/pdf': 'The input is a PDF, not HTML. The server calls it application/pdf.',
    '/json': 'The input is JSON, not HTML. The server calls it application/json.',
    '/text': 'The input is plain text, not HTML. The server calls it text/plain.',
  });
  const stderr = errors.map(([path, message]) => `pith: ${site.origin}${path}: ${message}\n`).join('');
  expect(await pith(errors.map(([path]) => site.origin + path))).toEqual({ code: 1, stdout: '', stderr });
});

test('a login goes to its own site, and into no note, name or message', async () => {
  const urls = ['/to-private', '/away'].map((path) => withLogin(site) + path);
  for (const format of ['note', 'json']) {
    const { stdout, stderr } = await pith([...urls, '--format', format, '--threshold', '0']);
    expect(stdout).toContain(`${site.origin}/private`);
    expect(stdout).not.toContain('cret');
    expect(stderr).toBe(`pith: ${site.origin}/away: The server answered HTTP 401 Unauthorized.\n`);
  }
  await pith(['--url', `${withLogin(site)}/a`, '--format', 'note', '--out', 'out'], PAGE);
  expect(readdirSync(join(folder, 'out'))).toEqual(['On ants.md']);
  expect((await pith(['--url', `${withLogin(site)}/a`, '--format', 'json'], PAGE)).stdout).not.toContain('cret');
});

test.each([
  [{ http_proxy: 'PROXY' }, 'proxies'],
  [{ HTTP_PROXY: 'BARE' }, 'proxies'],
  [{ ALL_PROXY: 'PROXY' }, 'proxies'],
  [{ https_proxy: 'PROXY' }, 'ants'],
  [{ http_proxy: 'PROXY', no_proxy: 'example.com,127.0.0.1' }, 'ants'],
])('with %j the page is about %s', async (variables, subject) => {
  const values = { PROXY: withLogin(proxy), BARE: withLogin(proxy).replace('http://', '') };
  const filled = Object.entries(variables).map(([name, value]) => [name, values[value] ?? value]);
  expect((await pith([`${site.origin}/page`], '', Object.fromEntries(filled))).stdout).toContain(sentence(subject));
});

test('a proxy that refuses a tunnel is named', async () => {
  const { stderr } = await pith([site.origin.replace('http', 'https')], '', { https_proxy: withLogin(proxy) });
  expect(stderr).toMatch(/^[^@]* A proxy is set in https_proxy\.\n$/);
});

test('a wrong proxy variable is named, without its value', async () => {
  const { stderr } = await pith([`${site.origin}/page`], '', { HTTP_PROXY: 'http://ann:secret@' });
  expect(stderr).toMatch(/: HTTP_PROXY must be the address of an HTTP or SOCKS5 proxy, such as [^@]*$/);
});
