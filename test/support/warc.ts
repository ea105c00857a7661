import { article } from './command.ts';

type Content = string | Buffer;

export const joined = (...parts: Content[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

function header(firstLine: string, fields: object) {
  const lines = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`));
  return [firstLine, ...lines, '', ''].join('\r\n');
}

export function record(type: string, name: string, block: Content, fields = {}, version = '1.1') {
  const own = {
    'WARC-Type': type,
    'WARC-Target-URI': `https://a.test/${name}`,
    'WARC-Record-ID': `<urn:test:${name}>`,
    'WARC-Date': '2024-05-01T10:00:00Z',
    'Content-Length': Buffer.byteLength(block),
  };
  return joined(header(`WARC/${version}`, { ...own, ...fields }), block, '\r\n\r\n');
}

export function http(body: Content, fields = {}, status = '200 OK') {
  return joined(header(`HTTP/1.1 ${status}`, { 'Content-Type': 'text/html', ...fields }), body);
}

/** A response with an article on `name`. `fields` are those of the record. */
export const page = (name: string, fields = {}) => record('response', name, http(article(name)), fields);
