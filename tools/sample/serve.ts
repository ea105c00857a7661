import { readFile } from 'node:fs/promises';
import { type Loopback, serveOnLoopback } from '../browser/loopback.ts';

/** Serves the sample article at every path but that of its figure. */
export function serveSample(): Promise<Loopback> {
  return serveOnLoopback(async ({ url }, response) => {
    const [file, type] = url === '/stem.svg' ? ['stem.svg', 'image/svg+xml'] : ['article.html', 'text/html'];
    response.writeHead(200, { 'content-type': type }).end(await readFile(new URL(file, import.meta.url)));
  });
}
