import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { inBothWindows } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { type Scope, until } from './support/scope.ts';
import { testsRealKeys, useScreen } from './support/screen.ts';
import { PNG, useSite } from './support/site.ts';

const site = useSite();
const MAIN = 'footer > .primary';

function pictured(title: string, ...sources: string[]) {
  const figures = sources.map(
    (src, place) => `<p><img src="${src}" width="400" height="200"></p>${prose(`plate ${place}`, 1)}`,
  );
  return site.add(`/${crypto.randomUUID()}`, article(title, prose('pictures', 2) + figures.join('')));
}

describe.runIf(testsRealKeys)('with real dialogs', () => {
  const screen = useScreen(1280, 900);
  const disk = mkdtempSync(join(tmpdir(), 'pith-folders-'));
  afterAll(() => rmSync(disk, { recursive: true }));

  inBothWindows((browser) => {
    const isChromium = browser.name === 'chromium';
    let root: string;
    const read = (path: string) => readFileSync(join(root, path), 'utf8');
    const files = () =>
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(root, join(entry.parentPath, entry.name)))
        .sort();

    beforeEach(async () => {
      root = isChromium ? join(mkdtempSync(join(disk, 'test')), 'vault') : browser.downloads;
      mkdirSync(root, { recursive: true });
      if (!isChromium) await browser.options.evaluate(() => chrome.permissions.remove({ permissions: ['downloads'] }));
    });

    async function chooseIn(page: Scope) {
      if (!isChromium) {
        await page.click('section [name=grant]');
        return until(() => page.evaluate(() => chrome.permissions.contains({ permissions: ['downloads'] })));
      }
      await page.click('[name=choose-folder]');
      await screen.pickFolder(root, async () =>
        (await page.text('.chosen')).includes(`“${relative(dirname(root), root)}”`),
      );
    }

    async function setUp(patterns: Record<string, string> = {}) {
      await browser.addDestination('folder');
      await chooseIn(browser.options);
      for (const [name, pattern] of Object.entries(patterns)) {
        await browser.options.fill(`[name=folder-${name}]`, pattern);
        await until(async () => (await browser.settingsOf('folder'))[name] === pattern);
      }
    }

    async function saveFromPopup(url: string, said: string) {
      const popup = await browser.clip(url);
      await popup.click('footer > [name=folder]');
      await popup.waitForText('.notices', said);
      return popup;
    }

    /** The widths of the note's images, as a browser shows them from the disk. */
    async function shownWidths(path: string) {
      const page = join(root, dirname(path), 'shown.html');
      writeFileSync(page, `<meta charset="utf-8">${new MarkdownIt().render(read(path))}`);
      await browser.open(pathToFileURL(page).href);
      rmSync(page);
      const images = await browser.page.evaluate(() =>
        [...document.images].map(({ src, naturalWidth }) => [src, naturalWidth]),
      );
      return images.map(([src, width]) => (src.startsWith('file:') ? width : src));
    }

    test('the first save sets the folder up, and after a restart the main button saves in two clicks', async () => {
      await (await browser.clip(pictured('First', '/a.png'))).click('footer > [name=folder]');
      const task = await browser.taskPage();
      await task.waitForText('.summary', isChromium ? 'Choose a folder, and' : 'downloads permission');
      await task.click(MAIN);
      if (isChromium) await screen.pickFolder(root, () => task.has('[name=close]'));
      await task.waitForText('.summary', 'Saved as “Clippings/First.md”');
      await browser.closeTask(task);

      await browser.quit();
      await browser.start();
      const popup = await browser.clip(pictured('潮汐：入门', '/a.png', '/same-bytes.png'));
      await popup.waitForText(MAIN, 'Save to folder');
      await popup.click(MAIN);
      await popup.waitForText('.notices', '. 2 images included');
      expect(files()).toEqual([
        'Clippings/First.md',
        expect.stringMatching(/^Clippings\/images\/\w{16}\.png$/),
        'Clippings/潮汐：入门.md',
      ]);
      expect(readFileSync(join(root, files()[1]))).toEqual(PNG);
      expect(read('Clippings/潮汐：入门.md')).toMatch(/^---\ntitle: "潮汐：入门"[\s\S]*Paragraph 1 on plate 1/);
      await (await browser.clip()).waitForText('.clipped', 'Clipped');
      await browser.closePopup();
      expect(await shownWidths('Clippings/潮汐：入门.md')).toEqual([40, 40]);
    });

    test('a folder that is chosen in the popup gets the note and its images', async () => {
      await setUp();
      mkdirSync(join(root, 'Science'));
      const popup = await browser.clip(pictured('Tides', '/a.png'));
      await popup.click('[name=place]');
      await popup.fill('[name=place-path]', 'Science');
      if (isChromium) {
        await popup.fill('[name=place-path]', 'sc');
        await popup.click('.paths button');
      }
      await popup.pressEnterOn('[name=place-path]');
      await popup.click(MAIN);
      await popup.waitForText('.notices', 'Saved as “Science/Tides.md”');
      expect(files()).toEqual(['Science/Tides.md', expect.stringMatching(/^Science\/images\//)]);
    });

    test('patterns place the note and its images, no title leads elsewhere, and a failed image is named', async () => {
      await setUp({ notes: 'My notes/{{ domain }}/{{ title }}', images: 'assets/100% #1 (web)' });
      site.add('/gone.png', (_, response) => response.writeHead(404).end());
      const drawing = '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="70" height="9"/>';
      const sources = ['/a.png', '/gone.png', site.add('/drawing', drawing, { 'content-type': 'image/svg+xml' })];
      const popup = await saveFromPopup(pictured('../../up/C# [1]', ...sources), '2 of 3 images');
      expect(await popup.text('.notices .warning')).toMatch(/keeps the web address.*gone\.png.*404/);
      const note = 'My notes/127.0.0.1/up-C＃ (1)/up-C＃ (1).md';
      expect(files().filter((path) => !path.startsWith('assets/100'))).toEqual([note]);
      await browser.closePopup();
      expect(await shownWidths(note)).toEqual([40, site.url('/gone.png'), 70]);
    });

    test("a page's code is inert in a vault, and in a folder that Pith cannot look into", async () => {
      mkdirSync(join(root, '.obsidian'));
      await setUp({ notes: '' });
      const code = '<pre><code class="language-dataviewjs">&lt;% run() %&gt;</code></pre>';
      await saveFromPopup(site.add('/code', article('Code', prose('code', 2) + code + prose('more', 2))), 'Saved as');
      expect(read('Code.md')).toContain('```js\n<\u200b% run() %>\n```');
    });

    test('a name that is taken is kept or replaced, as the user says', async () => {
      await setUp({ notes: '' });
      writeFileSync(join(root, 'Taken.md'), 'Mine');
      const popup = await saveFromPopup(pictured('Taken', '/a.png'), '“Taken.md” already exists');
      expect([files(), read('Taken.md')]).toEqual([['Taken.md'], 'Mine']);
      await popup.click('[name=keepBoth]');
      await popup.waitForText('.notices', 'Saved as “Taken (2).md”');
      expect(read('Taken.md')).toBe('Mine');

      await popup.click('footer > [name=folder]');
      await popup.click('[name=replace]');
      await popup.waitForText('.notices', 'Replaced “Taken.md”');
      expect(read('Taken.md')).toBe(read('Taken (2).md'));
      expect(files()).toHaveLength(3);
    });

    test('closing the popup stops no save, and what it would have asked is asked in a tab', async () => {
      await setUp({ notes: '' });
      let release: () => void;
      site.add('/slow.png', ({ headers }, response) => {
        const send = () => response.writeHead(200, { 'cache-control': 'no-store', vary: 'accept' }).end(PNG);
        if (headers['sec-fetch-dest'] === 'image') send();
        else release = send;
      });
      await saveFromPopup(pictured('Slow', '/slow.png'), 'Downloading images');
      await browser.closePopup();
      (await until(() => release))();
      expect(await browser.badge('✓')).toContain('Saved as “Slow.md”');
      expect(read('Slow.md')).toMatch(/\]\(images\/\w+\.png\)/);

      const popup = await browser.clip(pictured('Slow'));
      await popup.evaluate(() => {
        document.querySelector('footer > [name=folder]').click();
        setTimeout(window.close);
      });
      const task = await browser.taskPage();
      await task.click('[name=keepBoth]');
      await task.waitForText('.summary', 'Saved as “Slow (2).md”');
    });

    test('a save that is stopped among its images leaves none behind', async () => {
      await setUp({ notes: '' });
      const sources = Array.from({ length: 150 }, (_, index) =>
        site.add(`/many-${index}.png`, (_, response) =>
          response.end(Buffer.concat([PNG, Buffer.alloc(50_000, index)])),
        ),
      );
      if (isChromium) await browser.letFolderLapse();
      await saveFromPopup(pictured('Stopped', ...sources), 'Downloading images');
      await browser.closePopup();
      await until(() => existsSync(join(root, 'images')));
      await browser.stopBackground();
      const task = await browser.taskPage();
      await task.waitForText('.summary', 'The browser stopped Pith');
      expect([await task.text('.summary'), files()]).toEqual([expect.stringContaining('The note was not saved'), []]);
    });

    test('a host that guards its images is asked for in a tab, where the save goes on', async () => {
      await setUp({ notes: '' });
      await browser.agreeToHosts('*://localhost/*');
      await (await browser.clip(pictured('Far', site.url('/far.png', 'localhost')))).click('footer > [name=folder]');
      const task = await browser.taskPage();
      await task.click('[name=allow]');
      await task.waitForText('.summary', '1 image included');

      site.add('/picky.png', ({ headers }, response) =>
        response.writeHead(isChromium || headers.referer === site.url('/') ? 200 : 403).end(PNG),
      );
      await saveFromPopup(pictured('Again', site.url('/picky.png', 'localhost')), '1 image included');
    });

    test("a template's destination and folder hold for the main button, a shortcut, the bar and all tabs", async () => {
      await setUp();
      const template = { id: 'a', name: 'A', patterns: ['*'], note: '{{ content }}', fileName: '{{ title }}' };
      await browser.store({
        templates: { version: 1, data: [{ ...template, destination: 'folder', folder: 'Mine' }] },
      });
      await (await browser.clip(pictured('Button'))).click(MAIN);
      await until(() => existsSync(join(root, 'Mine/Button.md')));
      expect(await browser.storage()).not.toHaveProperty('destinations');

      await browser.closeTabs();
      await (await browser.clip(pictured('Key'))).waitForText(MAIN, 'Save to folder');
      // Closing a tab of Pith's has let the permission lapse, and only a click renews it.
      if (isChromium) await saveFromPopup(pictured('Renewed'), 'Saved as');
      await browser.open(pictured('Shortcut'));
      await browser.runCommand('save-page');
      expect(await browser.badge('✓')).toContain('Mine/Shortcut.md');
      await browser.adjust(pictured('Bar', '/a.png'));
      await browser.clickInBar('saveNote');
      await browser.barSays('Saved as “Mine/Bar.md”');

      await browser.agreeToHosts('*://*/*');
      await browser.open(pictured('Key', '/a.png'));
      const task = await browser.startTask('', 'all-tabs');
      await task.click('[name=folder]');
      await task.click('[name=allow]');
      await task.waitForText('.reason', 'applies to every note');
      await task.click('[name=replace]');
      await task.waitForText('.summary', 'Saved in “');
      expect(files().filter((path) => /Key|Bar/.test(path))).toEqual(['Mine/Bar.md', 'Mine/Key (2).md', 'Mine/Key.md']);
    });

    test.runIf(isChromium)('clips are appended below what a file holds, and their footnotes stay apart', async () => {
      await setUp();
      mkdirSync(join(root, '.obsidian'));
      writeFileSync(join(root, 'Inbox.md'), '\ufeff---\r\nkind: inbox\r\n---\r\n我的笔记');
      for (const title of ['One', 'Two']) {
        const footnote = `<p>A claim.<sup><a href="#fn1" id="r1" role="doc-noteref">1</a></sup></p>`;
        const notes = `<section role="doc-endnotes"><ol><li id="fn1">Source of ${title}.</li></ol></section>`;
        const popup = await browser.clip(site.add(`/${title}`, article(title, prose(title, 3) + footnote + notes)));
        await popup.click('[name=more]');
        await popup.fill('[name=tags]', 'to read');
        await popup.click('#more [name=folder-append]');
        await popup.waitForText('.notices', 'Appended to “Inbox.md”');
      }
      const inbox = read('Inbox.md');
      expect(inbox).toMatch(
        /^\ufeff---\r\nkind: inbox\r\n---\r\n我的笔记\r\n\r\n# One\r\n\r\n- source: <http.*- tags: #to-read.*# Two/s,
      );
      expect(inbox).not.toMatch(/[^\r]\n|title:/);
      expect(new Set(inbox.match(/^\[\^.+?\]:/gm)).size).toBe(2);
    });

    test.runIf(isChromium)(
      'a folder that has moved is named, and the note can go elsewhere or to its new place',
      async () => {
        await setUp();
        renameSync(root, `${root}-moved`);
        root += '-moved';
        const popup = await saveFromPopup(pictured('Moved'), '“vault” was moved, renamed or deleted');
        expect(await browser.clips()).toEqual([]);
        expect(await browser.copy(popup)).toContain('Paragraph 1 on pictures');

        await popup.click('footer > [name=folder]');
        await popup.click('[name=setUp]');
        const task = await browser.taskPage();
        await chooseIn(task);
        await task.click(MAIN);
        await task.waitForText('.summary', 'in “vault-moved”');
      },
    );

    test('without the permission a shortcut saves nothing, says why, and offers the note another way', async () => {
      await setUp();
      if (isChromium) {
        await browser.quit();
        await browser.start();
      } else await browser.options.click('#destinations [name=revoke]');
      await browser.open(pictured('Barred'));
      await browser.runCommand('folder-page');
      const task = await browser.taskPage();
      await task.waitForText(
        '.summary',
        isChromium ? 'needs your permission to write to “vault”' : 'downloads permission',
      );
      expect([files(), await browser.clips()]).toEqual([[], []]);
      await task.click('[name=images]');
      expect((await browser.takeDownload()).name).toBe('Barred.zip');
    });

    test.runIf(isChromium)('a Logseq graph gets its own folders', async () => {
      mkdirSync(join(root, 'logseq'));
      await setUp();
      await saveFromPopup(pictured('Graph', '/a.png'), 'Saved as “pages/Graph.md”');
      expect(read('pages/Graph.md')).toMatch(/^title:: Graph\n[\s\S]*\]\(\.\.\/assets\/\w+\.png\)/);
    });
  });
});
