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

/** Prose that names its topic in every sentence, so that no two articles share a block. */
export function prose(topic: string, count = 5) {
  const paragraph = (_, index) =>
    `<p id="p${index + 1}">Paragraph ${index + 1} on ${topic} begins here, and it runs on at an easy pace. Those who have ` +
    `studied ${topic} for years still find something new in the subject, and they are glad to explain it to anyone.</p>`;
  return Array.from({ length: count }, paragraph).join('\n');
}

export function article(title: string, body = prose(title), { head = '', after = '' } = {}) {
  return `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head><body>
    <nav><ul><li><a href="/">Home</a></li><li><a href="/archive">Archive</a></li><li><a href="/in">Sign in</a></li></ul></nav>
    <main><article><h1>${title}</h1>${body}</article></main>${after}
    <footer><a href="/terms">Terms of use</a> <a href="/contact">Contact</a></footer></body></html>`;
}

/** It has a paragraph that reads like content and is not wanted, and a credit that does not and is. */
export function postOn(topic: string) {
  const plug = `<p class="plug">Our course on ${topic} starts again in the spring, and it covers far more than one page can hold.</p>`;
  const after = `<nav><p class="credit"><a href="/clicked">Photos of ${topic}</a></p></nav>`;
  return article(topic, prose(topic, 3) + plug + prose(`more ${topic}`, 2), { after });
}
