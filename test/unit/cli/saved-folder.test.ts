import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { article, NOTICE, useCommand } from '../../support/command.ts';

const { folder, write, pith } = useCommand();
const read = (path: string): string => readFileSync(join(folder, path), 'utf8');

beforeAll(() => cpSync('test/fixtures/saved/complete', join(folder, 'saved'), { recursive: true }));

function expectWhole(output: string): void {
  expect(output).toMatch(/data:image\/png;base64,.*The price is five dollars.*Framed, part 1/s);
  expect(output).not.toContain('Thanks for subscribing');
}

test('a batch reads the folder of each page, and makes no note of a frame', async () => {
  expect((await pith(['saved', '--out', 'notes'])).code).toBe(0);
  const notes = readdirSync(join(folder, 'notes'), { recursive: true }).filter((name) => `${name}`.endsWith('.md'));
  expect(notes).toHaveLength(3);
  expectWhole(read('notes/Sea post.md'));
});

test.each([[['--format', 'html']], [['--follow']]])('%j reads it too', async (flags) => {
  const { stdout, stderr } = await pith(['saved/Sea post.html', ...flags]);
  expectWhole(stdout);
  expect(stderr).toBe('');
});

test('--like reads the folder of its own page', async () => {
  write('ants.html', article('ants'));
  write(
    'bees.html',
    `<link rel=stylesheet href=bees_files/s.css>${article('bees').replace(NOTICE, `${NOTICE}<b> Hidden.</b>`)}`,
  );
  write('bees_files/s.css', 'b{display:none}');
  expect((await pith(['ants.html'])).stdout).toContain(NOTICE);
  expect((await pith(['ants.html', '--like', 'bees.html'])).stdout).not.toContain(NOTICE);
});

test("--contents stores the pictures of a page's folder with the other images", async () => {
  const names = ['index', 'ants', 'bees', 'cats', 'dogs'];
  const contents = `<nav class=toc><ul>${names.map((name) => `<li><a href=${name}.html>On ${name}</a>`).join('')}</ul></nav>`;
  for (const name of names)
    write(
      `manual/${name}.html`,
      contents + article(name).replace('<p class=more>', `<p><img src=${name}_files/a.png width=600 height=300>$&`),
    );
  for (const name of names)
    write(`manual/${name}_files/a.png`, readFileSync(join(folder, 'saved/Sea post_files/wall.png')));
  await pith(['manual', '--contents', '--out', 'set']);
  const [image] = readdirSync(join(folder, 'set/images'));
  expect(read('set/02 On ants.md')).toContain(`![](images/${image})`);
});
