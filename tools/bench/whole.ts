// npm run bench:whole -- [MANUAL]...
// Times the command on generated pages from a local server, and on manuals on disk, and checks the links of the notes.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { chapterPage, MANUAL_SIZES, seriesPage } from '../bench-extension/pages.ts';
import { serveOnLoopback } from '../browser/loopback.ts';
import { buildLibrary } from '../build/library.ts';
import { checkLinks } from '../corpus/note-links.ts';
import { printTable, REPORT_PEAK } from './report.ts';

async function measure(name: string, args: string[]): Promise<(string | number)[]> {
  const out = mkdtempSync(join(tmpdir(), 'pith-bench-'));
  const start = performance.now();
  const command = ['--import', REPORT_PEAK, resolve('dist/lib/esm/pith.js'), ...args, '--out', out];
  const [stdout, stderr] = await new Promise<[string, string]>((done) =>
    execFile(process.execPath, command, { env: { no_proxy: '*' } }, (_, ...printed) => done(printed)),
  );
  const seconds = (performance.now() - start) / 1000;
  const paths = readdirSync(out, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const { count, broken } = checkLinks(
    Object.fromEntries(paths.map((path) => [relative(out, path), readFileSync(path, 'utf8')])),
  );
  rmSync(out, { recursive: true });
  for (const line of [...broken, ...stderr.split('\n')].filter(Boolean).slice(0, 5)) console.error(`${name}: ${line}`);
  const notes = paths.filter((path) => path.endsWith('.md')).length;
  return [name, notes, seconds.toFixed(1), Math.round(Number(stdout) / 1024), count, broken.length];
}

await buildLibrary();
const server = await serveOnLoopback(({ url = '' }, response) => {
  const [kind, size, number] = url.match(/\w+/g) ?? [];
  const page = number && (kind === 'manual' ? chapterPage : seriesPage)(Number(size), Number(number));
  response.writeHead(page ? 200 : 404, { 'content-type': 'text/html' }).end(page);
});
const rows = [];
for (const size of MANUAL_SIZES) {
  const manual = [`${server.origin}/manual/${size}/1.html`, '--contents'];
  rows.push(await measure(`--contents, ${size} pages`, manual));
  rows.push(await measure(`--contents as EPUB, ${size} pages`, [...manual, '--format', 'epub']));
  const story = `${server.origin}/story/${size}/1`;
  rows.push(await measure(`--follow, ${size} pages`, [story, '--follow', '--max-pages', String(size)]));
}
server.close();
for (const manual of process.argv.slice(2)) rows.push(await measure(manual, [manual, '--contents']));
printTable(['input', 'notes', 'seconds', 'peak MB', 'relative links', 'broken'], rows);
