import { posix } from 'node:path';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { imageFolder, pathFrom } from '../../../extension/save/paths.ts';
import { linkBetween } from '../../../src/note/link-between.ts';
import { captureOf } from './samples.ts';

const { meta } = captureOf('https://printer.local/tides');
const inputOf = (title) => ({
  meta: { ...meta, title },
  content: '',
  text: '',
  tags: [],
  clipped: new Date(2025, 0, 2),
});
const hostile = fc
  .array(
    fc.constantFrom('..', '.', '/', '\\', ' ', '\n', '\0', ':', '#', '%', '(', ')', '?', '&amp;', '\u200b', 'a', '潮'),
  )
  .map((parts) => parts.join(''));

test.each([
  ['Clippings/{{ clipped | date: "%Y/%m" }}/', ['Clippings', '2025', '01']],
  ['/a//{{ author }}\\.hidden/../b', ['a', '.hidden', 'b']],
  ['On {{ title }}', ['On A-B']],
  ['{{ domain }}', ['printer-local']],
])('the pattern %s', async (pattern, path) => {
  expect(await pathFrom(pattern, inputOf('A/B'))).toEqual(path);
});

test("a page's text makes at most one name, which is neither hidden nor leads upwards", async () => {
  const patterns = fc.constantFrom(
    '{{ title }}',
    '.{{ title }}',
    '{{ title | raw }}.',
    '{% capture t %}{{ title }}{% endcapture %}{{ t }}',
  );
  const holds = async (title, pattern) => {
    const [top, name = 'none', ...deeper] = await pathFrom(`Top/${pattern}`, inputOf(title));
    expect([top, deeper]).toEqual(['Top', []]);
    expect(name).toMatch(/^[^.\s/\\:#][^/\\:#\n]*$/);
  };
  await fc.assert(fc.asyncProperty(hostile, patterns, holds), { seed: 1, numRuns: 300 });
});

test.each([
  ['./images', ['a', 'images']],
  ['.', ['a']],
  ['assets', ['assets']],
  ['.assets', ['.assets']],
  ['', []],
])('images under %j', async (pattern, path) => {
  expect(await imageFolder(pattern, ['a', 'Note.md'], inputOf(''))).toEqual(path);
});

test('a link leads from the note to the file, whatever the folders are called', () => {
  const name = hostile.map((text) => `x${text.replace(/[/\\\0\n]/g, '')}`);
  const folders = fc.array(fc.oneof(fc.constant('same'), name), { maxLength: 3 });
  const holds = (from, to) => {
    const link = linkBetween([...from, 'Note.md'], [...to, '1.png']);
    const [image] = new MarkdownIt().parseInline(`![](${link})`, {})[0].children;
    const note = `file:///${posix.join(...from.map(encodeURIComponent), 'Note.md')}`;
    expect(decodeURIComponent(new URL(image.attrGet('src'), note).pathname)).toBe(posix.join('/', ...to, '1.png'));
  };
  fc.assert(fc.property(folders, folders, holds), { seed: 1, numRuns: 300 });
});
