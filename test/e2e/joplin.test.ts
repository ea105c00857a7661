import { beforeAll, beforeEach, expect, test } from 'vitest';
import { serveOnLoopback } from '../../tools/browser/loopback.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { TOKEN } from './support/fake-joplin.ts';
import { REAL_JOPLIN, useJoplin } from './support/joplin.ts';
import { addManual } from './support/manual.ts';
import { article, prose } from './support/pages.ts';
import { type Scope, until } from './support/scope.ts';
import { PNG, useSite } from './support/site.ts';

const site = useSite();
const joplin = useJoplin();
const notes = () => joplin.list('/notes?fields=id,title,body,author,source_url,parent_id');
let notebookId: string;

beforeAll(async () => {
  notebookId = await joplin.addNotebook('Reading', await joplin.addNotebook('Archive'));
});
beforeEach(async () => {
  Object.assign(joplin.fake, { verdict: 'waiting', failsAt: undefined, onRequest() {} });
  for (const kind of ['notes', 'resources'])
    for (const { id } of await joplin.list(`/${kind}`))
      await joplin.send(`/${kind}/${id}?permanent=1`, { method: 'DELETE' });
});

inBothBrowsers((browser) => {
  const isStored = (name, value) => until(async () => (await browser.settingsOf('joplin'))?.[name] === value);

  async function enterPort(page: Scope, port = joplin.port()) {
    await page.fill('[name=port]', port);
    await isStored('port', port);
  }

  async function enterToken(page: Scope, token: string) {
    await page.evaluate(() => document.querySelector('details').setAttribute('open', ''));
    await page.fill('[name=token]', token);
    await page.click('[name=use-token]');
  }

  async function setUp(notebook = notebookId) {
    const { options } = browser;
    if (!(await browser.settingsOf('joplin'))) await browser.addDestination('joplin');
    await enterPort(options);
    await enterToken(options, TOKEN);
    await until(async () => (await browser.settingsOf('joplin')).notebook);
    await options.fill('[name=notebook]', notebook);
    await isStored('notebook', notebook);
  }

  test('a manual gets its notebooks, links between its notes, and each image once', async () => {
    await setUp();
    const task = await browser.startTask(addManual(site).url('index.html'), 'manual');
    await task.click('[name=joplin]');
    await task.waitForText('.summary', '5 of 5 pages included');
    const byTitle = Object.fromEntries((await notes()).map((note) => [note.title, note]));
    const folders = await joplin.list('/folders?fields=id,title');
    const installing = byTitle['01 Installing'];
    expect(folders.find(({ id }) => id === installing.parent_id).title).toBe('02 Guide');
    expect(byTitle['01 Welcome'].body).toContain(`(:/${installing.id}#on-linux)`);
    expect(byTitle.index.body).toContain(`(:/${installing.id})`);
    const [image, ...others] = await joplin.list('/resources');
    expect([others, byTitle['03 Reference'].body]).toEqual([[], expect.stringContaining(`(:/${image.id})`)]);
  });

  test('the popup names the notebook, and another one and the changed properties reach Joplin', async () => {
    const elsewhere = await joplin.addNotebook('Science');
    await setUp();
    const popup = await browser.clip(site.add('/fields', article('Tides')));
    await popup.waitForText('[name=place]', 'Archive / Reading / Tides');
    await popup.click('#properties-tab');
    await popup.fill('[data-property=author] input', '李明');
    await popup.click('[name=place]');
    await popup.fill('[name=place-path]', 'sci');
    await until(async () => (await popup.text('.paths')) === 'Science');
    await popup.click('.paths button');
    await popup.pressEnterOn('[name=place-path]');
    await popup.click('footer > .primary');
    await popup.waitForText('.notices', 'Science');
    expect(await notes()).toMatchObject([{ title: 'Tides', author: '李明', parent_id: elsewhere }]);
    await joplin.send(`/folders/${elsewhere}?permanent=1`, { method: 'DELETE' });
  });

  test('a long Chinese note arrives whole after a restart, with its fields, tags and images', async () => {
    await setUp();
    expect(await browser.options.text(`option:checked[value="${notebookId}"]`)).toBe('Archive / Reading');
    await browser.quit();
    await browser.start();

    const lines = Array.from(
      { length: 1500 },
      (_, place) => `第${place}段：${'潮汐是海水在月球和太阳引力作用下的周期性涨落，'.repeat(3)}𠮷。`,
    );
    site.add('/lost.png', (_, response) => response.writeHead(404).end());
    const images = ['a', 'alike', 'lost'].map((name) => `<p><img src="/${name}.png" width="400" height="200"></p>`);
    const body = lines.map((line, place) => `<p>${line}</p>${images[place] ?? ''}`).join('');
    const url = site.add('/tides', article('潮汐', body, { head: '<meta name="author" content="李明">' }));
    const popup = await browser.clip(url);
    await popup.click('[name=more]');
    await popup.fill('[name=tags]', 'to read，海洋');
    await popup.click('#more [name=joplin]');
    await popup.waitForText(
      '.notices',
      'Saved “潮汐” in Joplin, in the notebook “Archive/Reading”. 2 of 3 images included',
    );
    expect(await popup.text('.notices .warning')).toContain('lost.png');

    const [note, ...others] = await notes();
    expect([note, others]).toMatchObject([
      { title: '潮汐', author: '李明', source_url: url, parent_id: notebookId },
      [],
    ]);
    expect(note.body.match(/^第.*/gm)).toEqual(lines);
    expect(note.body).not.toContain('title:');
    const [resource, ...spare] = await joplin.list('/resources');
    const links = [...note.body.matchAll(/!\[\]\((.*?)\)/g)].map(([, link]) => link);
    expect([links, spare]).toEqual([[`:/${resource.id}`, `:/${resource.id}`, site.url('/lost.png')], []]);
    expect(Buffer.from(await (await joplin.send(`/resources/${resource.id}/file`)).arrayBuffer())).toEqual(PNG);
    expect((await joplin.list(`/notes/${note.id}/tags`)).map(({ title }) => title).sort()).toEqual(['to read', '海洋']);
  });

  test('the token is neither in the storage that a content script can read nor in an export', async () => {
    await setUp();
    await browser.options.click('nav [name=data]');
    await browser.options.click('[name=export]');
    const everything = (await browser.takeDownload()).text + JSON.stringify(await browser.storage());
    expect([everything.includes(notebookId), everything.includes(TOKEN)]).toEqual([true, false]);
  });

  test("a shortcut saves into a template's notebook, which is made once", async () => {
    await setUp();
    const folder = `archive/${browser.name}/{{ domain }}`;
    const template = {
      id: 'a',
      name: 'A',
      patterns: ['*'],
      note: '---\ntags: [web]\n---\n{{ content }}',
      fileName: '',
      folder,
    };
    await browser.store({ templates: { version: 1, data: [template] } });
    for (const title of ['One', 'Two']) {
      await browser.open(site.add(`/${title}`, article(title)));
      await browser.runCommand('joplin-page');
      expect(await browser.badge('✓')).toMatch(new RegExp(`rchive/${browser.name}/127.0.0.1`));
    }
    const [one, two] = await notes();
    expect(one.parent_id).toBe(two.parent_id);
    expect(await joplin.list(`/notes/${one.id}/tags`)).toMatchObject([{ title: 'web' }]);
  });

  test('a wrong token, a notebook that is gone and a Joplin that is not running are each named', async () => {
    await browser.addDestination('joplin');
    await enterPort(browser.options);
    await enterToken(browser.options, 'wrong');
    await browser.options.waitForText('#destinations .error', 'refused Pith’s token');

    const doomed = await joplin.addNotebook('Doomed');
    await setUp(doomed);
    await joplin.send(`/folders/${doomed}`, { method: 'DELETE' });
    const popup = await browser.pick(site.add('/refused', article('Refused')), 'joplin');
    await popup.waitForText('.notices .warning', 'no longer exists in Joplin');

    const nobody = await serveOnLoopback(() => {});
    await nobody.close();
    await enterPort(browser.options, String(nobody.port));
    await popup.click('footer > [name=joplin]');
    await popup.waitForText('.notices .warning', 'Joplin is not running');
    expect([await notes(), await browser.clips()]).toEqual([[], []]);
    expect(await browser.copy(popup)).toContain('Paragraph 1 on Refused');
  });

  test('a page that is saved again is asked about, and a double click saves once', async () => {
    await setUp();
    const template = {
      id: 'a',
      name: 'A',
      patterns: ['*'],
      fileName: '',
      note: '---\nauthor: ["[[Ann Lee]]"]\n---\n{{ content }}',
    };
    await browser.store({ templates: { version: 1, data: [template] } });
    const popup = await browser.clip(site.add('/twice', article('Twice')));
    await popup.waitFor('footer > [name=joplin]');
    const clickAs = (detail) =>
      popup.evaluate(
        (count) =>
          void document
            .querySelector('footer > [name=joplin]')
            .dispatchEvent(new MouseEvent('click', { detail: count })),
        detail,
      );
    await clickAs(1);
    await popup.waitForText('.notices', 'Saved “Twice”');
    await clickAs(2);
    expect(await popup.text('.notices')).toContain('Saved “Twice”');
    const [{ id }] = await notes();
    expect(await browser.clips()).toMatchObject([{ link: `joplin://x-callback-url/openNote?id=${id}` }]);

    await popup.fill('[name=title]', 'Again');
    await clickAs(1);
    await popup.waitForText('.question', 'already has this page, as “Twice”');
    await popup.click('[name=replace]');
    await popup.waitForText('.notices', 'Replaced “Again”');
    expect(await notes()).toMatchObject([{ id, title: 'Again', author: 'Ann Lee' }]);
    await clickAs(1);
    await popup.click('[name=keepBoth]');
    await popup.waitForText('.notices', 'Saved “Again”');
    expect(await notes()).toHaveLength(2);
  });

  // Only the versions of Joplin that resize an attachment decode it.
  test.skipIf(REAL_JOPLIN)('a picture that Joplin cannot decode keeps its address, and costs no note', async () => {
    await setUp();
    site.add('/cut.png', (_, response) => response.end(PNG.subarray(0, 20)));
    const images = ['cut', 'a'].map(
      (name) => `<p><img src="/${name}.png" width="400" height="200"></p>${prose(name, 2)}`,
    );
    const popup = await browser.pick(
      site.add('/broken', article('Broken', prose('pictures') + images.join(''))),
      'joplin',
    );
    await popup.waitForText('.notices', '1 of 2 images included');
    expect(await popup.text('.notices .warning')).toMatch(/cut\.png · Joplin reported an error/);
    const [[{ body }], [resource, ...spare]] = [await notes(), await joplin.list('/resources')];
    expect([body.match(/(?<=!\[\]\()[^)]+/g), spare]).toEqual([[site.url('/cut.png'), `:/${resource.id}`], []]);
  });

  test.skipIf(REAL_JOPLIN)('a background that is stopped before the body is written leaves no empty note', async () => {
    await setUp();
    joplin.fake.onRequest = (method) => method === 'PUT' && new Promise(() => {});
    await browser.open(
      site.add('/stopped', article('Stopped', `<img src="/a.png" width="400" height="200">${prose('halts')}`)),
    );
    await browser.runCommand('joplin-page');
    await until(async () => (await notes()).length);
    await browser.stopBackground();
    const task = await browser.taskPage();
    await task.waitForText('.summary', 'has removed what it had written');
    expect([await notes(), await joplin.list('/resources')]).toEqual([[], []]);
    joplin.fake.onRequest = () => {};
    await task.click('footer .primary');
    await task.waitForText('.summary', 'Saved “Stopped” in Joplin');
  });

  // The terminal app cannot be asked to pair, nor made to fail.
  test.skipIf(REAL_JOPLIN)('the first save pairs in its tab, once Joplin’s user agrees', async () => {
    await browser.open(site.add('/first', article('First')));
    await browser.runCommand('joplin-page');
    const task = await browser.taskPage();
    await task.waitForText('.summary', 'Pair Pith with Joplin, and');
    await enterPort(task);
    await task.click('[name=pair]');
    await task.waitForText('.paired', 'Switch to Joplin');
    joplin.fake.verdict = 'rejected';
    await task.waitForText('section .error', 'rejected in Joplin');
    joplin.fake.verdict = 'accepted';
    await task.click('[name=pair]');
    await until(async () => (await browser.settingsOf('joplin')).notebook);
    await task.click('footer .primary');
    await task.waitForText('.summary', 'Saved “First” in Joplin');
  });

  test.skipIf(REAL_JOPLIN)(
    'a save that Joplin refuses halfway leaves nothing there, and can be tried again',
    async () => {
      await setUp();
      joplin.fake.failsAt = 'PUT';
      await browser.open(
        site.add('/half', article('Half', `<img src="/a.png" width="400" height="200">${prose('halves')}`)),
      );
      await browser.runCommand('joplin-page');
      const task = await browser.taskPage();
      await task.waitForText('.summary', 'Database is locked');
      expect(await task.text('.summary')).toBe('Joplin reported an error: Internal Server Error: Database is locked');
      expect([await notes(), await joplin.list('/resources')]).toEqual([[], []]);
      joplin.fake.failsAt = undefined;
      await task.click('footer .primary');
      await task.waitForText('.summary', '1 image included');
    },
  );
});
