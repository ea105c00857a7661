import { randomBytes } from 'node:crypto';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readRecords } from '../../../src/cli/crawl/records.ts';
import { pageIn } from '../../../src/cli/crawl/response.ts';
import { article } from '../../support/command.ts';
import { http, joined, page, record } from '../../support/warc.ts';

const [A, B, C] = ['a', 'b', 'c'].map((name) => page(name));
const HUGE = 21 * 2 ** 20;
const packed = (...records) => joined(...records.map((each) => gzipSync(each)));

async function recordsOf(archive: Buffer, step = 65_536) {
  async function* chunks() {
    for (let start = 0; start < archive.length; start += step) yield archive.subarray(start, start + step);
  }
  const records = [];
  for await (const each of readRecords(chunks())) records.push(each);
  return records;
}

/** Gives the name of each whole record, and the name and the problem of each damaged one. */
async function namesIn(archive: Buffer, step?: number) {
  return (await recordsOf(archive, step)).map(({ fields, damage }) => {
    const name = fields.get('warc-target-uri')?.split('/').at(-1) ?? '';
    return damage ? `${name}: ${damage}` : name;
  });
}

describe('records', () => {
  const named = joined(
    Buffer.from([31, 139, 8, 12, 0, 0, 0, 0, 0, 3, 2, 0, 1, 1]),
    'a.warc\0',
    gzipSync(A).subarray(10),
  );

  test.each([
    ['plain', joined(A, B, C)],
    ['packed one by one', packed(A, B, C)],
    ['packed together', packed(joined(A, B, C))],
    ['packed in pieces', packed(joined(A, B.subarray(0, 9)), '', joined(B.subarray(9), C))],
    ['packed with a name and an extra field', joined(named, packed(B, C))],
    ['of mixed kinds, with padding', joined(packed(A), B, packed(C), Buffer.alloc(20))],
    ['closed by too few line ends', joined(A.subarray(0, -2), B.subarray(0, -4), C.subarray(0, -4))],
  ])('%s are read, however the bytes arrive', async (_, archive) => {
    for (const step of [3, 65_536]) expect(await namesIn(archive, step)).toEqual(['a', 'b', 'c']);
  });

  test.each([-100, 9, 500, 1e6, 1e12])('with a length that is wrong by %d cost no other record', async (error) => {
    const wrong = page('b', { 'Content-Length': http(article('b')).length + error });
    for (const archive of [joined(A, wrong, C), packed(A, wrong, C)])
      expect(await namesIn(archive)).toEqual(['a', "b: The record's Content-Length is wrong.", 'c']);
  });

  test.each([
    [page('b', { 'Content-Length': 'many' }), "b: The record's header is damaged."],
    [B.subarray(0, B.indexOf('WARC-Date')), "b: The record's header is damaged."],
    [B.subarray(0, -100), "b: The record's Content-Length is wrong."],
    ['stray text\n', ': The data is not a WARC record.'],
  ])('go on after damage (%#)', async (damaged, problem) => {
    expect(await namesIn(joined(A, damaged, C))).toEqual(['a', problem, 'c']);
  });

  test('with a length that ends in the zeros of another are noticed', async () => {
    const archive = joined(page('b', { 'Content-Length': 5000 }), record('response', 'c', Buffer.alloc(9000)));
    expect(await namesIn(archive)).toEqual(["b: The record's Content-Length is wrong.", 'c']);
  });

  test('in a file that is cut off are read up to the cut', async () => {
    for (const archive of [joined(A, B), packed(A, B), packed(joined(A, B))])
      expect(await namesIn(archive.subarray(0, -12))).toEqual(['a', 'b: The archive is cut off.']);
  });

  test('never come out changed, and lose no neighbour, whichever packed byte is wrong', async () => {
    const [{ block }] = await recordsOf(B);
    for (let index = 0; index < gzipSync(B).length; index += 3) {
      const member = gzipSync(B);
      member[index] ^= 0x55;
      const [first, ...rest] = await recordsOf(joined(packed(A), member, packed(C)));
      const last = rest.pop();
      expect([first, last].map((each) => each.block && each.fields.get('warc-record-id'))).toEqual([
        '<urn:test:a>',
        '<urn:test:c>',
      ]);
      expect(rest.map((each) => Boolean(each.damage) || each.block.equals(block))).toEqual([true]);
    }
  });

  test('after a member that breaks off are found, and the member is named', async () => {
    const long = gzipSync(record('response', 'b', randomBytes(5000)));
    expect(await namesIn(joined(packed(A), long.subarray(0, 2000), packed(C)))).toEqual([
      'a',
      expect.stringMatching(/^b: The compressed data from byte \d+ to \d+ is damaged/),
      'c',
    ]);
  });

  test('in a member that unpacks to too much are not trusted', async () => {
    const member = gzipSync(joined(B, 'stray text'));
    member[member.length - 8] ^= 1;
    expect(await namesIn(joined(member, packed(C)))).toEqual([expect.stringMatching(/^b: The compressed/), 'c']);
  });

  test('that hold an archive are not split', async () => {
    const holder = record('response', 'b', joined(A, packed(A)));
    for (const archive of [joined(holder, C), joined(gzipSync(holder, { level: 0 }), packed(C))])
      expect(await namesIn(archive)).toEqual(['b', 'c']);
  });

  test('that are huge are not held whole', async () => {
    const [video, next] = await recordsOf(joined(record('response', 'b', Buffer.alloc(HUGE)), C));
    expect([video.length, video.block.length < HUGE, next.damage]).toEqual([HUGE, true, undefined]);
  });
});

describe('the page in a response', () => {
  const HTML = article('ants');
  const chunked = (body) =>
    joined(
      '3;x=y\r\n',
      body.subarray(0, 3),
      `\r\n${(body.length - 3).toString(16)}\r\n`,
      body.subarray(3),
      '\r\n0\r\n\r\n',
    );
  const CHUNKED = { 'Transfer-Encoding': 'chunked' };

  async function read(block, type = 'response', fields = {}) {
    const [whole] = await recordsOf(record(type, 'a', block, fields));
    const found = pageIn(whole, 'https://a.test/a');
    return typeof found === 'string' ? found : [Buffer.from(found.bytes).toString(), found.isTruncated];
  }

  test.each([
    ['chunked and packed', http(chunked(gzipSync(HTML)), { ...CHUNKED, 'content-encoding': 'GZIP' })],
    ['in Brotli', http(brotliCompressSync(HTML), { 'Content-Encoding': 'br' })],
    ['deflated', http(deflateSync(HTML), { 'Content-Encoding': 'deflate' })],
    ['deflated with no header', http(deflateRawSync(HTML), { 'Content-Encoding': 'deflate' })],
    ['decoded, with renamed headers', http(HTML, { 'X-Crawler-Content-Encoding': 'gzip' })],
    ['decoded, with the old headers', http(HTML, { ...CHUNKED, 'Content-Encoding': 'gzip' })],
    ['of no type', http(HTML, { 'Content-Type': undefined })],
    ['XHTML', http(HTML, { 'Content-Type': 'application/xhtml+xml' })],
    ['after 100 Continue', joined('HTTP/1.1 100 Continue\r\n\r\n', http(HTML))],
    ['under a loose header', joined('HTTP/2 200\ncontent-type:\n text/html\n\n', HTML)],
  ])('is read when it is %s', async (_, block) => {
    expect(await read(block)).toEqual([HTML, false]);
  });

  test('is known to be truncated', async () => {
    expect(await read(http(HTML), 'response', { 'WARC-Truncated': 'length' })).toEqual([HTML, true]);
    expect(await read(http(HTML, { 'Content-Length': 9000 }))).toEqual([HTML, true]);
    for (const [coding, pack] of Object.entries({ gzip: gzipSync, br: brotliCompressSync })) {
      const block = http(pack(HTML).subarray(0, -12), { 'Content-Encoding': coding });
      const start = expect.stringContaining('<title>On ants');
      expect(await read(block, 'response', { 'WARC-Truncated': 'length' })).toEqual([start, true]);
    }
    expect(await read(http(`fff\r\n${HTML}`, CHUNKED))).toEqual([HTML, true]);
  });

  test('may be a resource', async () => {
    expect(await read(HTML, 'resource', { 'Content-Type': 'text/html' })).toEqual([HTML, false]);
  });

  test.each([
    ['redirect', http(HTML, {}, '301 Moved')],
    ['HTTP error', http(HTML, {}, '404 Not Found')],
    ['not HTML', http(HTML, { 'Content-Type': 'text/plain' })],
    ['not HTML', http('{"a":1}', { 'Content-Type': undefined })],
    ['not HTML', http('<?xml version="1.0"?><rss></rss>', { 'Content-Type': 'text/xml' })],
    ['revisit', http(''), 'revisit'],
    ['other', '', 'novelty'],
  ])('is skipped as %s', async (kind, block, type = undefined) => {
    expect(await read(block, type)).toBe(kind);
  });

  test.each([
    ['over 20 MB', () => http(Buffer.alloc(HUGE))],
    ['(gzip) is cut off', () => http(gzipSync(HTML).subarray(0, 50), { 'Content-Encoding': 'gzip' })],
    ['no HTTP header', () => HTML],
  ])('is refused with "%s"', async (message, block) => {
    await expect(read(block())).rejects.toThrow(message);
  });
});
