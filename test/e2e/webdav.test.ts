import { describe, expect, test } from 'vitest';
import { checkLinks } from '../../tools/corpus/note-links.ts';
import { MANUAL_NOTES } from '../support/paged.ts';
import { ACCOUNT, SERVERS, useWebdav } from '../support/webdav.ts';
import { inBothBrowsers } from './support/browsers.ts';
import type { Driver } from './support/driver.ts';
import { addManual } from './support/manual.ts';
import { article, prose } from './support/pages.ts';
import { type Scope, until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const servers = SERVERS.map((name) => ({ name, dav: useWebdav(name) }));
const IMAGE = expect.stringMatching(/images\/\w{16}\.png$/);

function pictured(title: string) {
  return site.add(
    `/${crypto.randomUUID()}`,
    article(title, `${prose('tides', 2)}<p><img src="/a.png" width="400" height="200"></p>${prose('more', 1)}`),
  );
}

async function connect(page: Scope, details: Record<string, string>, card = '') {
  for (const [name, value] of Object.entries(details)) await page.fill(`${card} [name=${name}]`, value);
  await page.click(`${card} [name=connect]`);
}

async function setUp(browser: Driver, address: string, card = '') {
  await browser.agreeToHosts('*://127.0.0.1/*');
  await browser.addDestination('webdav');
  await connect(browser.options, { address, ...ACCOUNT }, card);
  await browser.options.waitForText(`${card} .connected`, 'has accepted');
}

describe.runIf(servers.length > 0)('WebDAV', () =>
  inBothBrowsers((browser) => {
    const [{ dav }] = servers;

    test.each(servers)('$name gets a new note with its image, and appended ones', async (server) => {
      await setUp(browser, server.dav.address());
      const popup = await browser.pick(pictured('潮汐'), 'webdav');
      await popup.waitForText('.notices', 'Saved as “Clippings/潮汐.md” in “127.0.0.1”. 1 image included');
      for (const title of ['One', 'Two']) {
        await browser.open(pictured(title));
        await browser.runCommand('webdav-append-page');
        expect(await browser.badge('✓')).toContain('Appended to “Inbox.md”');
      }
      expect(server.dav.files()).toEqual([IMAGE, 'Clippings/潮汐.md', 'Inbox.md', IMAGE]);
      expect(server.dav.read('Inbox.md').match(/^# .*/gm)).toEqual(['# One', '# Two']);
    });

    test.each(servers)('the popup suggests the folders of $name, and saves one clip elsewhere', async (server) => {
      await setUp(browser, server.dav.address());
      for (const path of ['Clippings/', '海洋 100%/', '海洋 100%/Tides/'])
        await server.dav.send('MKCOL', encodeURI(path));
      const popup = await browser.clip(site.add('/elsewhere', article('One')));
      await popup.waitForText('[name=place]', 'Clippings / One.md');
      await popup.click('[name=place]');
      await popup.fill('[name=place-path]', '海');
      for (const path of ['海洋 100%', '海洋 100%/Tides']) {
        await until(async () => (await popup.text('.paths')) === path);
        await popup.click('.paths button');
      }
      await popup.pressEnterOn('[name=place-path]');
      await popup.click('footer > .primary');
      await popup.waitForText('.notices', 'Saved as “海洋 100%/Tides/One.md”');
      await browser.closePopup();

      const next = await browser.clip(site.add('/next', article('Two')));
      await next.waitForText('[name=place]', 'Clippings / Two.md');
      await next.click('[name=place]');
      await next.waitForText('.paths button', '海洋 100%/Tides');
    });

    test('a manual gets its folders and one image, and a second copy links its own notes', async () => {
      await setUp(browser, dav.address());
      const task = await browser.startTask(addManual(site).url('index.html'), 'manual');
      await task.click('[name=webdav]');
      await task.waitForText('.summary', '5 of 5 pages included');
      expect(dav.files().map((path) => path.replace('Clippings/Tide Docs/', ''))).toEqual(
        MANUAL_NOTES.toSpliced(-1, 0, IMAGE),
      );
      await browser.closeTask(task);

      const again = await browser.startTask(addManual(site).url('index.html'), 'manual');
      await again.click('[name=webdav]');
      await again.click('[name=keepBoth]');
      await again.waitForText('.summary', '5 of 5 pages included');
      const files = Object.fromEntries(dav.files().map((path) => [path, dav.read(path)]));
      expect(checkLinks(files)).toEqual({ count: 24, broken: [] });
      expect(files['Clippings/Tide Docs/01 Welcome (2).md']).toContain('Installing%20%282%29.md#on-linux');
    });

    test('a first save is set up in its tab, which names each mistake, and the password is never exported', async () => {
      await browser.agreeToHosts('*://127.0.0.1/*');
      await browser.open(pictured('First'));
      await browser.runCommand('webdav-page');
      const task = await browser.taskPage();
      await connect(task, { address: 'http://example.com/dav' });
      await task.waitForText('section .error', 'not on your local network');
      await connect(task, { address: dav.address(), user: ACCOUNT.user, password: 'wrong' });
      await task.waitForText('section .error', 'refused the user name or the password');
      expect(await browser.storage()).toEqual({});

      const withAccount = Object.assign(new URL(dav.address()), {
        username: ACCOUNT.user,
        password: encodeURIComponent(ACCOUNT.password),
      });
      await connect(task, { address: withAccount.href, user: '', password: '' });
      await task.waitForText('.connected', 'has accepted');
      await task.click('footer .primary');
      await task.waitForText('.summary', 'Saved as “Clippings/First.md”');
      expect(await task.evaluate(() => chrome.permissions.getAll())).toMatchObject({ origins: ['*://127.0.0.1/*'] });

      await browser.options.click('nav [name=data]');
      await browser.options.click('[name=export]');
      const everything = decodeURIComponent(
        (await browser.takeDownload()).text + JSON.stringify(await browser.storage()),
      );
      expect([everything.includes(dav.address()), everything.includes(ACCOUNT.password)]).toEqual([true, false]);
    });

    test('More lists the destinations that are set up, by name and without scrolling, until one is removed', async () => {
      const SECOND = '.webdav ~ .webdav';
      await dav.send('MKCOL', 'work/');
      await setUp(browser, dav.address());
      await setUp(browser, `${dav.address()}work`, SECOND);
      await browser.options.fill(`${SECOND} [name=destination-name]`, 'Work <b>');
      for (const kind of ['joplin', 'obsidian']) await browser.addDestination(kind);
      const rows = (popup) =>
        popup.evaluate(() => [...document.querySelectorAll('#more .destination span')].map((row) => row.textContent));
      const { id } = (await browser.storage()).settings.data.destinations[1];

      let popup = await browser.pick(pictured('Named'), `webdav@${id}`);
      await popup.waitForText('.notices', 'Saved as');
      expect(dav.files()).toEqual(['work/Clippings/Named.md', IMAGE]);
      popup = await browser.clip();
      await popup.waitForText('footer > .primary', 'Save (Work <b>)');
      await popup.click('[name=more]');
      await expect.poll(() => rows(popup), { timeout: 60_000 }).toEqual(['WebDAV', 'Work <b>', 'Obsidian link']);
      expect(await popup.evaluate(() => more.scrollHeight - more.clientHeight)).toBe(0);

      await browser.closePopup();
      await browser.options.evaluate(() => void Object.assign(window, { confirm: () => true }));
      await browser.options.click(`${SECOND} [name=remove]`);
      await until(async () => !(await browser.options.has(SECOND)));
      await (await browser.clip()).waitFor('footer > .primary[name=copy]');
    });

    /** Stops the background when the note is about to get its name. With `isDone`, it has got it by then. */
    async function stopAtLastStep(start: () => Promise<unknown>, isDone: boolean) {
      let held: { source: string; destination: string };
      dav.intercept = ({ url, headers: { destination } }) => {
        if (!destination?.endsWith('Halt.md')) return undefined;
        held = { source: url.split('/').slice(2).join('/'), destination: new URL(destination).pathname };
        return new Promise(() => {});
      };
      const started = await start();
      await until(() => held);
      dav.intercept = () => {};
      if (isDone) await dav.send('MOVE', held.source, undefined, { destination: held.destination });
      await browser.stopBackground();
      return started;
    }

    test('a save that is stopped halfway is undone, and its note is at hand though the page has gone', async () => {
      await setUp(browser, dav.address());
      await browser.open(pictured('Halt'));
      await stopAtLastStep(async () => {
        await browser.runCommand('webdav-page');
        await until(() => dav.files().length > 0);
        await browser.closeTabs();
      }, false);
      const task = await browser.taskPage();
      await task.waitForText('.summary', 'The note was not saved');
      expect([dav.files(), await browser.clips()]).toEqual([[], []]);
      await task.click('[name=download]');
      expect((await browser.takeDownload()).text).toContain('Paragraph 2 on tides');
    });

    test('a save that is stopped just after it has arrived is reported in the popup and on the badge', async () => {
      await setUp(browser, dav.address());
      const popup = await stopAtLastStep(() => browser.pick(pictured('Halt'), 'webdav'), true);
      await popup.waitForText('.notices', 'Saved in “127.0.0.1”. 1 image included');
      await browser.badge('✓');
      expect([dav.files(), await browser.clips()]).toMatchObject([
        ['Clippings/Halt.md', IMAGE],
        [{ link: expect.stringMatching(/^http:[^@]+\/Clippings\/Halt.md$/) }],
      ]);
    });

    test('many tabs go on where they were stopped', async () => {
      await setUp(browser, dav.address());
      await browser.agreeToHosts('*://*/*');
      await browser.open(pictured('Before'));
      const task = await browser.startTask(pictured('Halt'), 'all-tabs');
      await task.waitForText('.summary', 'these 3 tabs');
      await stopAtLastStep(async () => {
        await task.click('[name=webdav]');
        await task.click('[name=allow]');
      }, false);
      await task.waitForText('.summary', 'not saved yet: 2');
      expect(dav.files()).toEqual(['Clippings/Before.md', IMAGE]);
      await task.click('footer .primary');
      await task.waitForText('.summary', 'Saved as “Clippings/Halt.md”');
    });
  }),
);
