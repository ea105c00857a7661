import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { listInputs } from '../../../src/cli/inputs.ts';
import { type Clip, type ClipHtmlOptions, clipHtml } from '../../../src/node/index.ts';

const FIXTURES = 'test/fixtures/saved/complete';
const PNG = readFileSync(`${FIXTURES}/Sea post_files/wall.png`);
const EMBEDDED = `data:image/png;base64,${PNG.toString('base64')}`;
const HIDING = 'b{display:none}';
const SAVED_FROM = '<!-- saved from url=(0015)https://a.test/ -->';

let folder: string;
beforeEach(() => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'pith-saved-')));
});
afterEach(() => rmSync(folder, { recursive: true }));

function write(files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

const clipFile = (path: string, options?: ClipHtmlOptions): Clip => clipHtml(readFileSync(path), { path, ...options });
const clipAll = (name: string, options?: ClipHtmlOptions): Clip =>
  clipFile(join(folder, name), { threshold: 0, ...options });
const styled = (href: string): string => `<link rel=stylesheet href="${href}"><p>in<b>out</b></p>`;
const pageUsing = (name: string): string => `${styled(`${name}/s.css`)}<iframe src="${name}/f.html"></iframe>`;
const filesIn = (name: string): Record<string, string> => ({
  [`${name}/s.css`]: HIDING,
  [`${name}/f.html`]: '<p>framed',
});
const listed = async (): Promise<unknown[]> => (await listInputs([folder])).map(({ stem }) => stem);

test('the note is that of the live page, with the saved pictures in it', () => {
  const { markdown, warnings } = clipFile(`${FIXTURES}/Sea post.html`);
  const live = readFileSync(`${FIXTURES}/Sea post.live.md`, 'utf8').replace(/http:\S+(?:wall|a%20b)\.png/g, EMBEDDED);
  expect([markdown.trim(), warnings]).toEqual([live.trim(), undefined]);
});

// Neither browser saves an imported stylesheet, and Firefox loses a frame that a script wrote.
test.each([
  ['chrome/Quay #1 5%.html', 'One Two Framed Deep Three Four Inline Written Five', 'Wall Inner Deep Odd Bare'],
  ['firefox/Quay #1 é 5%.html', 'One Two Framed Deep Three Foreign Four Inline Five', 'Wall Inner Deep Odd Bare Set'],
])('%s, as the browser saved it', (name, paragraphs, pictures) => {
  const { markdown, warnings } = clipFile(`${FIXTURES}/${name}`);
  expect(markdown.match(/^\w+(?=\. The harbour)/gm)?.join(' ')).toBe(paragraphs);
  expect(markdown.match(/\w+(?=\]\(data:image\/png)/g)?.join(' ')).toBe(pictures);
  expect(markdown.match(/HIDDEN.*/g)).toEqual(Array(2).fill(expect.stringContaining('import')));
  expect(warnings).toContainEqual(
    expect.stringContaining('The stylesheet "sub/more.css" and 1 more could not be read'),
  );
});

describe('the folder', () => {
  test.each([
    ['Tides.html', 'Tides_files', 'Tides_files'],
    ['Tides.htm', 'Tides-Dateien', 'Tides-Dateien'],
    ['Tides.html', 'Tides.files', 'Tides.files'],
    ['Tides.html', 'Tides_skrár', 'Tides_skrár'],
    ['a%20b.html', 'a%20b_files', 'a%20b_files'],
    ['Renamed.html', 'Tides_fichiers', 'Tides_fichiers'],
    ['Renamed.html', 'Tides_files', 'Renamed_files'],
    ['Mare\u0301e.html', 'Marée_files', 'Mare\u0301e_files'],
  ])('of %s, written as %s, is %s', async (page, written, onDisk) => {
    write({ [page]: pageUsing(written), ...filesIn(onDisk) });
    const { text, warnings } = clipAll(page);
    expect([text, warnings]).toEqual(['in\n\nframed', undefined]);
    expect(await listed()).toHaveLength(1);
  });

  test('is not one that only has such a name', async () => {
    write({ 'guide.html': '<img src=guide-parts/a.png>', 'guide-parts/a.html': '<p>a', 'old_files/b.html': '<p>b' });
    expect(await listed()).toEqual([join('guide-parts', 'a'), 'guide', join('old_files', 'b')]);
  });

  test('that is lost gives warnings, and no links to the site', () => {
    write({ 'a.html': `${SAVED_FROM}${pageUsing('./a_files')}<img src=./a_files/p.png>` });
    expect(clipAll('a.html')).toMatchObject({
      markdown: 'in**out**\n\n![](./a_files/p.png)',
      warnings: ['stylesheet', 'frame', 'picture'].map((kind) =>
        expect.stringMatching(`^The ${kind} .* The folder "a_files" is not beside the page.$`),
      ),
    });
  });

  test('needs the path, unless the page is from a site that has the folder', () => {
    expect(clipHtml(styled('a_files/s.css')).warnings).toEqual([expect.stringContaining('the path of the page')]);
    const fetched = clipHtml(`${styled('a_files/s.css')}<img src=a_files/p.png>`, {
      url: 'https://a.test/',
      threshold: 0,
    });
    expect([fetched.markdown, fetched.warnings]).toEqual([
      expect.stringContaining('https://a.test/a_files/p.png'),
      undefined,
    ]);
  });
});

test('imports are read from where their stylesheet is, and frames may form a cycle', () => {
  write({
    'a.html': pageUsing('a_files'),
    'a_files/s.css': '@charset "utf-8"; @import url(more/t.css?v=2);',
    'a_files/more/t.css': '@import "../s.css"; @import "u.css";',
    'a_files/more/u.css': HIDING,
    'a_files/f.html': '<p>framed</p><iframe src=f.html></iframe>',
  });
  const { markdown, warnings } = clipAll('a.html');
  expect([markdown, warnings]).toEqual(['in\n\nframed', undefined]);
});

test('an SVG and a video are linked where they lie', () => {
  write({
    'a.html': `${SAVED_FROM}<p><img src="./a_files/d.svg" alt=Chart></p><video controls src="./a_files/v.mp4"></video>`,
    'a_files/d.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'a_files/v.mp4': '',
  });
  const files = pathToFileURL(join(folder, 'a_files'));
  expect(clipAll('a.html').markdown).toBe(`![Chart](${files}/d.svg)\n\n[Video](${files}/v.mp4)`);
});

test("a lazy picture's saved copy replaces an address that cannot be completed", () => {
  write({ 'a.html': '<p><img src=a_files/wall.png data-src=/wall.png>', 'a_files/wall.png': PNG });
  expect(clipAll('a.html').markdown).toBe(`![](${EMBEDDED})`);
  expect(clipAll('a.html', { url: 'https://a.test/' }).markdown).toBe('![](https://a.test/wall.png)');
});

describe('nothing else is read', () => {
  function expectUnread(href: string, reason: string): void {
    write({ 'a.html': `<script src=a_files/x.js></script>${styled(href)}` });
    expect(clipAll('a.html')).toMatchObject({ text: 'inout', warnings: [expect.stringContaining(reason)] });
  }

  beforeEach(() => write({ 's.css': HIDING, 'b_files/s.css': HIDING, 'a_files/x.js': '' }));

  test.each([
    's.css',
    'b_files/s.css',
    'a_files/../s.css',
    'a_files/%2e%2e/s.css',
    'a_files/..%2fs.css',
    'a_files/..\\s.css',
    'a_files/%00',
    'FOLDER/s.css',
    'file://FOLDER/s.css',
  ])('through %s', (href) => expectUnread(href.replace('FOLDER', folder), 'could not be read'));

  test('through a symbolic link', () => {
    symlinkSync(join(folder, 's.css'), join(folder, 'a_files/s.css'));
    expectUnread('a_files/s.css', 'outside');
    rmSync(join(folder, 'a_files'), { recursive: true });
    symlinkSync(join(folder, 'b_files'), join(folder, 'a_files'));
    expectUnread('a_files/s.css', 'outside');
  });

  test.skipIf(process.platform === 'win32')('nor a pipe', () => {
    execFileSync('mkfifo', [join(folder, 'a_files/s.css')]);
    expectUnread('a_files/s.css', 'not a file');
  });

  test('nor a huge file', () => {
    write({ 'a_files/s.css': HIDING });
    truncateSync(join(folder, 'a_files/s.css'), 21 * 2 ** 20);
    expectUnread('a_files/s.css', 'over 20 MB');
  });

  test('nor a text that is named as a picture', () => {
    write({ 'a.html': '<img src=a_files/p.png>', 'a_files/p.png': 'A private note.' });
    expect(clipAll('a.html')).toMatchObject({
      markdown: '![](a_files/p.png)',
      warnings: [expect.stringContaining('not an image')],
    });
  });
});
