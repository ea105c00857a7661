import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { request } from 'undici';
import { afterEach, describe, expect, test } from 'vitest';
import { isPrivateHost, lookUpPublic, PrivateAddressError } from '../../../src/cli/web/private.ts';
import { sharedDispatcher } from '../../../src/cli/web/proxy.ts';
import { parseDocument } from '../../../src/node/parse.ts';
import { serveOnLoopback } from '../../../tools/browser/loopback.ts';
import { PNG } from '../../e2e/support/site.ts';
import { sentence, useCommand } from '../../support/command.ts';
import { MANUAL, manualPage, mark, numberIn, storyPage } from '../../support/paged.ts';

const { pith, write, run, folder, command } = useCommand();
const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close();
});

/** `answer` returns a body, or a status with headers and a body. Anything else is not found. */
async function serve(answer) {
  const requests = [];
  const server = await serveOnLoopback((request, response) => {
    requests.push({ url: request.url, ...request.headers });
    const given = answer(request.url) ?? [404];
    const [status, headers, body] = Array.isArray(given) ? given : [200, {}, given];
    response.writeHead(status, headers).end(body);
  });
  servers.push(server);
  return { ...server, requests, paths: () => requests.map(({ url }) => url) };
}

const picture = (src, more = '') => `<p><img src="${src}" width=600 height=400 alt="A view" ${more}></p>`;
const text = (subject) => `<p>${sentence(subject)}</p>`.repeat(3);
const page = (subject, more = '') =>
  `<!doctype html><title>On ${subject}</title><article>${text(subject)}${more}${text(subject)}</article>`;

const all = (html, selector) => [...parseDocument(html).querySelectorAll(selector)];
const titlesIn = (html) => all(html, 'main > article > h1').map(({ textContent }) => textContent);
const picturesIn = (html) => all(html, 'img[src^="data:image/"]').length;
const linesOf = (stderr) => stderr.trimEnd().split('\n');

/** Returns the text of what the link with this label leads to. */
function targetOf(html, label) {
  const href = all(html, 'article a')
    .find(({ textContent }) => textContent === label)
    ?.getAttribute('href');
  return all(html, `[id="${href?.slice(1)}"]`)[0]?.textContent;
}

function epubAt(path) {
  const files = unzipSync(readFileSync(join(folder, path)));
  const names = Object.keys(files);
  return {
    opf: strFromU8(files['EPUB/package.opf']),
    chapters: names.filter((name) => /chapter-\d+/.test(name)).map((name) => strFromU8(files[name])),
    pictures: names.filter((name) => PNG.equals(files[name])),
  };
}

describe('one book or several', () => {
  write('two/ants.html', page('ants', '<p>Compare this with <a href="bees.html#hive">the hive</a> next door.</p>'));
  write('two/bees.html', page('bees', '<p>Read on <a href="#hive">below</a> for more.</p><h2 id=hive>The hive</h2>'));

  test('inputs are chapters in order, with links between them, and a failed one is named in its place', async () => {
    const { code, stdout, stderr } = await pith([
      'two/ants.html',
      'two/gone.html',
      'two/bees.html',
      '--format',
      'html',
    ]);
    expect({ code, stderr }).toEqual({ code: 1, stderr: 'pith: two/gone.html: No such file or directory.\n' });
    expect(titlesIn(stdout)).toEqual(['On ants', 'gone.html', 'On bees']);
    expect(stdout).toContain('This page is missing. No such file or directory.');
    expect([targetOf(stdout, 'the hive'), targetOf(stdout, 'below')]).toEqual(['The hive', 'The hive']);
    expect(stdout).not.toContain(folder);
  });

  test.each([[[]], [['--url', 'https://example.com/bees']]])(
    'a link within standard input works, with %j',
    async (flags) => {
      const { stdout } = await pith(
        ['--format', 'html', ...flags],
        readFileSync(join(folder, 'two/bees.html'), 'utf8'),
      );
      expect(targetOf(stdout, 'below')).toBe('The hive');
    },
  );

  test('a name in --out gives the format and the title, and is not overwritten', async () => {
    expect(await pith(['two', '--out', 'shelf/Insects.epub'])).toEqual({ code: 0, stdout: '', stderr: '' });
    const { opf, chapters } = epubAt('shelf/Insects.epub');
    expect(opf).toContain('>Insects</dc:title>');
    expect(chapters).toEqual([expect.stringContaining('href="chapter-2.xhtml#'), expect.stringContaining('On bees')]);
    const { stderr } = await pith(['two/ants.html', '--out', 'shelf/Insects.epub']);
    expect(stderr).toBe('pith: shelf/Insects.epub exists, so this is saved as shelf/Insects (2).epub.\n');
    expect(epubAt('shelf/Insects.epub').chapters).toHaveLength(2);
  });

  test('a folder in --out gets a book for each input', async () => {
    expect((await pith(['two', 'gone.html', '--format', 'epub', '--out', 'each'])).code).toBe(1);
    expect(readdirSync(join(folder, 'each')).sort()).toEqual(['ants.epub', 'bees.epub']);
    expect(epubAt('each/bees.epub').chapters).toHaveLength(1);
  });

  test('an existing folder with the name of a book stays a folder', async () => {
    write('notes.html/keep', '');
    await pith(['two/ants.html', '--out', 'notes.html']);
    expect(existsSync(join(folder, 'notes.html/ants.md'))).toBe(true);
  });

  test('an EPUB goes through a pipe whole', async () => {
    await run('sh', ['-c', '"$0" "$1" two --format epub | cat > piped.epub', process.execPath, command]);
    expect(epubAt('piped.epub').opf).toContain('>two</dc:title>');
  });

  test('no book is written if every input fails', async () => {
    expect((await pith(['gone.html', '--out', 'none.epub'])).code).toBe(1);
    expect(existsSync(join(folder, 'none.epub'))).toBe(false);
  });

  test.each([
    [['--images'], '--images goes with --format html or epub.'],
    [['--format', 'epub', '--template', 'note.md'], '--template goes with --format note only.'],
    [['--format', 'html', '--out', 'a.epub'], '--format html does not fit the name a.epub.'],
  ])('%j is refused', async (flags, message) => {
    expect(await pith(['two', ...flags])).toEqual({ code: 2, stdout: '', stderr: `pith: ${message}\n` });
  });

  test('an EPUB is not written to a terminal', async () => {
    write('terminal.cjs', 'process.stdout.isTTY = true;');
    const result = await run(process.execPath, ['-r', './terminal.cjs', command, 'two', '--format', 'epub']);
    expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('Add --out book.epub') });
  });

  test('the other formats load none of the libraries for books', async () => {
    write(
      'refuse.mjs',
      `export const resolve = (name, context, next) =>
        /^(?:temml|refractor|fflate)/.test(name) ? Promise.reject(new Error('Loaded ' + name)) : next(name, context);`,
    );
    const refusing = (...args) =>
      run(process.execPath, ['--no-warnings', '--loader', './refuse.mjs', command, ...args]);
    expect(await refusing('two/ants.html', '--follow', '--format', 'note')).toMatchObject({ code: 0, stderr: '' });
    expect((await refusing('two/ants.html', '--format', 'html')).stderr).toContain('Loaded ');
  });
});

describe('whole documents', () => {
  test('a joined article is one chapter, with links between its pages', async () => {
    const link = '<p>The end is told <a href="/story?page=3#end">on the last page</a>, for those who cannot wait.</p>';
    const added = { 1: link, 3: '<h2 id="end">The end</h2>' };
    const { origin } = await serve((url) =>
      url.startsWith('/story')
        ? storyPage('/story', numberIn(url), 3).replace(/<p>(?=[^<]*Part \d\.2)/, `${added[numberIn(url)] ?? ''}<p>`)
        : undefined,
    );
    const { code, stdout } = await pith([`${origin}/story`, '--follow', '--format', 'html']);
    expect([code, titlesIn(stdout)]).toEqual([0, ['Round the island']]);
    expect(stdout.match(/Part \d\.1\b/g)).toEqual([1, 2, 3].map((each) => mark(each)));
    expect(targetOf(stdout, 'on the last page')).toBe('The end');
  });

  test('a manual on disk is one book with its pictures, and names a missing page without its path', async () => {
    const more = '<li><a href="/gone.html">Gone</a></li>';
    for (const path of Object.keys(MANUAL)) write(`manual/${path}`, manualPage(path, more));
    write('manual/chart.png', PNG);
    const { code, stdout, stderr } = await pith(['manual/guide/install.html', '--contents', '--format', 'html']);
    expect(titlesIn(stdout)).toEqual(['Welcome', 'Guide', 'Installing', '潮汐表', 'Reference', 'Gone']);
    expect([code, picturesIn(stdout), targetOf(stdout, 'installing on Linux')]).toEqual([1, 1, 'On Linux']);
    expect(stderr).toContain('copy-of-chart.png: This picture is missing. No such file or directory.');
    expect(stdout).toContain('No such file or directory. gone.html');
    expect(stdout).not.toContain(folder);
  });

  test('a manual on the web is one file in the folder, and says where it was cut', async () => {
    const { origin } = await serve((url) =>
      url === '/chart.png' ? PNG : MANUAL[url.slice(1)] && manualPage(url.slice(1)),
    );
    await pith([
      `${origin}/index.html`,
      '--contents',
      '--max-pages',
      '3',
      '--images',
      '--format',
      'epub',
      '--out',
      'web',
    ]);
    const [name, another] = readdirSync(join(folder, 'web'));
    const { chapters, pictures } = epubAt(`web/${name}`);
    expect([another, chapters.length, pictures.length]).toEqual([undefined, 3, 1]);
    expect(chapters[2]).toContain('Pith stopped at 3 of 5 pages.');
  });
});

describe('pictures on the web', () => {
  test('without --images none is requested, and one line counts them', async () => {
    const site = await serve(() => page('owls', picture('a.png') + picture('b.png')));
    const { stdout, stderr } = await pith([`${site.origin}/`, '--format', 'html']);
    expect([site.paths(), picturesIn(stdout)]).toEqual([['/'], 0]);
    expect(stdout).toContain(`href="${site.origin}/a.png"`);
    expect(stderr).toBe('pith: 2 pictures became links. Add --images to fetch them.\n');
  });

  test("with --images they come with the page's login and cookies, and each missing one is named", async () => {
    const answers = {
      '/': [
        200,
        { 'set-cookie': 'seen=1' },
        page('owls', ['a', 'gone', 'text', 'huge', 'scan'].map((name) => picture(name)).join('')),
      ],
      '/a': [200, { 'content-type': 'text/plain' }, PNG],
      '/text': [200, { 'content-type': 'image/png' }, 'Please log in.'],
      '/huge': [200, { 'content-length': 30_000_000 }, PNG],
      '/scan': Buffer.from('II*\0 and the rest of a TIFF'),
    };
    const { origin, requests } = await serve((url) => answers[url]);
    const { code, stderr } = await pith([origin.replace('//', '//ann:secret@'), '--images', '--out', 'owls.epub']);
    expect([code, epubAt('owls.epub').pictures.length]).toEqual([0, 1]);
    expect(requests.find(({ url }) => url === '/a')).toMatchObject({
      accept: expect.stringMatching(/^image\/png,image\/jpeg/),
      authorization: `Basic ${btoa('ann:secret')}`,
      cookie: 'seen=1',
      referer: `${origin}/`,
    });
    expect(linesOf(stderr.replaceAll(`pith: ${origin}/: ${origin}/`, ''))).toEqual([
      'gone: This picture is missing. The server answered HTTP 404 Not Found.',
      'text: This picture is missing. It is not an image.',
      'huge: This picture is missing. It is over 20 MB.',
      'scan: This picture is missing. Its type, TIFF, cannot be shown.',
    ]);
  });

  test('a page from the web reaches neither a file nor a private host, even by a redirect', async () => {
    write('private.png', PNG);
    const inner = await serve(() => PNG);
    const sources = [
      pathToFileURL(join(folder, 'private.png')),
      `${inner.origin}/a.png`,
      'moved.png',
      'http://cdn.example/b.png',
    ];
    const answers = {
      'http://news.example/': page('owls', sources.map((src) => picture(src)).join('')),
      'http://news.example/moved.png': [302, { location: `http://localhost:${inner.port}/c.png` }],
      'http://cdn.example/b.png': PNG,
    };
    const proxy = await serve((url) => answers[url]);
    const variables = { http_proxy: proxy.origin, no_proxy: '127.0.0.1,localhost' };
    const { stdout, stderr } = await pith(['http://news.example/', '--images', '--format', 'html'], '', variables);
    expect([picturesIn(stdout), inner.paths()]).toEqual([1, []]);
    expect(linesOf(stderr)).toEqual([
      expect.stringContaining('It is a local file, and the page is not.'),
      expect.stringContaining('a private network'),
      expect.stringContaining('a private network'),
    ]);
  });

  test('a saved page reaches a private host only if --url names it', async () => {
    const { origin, paths } = await serve(() => PNG);
    write('inner.html', `<!-- saved from url=(0020)${origin}/ -->${page('owls', picture('a.png'))}`);
    expect((await pith(['inner.html', '--images', '--format', 'html'])).stderr).toContain('a private network');
    expect(paths()).toEqual([]);
    expect(picturesIn((await pith(['inner.html', '--images', '--format', 'html', '--url', origin])).stdout)).toBe(1);
  });

  test('a host is private by its address, its name, or what its name resolves to', async () => {
    const hosts = ['10.1.2.3', '172.31.0.1', '[::1]', '[::ffff:7f00:1]', '[fd00::1]', 'printer', 'nas.local.'];
    expect(hosts.filter((host) => !isPrivateHost(host))).toEqual([]);
    expect(['example.com', '172.32.0.1', '[2001:db8::1]'].filter(isPrivateHost)).toEqual([]);
    for (const all of [true, false])
      expect(await new Promise((done) => lookUpPublic('localhost', { all }, done))).toBeInstanceOf(PrivateAddressError);
    const { port, paths } = await serve(() => PNG);
    const dispatcher = sharedDispatcher(true);
    await expect(request(`http://localhost:${port}/`, { dispatcher })).rejects.toBeInstanceOf(PrivateAddressError);
    expect(paths()).toEqual([]);
  });
});

describe('pictures of a saved page', () => {
  test('those beside it need no flag, even if the page names a larger size on the web', async () => {
    const pictures = picture('./Owls_files/a b.png') + picture('./Owls_files/small.png', 'srcset="/big.png 2x"');
    write('saved/Owls.html', `<!-- saved from url=(0020)https://example.com/ -->${page('owls', pictures)}`);
    for (const name of ['a b', 'small']) write(`saved/Owls_files/${name}.png`, PNG);
    const { stdout, stderr } = await pith(['saved/Owls.html', '--format', 'html']);
    expect([picturesIn(stdout), stderr]).toEqual([2, '']);
  });

  test('those in an archive need no flag', async () => {
    const part = (type, address, encoding, content) =>
      `--cut\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\nContent-Location: https://example.com/${address}\r\n\r\n${content}\r\n`;
    const parts = [
      part('text/html', '', '8bit', page('owls', picture('a.png') + picture('b.svg'))),
      part('image/png', 'a.png', 'base64', PNG.toString('base64')),
      part(
        'image/svg+xml',
        'b.svg',
        'quoted-printable',
        '<svg xmlns=3D"http://www.w3.org/2000/svg"><circle r=3D"9"/></svg>',
      ),
    ];
    write(
      'owls.mhtml',
      `MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="cut"\r\n\r\n${parts.join('')}--cut--\r\n`,
    );
    const { stdout, stderr } = await pith(['owls.mhtml', 'two/ants.html', '--format', 'html']);
    expect([picturesIn(stdout), stderr]).toEqual([2, '']);
  });

  test('a diagram that is drawn in the page is in the book', async () => {
    const html = readFileSync(new URL('../../cases/svg-inline-diagram.html', import.meta.url), 'utf8');
    const { stdout } = await pith(['--format', 'html'], html);
    expect(all(stdout, 'img[src^="data:image/svg+xml"]')).toHaveLength(1);
  });

  test("only images within the page's folder are read", async () => {
    write('outside.png', PNG);
    write('walled/notes.png', 'A private note.');
    symlinkSync(join(folder, 'outside.png'), join(folder, 'walled/link.png'));
    const sources = ['../outside.png', join(folder, 'outside.png?whole'), 'link.png', 'notes.png'];
    write('walled/page.html', page('owls', sources.map((src) => picture(src)).join('')));
    const { stdout, stderr } = await pith(['walled/page.html', '--images', '--format', 'html']);
    expect(picturesIn(stdout)).toBe(0);
    expect(linesOf(stderr).map((line) => line.replace(/.*missing\. /, ''))).toEqual([
      ...Array(3).fill(expect.stringContaining("It is outside the page's folder.")),
      'It is not an image.',
    ]);
  });

  test("a manual's links cannot widen its folder", async () => {
    write('outside.png', PNG);
    const more = '<li><a href="../two/ants.html">Ants</a></li><li><a href="/greedy/index.html">Home</a></li>';
    for (const path of Object.keys(MANUAL))
      write(`greedy/${path}`, manualPage(path, more).replace('copy-of-chart.png', '../outside.png'));
    const { stdout, stderr } = await pith(['greedy', '--contents', '--format', 'html']);
    expect(picturesIn(stdout)).toBe(0);
    expect(stderr).toContain("outside.png: This picture is missing. It is outside the page's folder.");
  });

  test('standard input reads no file', async () => {
    write('here.png', PNG);
    const { stdout, stderr } = await pith(['--format', 'html'], page('owls', picture('here.png')));
    expect([picturesIn(stdout), stderr]).toEqual([0, expect.stringContaining('--url')]);
  });
});
