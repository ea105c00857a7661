import type { IncomingMessage, RequestListener } from 'node:http';
import { afterAll, beforeAll } from 'vitest';
import { type Loopback, serveOnLoopback } from '../../../tools/browser/loopback.ts';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAACgAAAAeAQMAAABkE86eAAAAA1BMVEUOimO4M1DzAAAADElEQVQI12NgGHoAAAC0AAFecZC/AAAAAElFTkSuQmCC',
  'base64',
);

/** A loopback site whose pages the tests add. Any other path that ends in `.png` is an image. */
export function useSite() {
  const pages = new Map<string, RequestListener>();
  const requests: IncomingMessage[] = [];
  let server: Loopback;

  beforeAll(async () => {
    server = await serveOnLoopback((request, response) => {
      requests.push(request);
      const { pathname } = new URL(request.url, server.origin);
      if (pages.has(pathname)) pages.get(pathname)(request, response);
      else if (pathname.endsWith('.png')) response.writeHead(200, { 'content-type': 'image/png' }).end(PNG);
      else response.writeHead(404).end();
    });
  });
  afterAll(() => server.close());

  return {
    requests,
    /** `localhost` is another site to the browser. */
    url: (path: string, host = '127.0.0.1') => `http://${host}:${server.port}${path}`,
    add(path: string, page: string | RequestListener, headers = {}) {
      const send = (_, response) =>
        response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(page);
      pages.set(path, typeof page === 'string' ? send : page);
      return this.url(path);
    },
  };
}
