import { readdirSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { checkLinks } from '../../tools/corpus/note-links.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { type Scope, until } from './support/scope.ts';
import { PNG, useSite } from './support/site.ts';

const site = useSite();

/** Serves an image whose bytes end in its name, to the requests that `accepts` lets through. */
function image(name: string, accepts = (_referrer?: string) => true) {
  site.add(`/${name}.png`, ({ headers }, response) => {
    if (!accepts(headers.referer)) response.writeHead(403).end();
    else
      response
        .writeHead(200, { 'content-type': 'image/png', 'cache-control': 'no-store' })
        .end(Buffer.concat([PNG, Buffer.from(name)]));
  });
  return `/${name}.png`;
}

function gallery(images: Record<string, string>) {
  const figures = Object.entries(images).map(
    ([alt, src]) => `<p><img src="${src}" alt="${alt}" width="400" height="200"></p>${prose(alt, 1)}`,
  );
  return site.add('/gallery', article('Gallery', prose('pictures', 2) + figures.join('')));
}

/** An earlier test may have left the permission granted. */
async function allowIfAsked(task: Scope) {
  await task.waitFor('[name=close], [name=allow], progress:not([max="0"])');
  if (await task.has('[name=allow]')) await task.click('[name=allow]');
}

inBothBrowsers((browser) => {
  async function clipTabs(url: string, which = 'all-tabs', destination = 'download') {
    const task = await browser.startTask(url, which);
    await task.click(`[name=${destination}]`);
    return task;
  }

  /** The note, and for each of its images the name that its file ends in, or else its address. */
  async function takeGallery() {
    const { name, bytes } = await browser.takeDownload();
    expect(name).toBe('Gallery.zip');
    const files = unzipSync(bytes);
    const links = [...strFromU8(files['Gallery.md']).matchAll(/!\[(\w+)\]\((\S+)\)/g)];
    return Object.fromEntries(
      links.map(([, alt, path]) => [alt, files[path] ? strFromU8(files[path].subarray(PNG.length)) : path]),
    );
  }

  test('images are zipped with the note, and one that fails keeps its address and is reported', async () => {
    site.add('/missing.png', (_, response) => response.writeHead(404).end());
    site.add('/huge.png', (_, response) =>
      response.writeHead(200, { 'content-type': 'image/png' }).end(Buffer.alloc(21 * 1024 * 1024)),
    );
    const url = gallery({
      plain: image('plain'),
      guarded: image('guarded', (referrer) => referrer?.startsWith(site.url('/'))),
      missing: '/missing.png',
      huge: '/huge.png',
      page: site.add('/sign-in.png', 'Please sign in'),
    });
    const popup = await browser.pick(url, 'images');
    await popup.waitForText('.notices', '2 of 5 images');
    expect(await takeGallery()).toEqual({
      plain: 'plain',
      guarded: 'guarded',
      missing: site.url('/missing.png'),
      huge: site.url('/huge.png'),
      page: site.url('/sign-in.png'),
    });
    expect(await popup.text('.notices')).toMatch(
      /missing\.png.*404.*huge\.png.*20 MB.*sign-in\.png.*other than an image/s,
    );
  });

  test('another host takes a permission; refused, the rest is saved; granted, it gets the referrer that it wants', async () => {
    const far = site.url(
      image('far', (referrer) => !referrer),
      'localhost',
    );
    const picky = site.url(
      image('picky', (referrer) => referrer === site.url('/')),
      'localhost',
    );
    const url = gallery({ near: image('near'), far, picky });
    let task = await browser.startTask(url, 'images');
    await task.waitForText('.reason', 'localhost');
    await task.click('[name=refuse]');
    expect(await takeGallery()).toEqual({ near: 'near', far, picky });
    await task.waitForText('ul', 'no permission');

    await browser.closeTabs();
    await browser.agreeToHosts('*://localhost/*');
    task = await browser.startTask(url, 'images');
    await task.click('[name=allow]');
    expect(await takeGallery()).toEqual({
      near: 'near',
      far: 'far',
      picky: browser.name === 'firefox' ? 'picky' : picky,
    });
  });

  test('an image is what its bytes say, whatever its host calls it', async () => {
    const serve = (name, type, bytes) =>
      site.add(`/${name}`, (_, response) => response.writeHead(200, { 'content-type': type }).end(bytes));
    const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><circle r="90"/></svg>';
    const url = gallery({
      odd: serve('odd.jpg', 'image/x-png', PNG),
      plain: serve('plain', 'text/plain', Buffer.concat([PNG, Buffer.from('!')])),
      drawing: serve('drawing', 'application/xml', `<?xml version="1.0"?><!-- A circle -->${drawing}`),
      empty: serve('empty.png', 'image/png', ''),
      login: serve('login.png', 'image/png', '<!doctype html><p>Please sign in <svg></svg>'),
    });
    const popup = await browser.pick(url, 'images');
    await popup.waitForText('.notices', '3 of 5 images');
    const names = Object.keys(unzipSync((await browser.takeDownload()).bytes));
    expect(names.map((name) => name.split('.').pop()).sort()).toEqual(['md', 'png', 'png', 'svg']);
    expect(await popup.text('.notices')).toMatch(/empty\.png.*empty file.*login\.png.*other than an image/s);
  });

  test('images that exist only in the page are zipped, and a note without them says so', async () => {
    const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><circle r="90"/></svg>';
    await browser.open(gallery({ live: '', revoked: '', drawn: `data:image/svg+xml,${encodeURIComponent(drawing)}` }));
    await browser.page.evaluate(async () => {
      for (const [place, image] of [...document.images].slice(0, 2).entries()) {
        const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 200 + place });
        image.src = URL.createObjectURL(await new Promise((resolve) => canvas.toBlob(resolve)));
        await image.decode();
      }
      URL.revokeObjectURL(document.images[1].src);
    });
    const popup = await browser.clip();
    expect(await browser.copy(popup)).not.toMatch(/blob:|data:/);
    await popup.waitForText('.notices', 'only inside the page: 3');

    await (await browser.pick('', 'images')).waitForText('.notices', '. 3 images included');
    const files = unzipSync((await browser.takeDownload()).bytes);
    const links = [...strFromU8(files['Gallery.md']).matchAll(/!\[\w+\]\((images\/\w+\.(\w+))\)/g)];
    expect(links.map(([, path, ending]) => path in files && ending)).toEqual(['png', 'png', 'svg']);
  });

  test('an edited note whose page is gone still gets its images', async () => {
    const open = site.add('/open.png', (_, response) =>
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end(PNG),
    );
    const popup = await browser.clip(gallery({ open }));
    await popup.click('#markdown-tab');
    await popup.fill('[name=note]', `Mine ![open](${open})`);
    await popup.waitFor('[name=discardEdits]');
    await browser.page.evaluate(() => void setTimeout(() => location.reload()));
    await popup.waitForText('.notices', 'The page is no longer open');
    await popup.click('[name=more]');
    await popup.click('#more [name=images]');
    expect(await takeGallery()).toEqual({ open: '' });
  });

  test('with images turned off, the job says so', async () => {
    await browser.options.click('[name=images]');
    await until(async () => (await browser.storage()).settings);
    const popup = await browser.pick(gallery({ plain: image('plain') }), 'images');
    await popup.waitForText('.notices', 'they are turned off');
    await browser.takeDownload();
  });

  test('a save whose tab is closed at its question leaves no file and no mark', async () => {
    await browser.options.evaluate(async () =>
      chrome.permissions.remove({ origins: (await chrome.permissions.getAll()).origins }),
    );
    await (await browser.startTask(gallery({ far: site.url(image('far'), 'localhost') }), 'images')).waitFor(
      '[name=allow]',
    );
    await browser.closeTabs();
    await until(() =>
      browser.options.evaluate(async () => Object.keys(await chrome.storage.session.get()).length === 0),
    );
    expect([await browser.storage(), readdirSync(browser.downloads)]).toEqual([{}, []]);
  });

  test("an image is saved from a page that forbids requests, with the page's cookie", async () => {
    site.add('/member.png', ({ headers }, response) =>
      response.writeHead(headers.cookie ? 200 : 403, { 'cache-control': 'no-store' }).end(PNG),
    );
    const body = `${prose('pictures', 2)}<p><img src="/member.png" alt="own" width="400" height="200"></p>${prose('more', 1)}`;
    const headers = {
      'content-security-policy': "connect-src 'none'",
      'set-cookie': 'member=1; Path=/member.png; SameSite=Lax',
    };
    await browser.pick(site.add('/strict', article('Gallery', body), headers), 'images');
    if (browser.name === 'firefox') await (await browser.taskPage()).click('[name=allow]');
    expect(await takeGallery()).toEqual({ own: '' });
    await browser.options.evaluate(async () =>
      chrome.permissions.remove({ origins: (await chrome.permissions.getAll()).origins }),
    );
  });

  test.runIf(browser.name === 'firefox')('an image on a host that has only http is saved', async () => {
    const task = await browser.startTask(gallery({ plain: site.url(image('plain'), 'images.test') }), 'images');
    await task.click('[name=allow]');
    expect(await takeGallery()).toEqual({ plain: 'plain' });
  });

  test('an image that is sent on to another host is fetched once that is allowed', async () => {
    await browser.options.evaluate(async () =>
      chrome.permissions.remove({ origins: (await chrome.permissions.getAll()).origins }),
    );
    const location = site.url(image('moved'), 'localhost');
    site.add('/forwarded.png', (_, response) => response.writeHead(302, { location }).end());
    await browser.agreeToHosts('*://*/*');
    const task = await browser.startTask(gallery({ forwarded: '/forwarded.png' }), 'images');
    for (const reason of browser.name === 'firefox' ? ['for 127.0.0.1', 'for localhost'] : ['gives that up']) {
      await task.waitForText('.reason', reason);
      await task.click('[name=allow]');
    }
    expect(await takeGallery()).toEqual({ forwarded: 'moved' });
    expect(await browser.options.evaluate(() => chrome.permissions.contains({ origins: ['*://*/*'] }))).toBe(false);
  });

  test('all tabs go into one zip with distinct names, and those that fail are listed', async () => {
    const first = site.add('/one', article('Same title', prose('one')));
    let task = await clipTabs(first);
    await task.waitForText('.reason', 'permission for all sites');
    await task.click('[name=refuse]');
    await task.waitForText('.summary', 'No tabs were clipped');

    await browser.closeTabs();
    await browser.agreeToHosts('*://*/*');
    await browser.open(site.add('/blank', '<title>Blank</title>'));
    await browser.open(
      site.add('/gone', (_, response) =>
        response.writeHead(404, { 'content-type': 'text/html' }).end(article('Not found')),
      ),
    );
    await browser.open(site.add('/leaving', 'Leaving'));
    site.add('/down', ({ socket }) => socket.destroy());
    await browser.page.evaluate(() => void setTimeout(() => location.assign('/down')));
    await until(() => site.requests.some(({ url }) => url === '/down'));
    await browser.open(site.add('/two', article('Same title', prose('two'))).replace('127.0.0.1', 'localhost'));
    task = await clipTabs(first);
    await task.click('[name=allow]');
    const files = unzipSync((await browser.takeDownload()).bytes);
    expect(Object.keys(files)).toEqual(['Same title.md', 'Same title (2).md']);
    expect(Object.values(files).map((file) => /Paragraph 1 on (\w+)/.exec(strFromU8(file))[1])).toEqual(['two', 'one']);
    await task.waitForText('.summary', '2 of 6 tabs');
    expect(await task.text('ul')).toMatch(/browser’s own pages.*Blank.*no text.*Not found.*error 404/);
  });

  test('a tab that is still loading is waited for', async () => {
    let finish: () => void;
    const slow = site.add('/slow', (_, response) => {
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .write(`<title>Slow</title><article>${prose('snails', 12)}`);
      finish = () => response.end(`${prose('hares', 12)}</article>`);
    });
    await browser.agreeToHosts('*://*/*');
    await browser.open(slow, true);
    await browser.page.waitFor('#p12');
    const task = await clipTabs(site.add('/ready', article('Ready')));
    await allowIfAsked(task);
    await task.waitForText('main', '2 of 3');
    finish();
    const files = unzipSync((await browser.takeDownload()).bytes);
    expect(strFromU8(files['Slow.md']).match(/Paragraph/g)).toHaveLength(24);
  });

  test('selected tabs are clipped alone', async () => {
    await browser.agreeToHosts('*://*/*');
    for (const name of ['Left', 'Middle', 'Right']) await browser.open(site.add(`/${name}`, article(name)));
    await browser.options.evaluate(() => chrome.tabs.highlight({ tabs: [3, 1] }));
    const task = await clipTabs('', 'selected-tabs');
    await allowIfAsked(task);
    expect(Object.keys(unzipSync((await browser.takeDownload()).bytes))).toEqual(['Left.md', 'Right.md']);
  });

  test('typed tags reach the note of every tab', async () => {
    await browser.agreeToHosts('*://*/*');
    await browser.open(site.add('/Left', article('Left')));
    const popup = await browser.clip(site.add('/Right', article('Right')));
    await popup.fill('[name=tags]', 'sea');
    await popup.click('[name=more]');
    await popup.click('[name=all-tabs]');
    const task = await browser.taskPage();
    await task.click('[name=download]');
    await allowIfAsked(task);
    const notes = Object.values(unzipSync((await browser.takeDownload()).bytes)).map((bytes) => strFromU8(bytes));
    expect(notes.map((note) => note.includes('tags:\n  - "sea"\n---'))).toEqual([true, true]);
  });

  test('all tabs are copied as one note, with the links between them leading into it', async () => {
    await browser.agreeToHosts('*://*/*');
    await browser.open(site.add('/Left', article('Left')));
    const links =
      '<p>There is more to read on <a href="/Left">that page</a>, above all in <a href="/Left#p2">its second paragraph</a>.</p>';
    const task = await clipTabs(site.add('/Right', article('Right', prose('Right') + links)), 'all-tabs', 'copy');
    await allowIfAsked(task);
    await task.waitForText('.summary', 'on the clipboard. 2 of 3 tabs included');
    const note = await browser.clipboard();
    expect(note.match(/^(# |title:).*/gm)).toEqual(['# Left', '# Right']);
    expect(note).toContain('[that page](#left), above all in [its second paragraph](#paragraph-2-on-left');
    expect(checkLinks({ 'all.md': note })).toEqual({ count: 2, broken: [] });
  });
});
