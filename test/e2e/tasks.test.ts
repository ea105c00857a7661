import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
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

inBothBrowsers((browser) => {
  async function startTask(url: string, command: string) {
    const popup = await browser.clip(url);
    await popup.click('[name=more]');
    await popup.click(`[name=${command}]`);
    return browser.taskPage();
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
    const task = await startTask(url, 'images');
    await task.waitForText('.summary', '2 of 5 images');
    expect(await takeGallery()).toEqual({
      plain: 'plain',
      guarded: 'guarded',
      missing: site.url('/missing.png'),
      huge: site.url('/huge.png'),
      page: site.url('/sign-in.png'),
    });
    expect(await task.text('ul')).toMatch(/missing\.png.*404.*huge\.png.*20 MB.*sign-in\.png.*other than an image/);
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
    let task = await startTask(url, 'images');
    await task.waitForText('.reason', 'localhost');
    await task.click('[name=refuse]');
    expect(await takeGallery()).toEqual({ near: 'near', far, picky });
    await task.waitForText('ul', 'no permission');

    await browser.closeTabs();
    await browser.agreeToHosts('*://localhost/*');
    task = await startTask(url, 'images');
    await task.click('[name=allow]');
    expect(await takeGallery()).toEqual({
      near: 'near',
      far: 'far',
      picky: browser.name === 'firefox' ? 'picky' : picky,
    });
  });

  test('all tabs go into one zip with distinct names, and those that fail are listed', async () => {
    const first = site.add('/one', article('Same title', prose('one')));
    let task = await startTask(first, 'all-tabs');
    await task.waitForText('.reason', 'permission for all sites');
    await task.click('[name=refuse]');
    await task.waitForText('.summary', 'No tabs were clipped');

    await browser.closeTabs();
    await browser.agreeToHosts('*://*/*');
    await browser.open(site.add('/blank', '<title>Blank</title>'));
    await browser.open(site.add('/two', article('Same title', prose('two'))).replace('127.0.0.1', 'localhost'));
    task = await startTask(first, 'all-tabs');
    await task.click('[name=allow]');
    const files = unzipSync((await browser.takeDownload()).bytes);
    expect(Object.keys(files)).toEqual(['Same title.md', 'Same title (2).md']);
    expect(Object.values(files).map((file) => /Paragraph 1 on (\w+)/.exec(strFromU8(file))[1])).toEqual(['two', 'one']);
    await task.waitForText('.summary', '2 of 4 tabs');
    expect(await task.text('ul')).toMatch(/its own pages.*Blank.*no text/);
  });

  test('selected tabs are clipped alone', async () => {
    await browser.agreeToHosts('*://*/*');
    for (const name of ['Left', 'Middle', 'Right']) await browser.open(site.add(`/${name}`, article(name)));
    await browser.options.evaluate(() => chrome.tabs.highlight({ tabs: [3, 1] }));
    const task = await startTask('', 'selected-tabs');
    await task.waitFor('.summary, [name=allow]');
    if (await task.has('[name=allow]')) await task.click('[name=allow]');
    expect(Object.keys(unzipSync((await browser.takeDownload()).bytes))).toEqual(['Left.md', 'Right.md']);
  });
});
