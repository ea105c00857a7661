import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { addManual } from './support/manual.ts';
import { essay, marksIn } from './support/marks.ts';
import { article, prose } from './support/pages.ts';
import { PNG, useSite } from './support/site.ts';

const site = useSite();
const WEBP = Buffer.from('UklGRiQAAABXRUJQVlA4TBcAAAAvx8AYAAdQjyLXo/8BAEX6/18i+p8KBwA=', 'base64');

function gallery() {
  site.add('/missing.png', (_, response) => response.writeHead(404).end());
  site.add('/photo.webp', (_, response) => response.end(WEBP));
  const pictures = ['/chart.png', '/photo.webp', '/missing.png'].map(
    (src) => `<p><img src="${src}" alt="At ${src}" width="400" height="200"></p>${prose(src, 1)}`,
  );
  const link = '<p>Those who are in a hurry can go back to <a href="#p2">the second paragraph</a> and stop there.</p>';
  return site.add('/gallery', article('Gallery', prose('pictures', 2) + pictures.join('') + link));
}

inBothBrowsers((browser) => {
  async function takeEpub() {
    const { name, bytes } = await browser.takeDownload();
    const files = unzipSync(bytes);
    const paths = Object.keys(files);
    const chapters = paths.filter((path) => path.includes('chapter-')).map((path) => strFromU8(files[path]));
    return { name, paths, chapters, navigation: strFromU8(files['EPUB/contents.xhtml']) };
  }

  test('an article becomes a book with a painted cover and readable pictures, and a missing one is named', async () => {
    const popup = await browser.clip(gallery());
    await popup.click('#properties-tab');
    await popup.fill('[data-property=author] input', '李明');
    await popup.click('[name=more]');
    await popup.fill('[name=remark]', 'My **own** line');
    await popup.click('#more [name=epub]');
    const { name, paths, chapters } = await takeEpub();
    expect(chapters[0]).toMatch(/李明.*<blockquote><p>My <strong>own<\/strong> line.*Paragraph 1/s);
    expect([name, chapters.length]).toEqual(['Gallery.epub', 1]);
    expect(paths.flatMap((path) => /\.(png|jpg|webp|svg)$/.exec(path)?.[1] ?? []).sort()).toEqual([
      'jpg',
      'jpg',
      'png',
    ]);
    expect(chapters[0]).toContain(`href="${site.url('/missing.png')}"`);
    expect(chapters[0]).toMatch(/href="(?:chapter-1\.xhtml)?#[^"]+">the second paragraph/);
    await popup.waitForText('.notices', '2 of 3 images included');
    await popup.waitForText('.notices .warning', '/missing.png');
  });

  test('one HTML file has the pictures, the highlights and the comments, and no script', async () => {
    await browser.open(site.add('/essay', essay()));
    const marks = marksIn(browser);
    await marks.mark('Harbours then', 'mud');
    await marks.comment('Low water');
    await browser.runCommand('html-page');
    const { name, text } = await browser.takeDownload();
    expect(name).toBe('Tides.html');
    for (const part of [PNG.toString('base64'), '<mark>Harbours then empty to the mud</mark>', 'Low water'])
      expect(text).toContain(part);
    expect(text).not.toContain('<script');
  });

  test('a book has the note as the user has edited it', async () => {
    const popup = await browser.clip(gallery());
    await popup.click('#markdown-tab');
    await popup.fill('textarea', `---\ntitle: x\n---\n\nOnly **my** words.\n\n![Chart](${site.url('/chart.png')})`);
    await popup.waitFor('[name=discardEdits]');
    await popup.click('[name=more]');
    await popup.click('#more [name=epub]');
    const [chapter] = (await takeEpub()).chapters;
    expect(chapter).toMatch(/Only <strong>my<\/strong> words[\s\S]*<img/);
    expect(chapter).not.toMatch(/Paragraph|title: x/);
  });

  test('a manual becomes one book with links between its chapters, and a page that fails says so', async () => {
    const { url } = addManual(site, (path, response) => path === 'api.html' && response.writeHead(404).end());
    const task = await browser.startTask(url('index.html'), 'manual');
    await task.click('[name=epub]');
    const { name, chapters, navigation } = await takeEpub();
    expect(name).toBe('Tide Docs.epub');
    expect(navigation).toMatch(/Guide<\/a><ol><li><a href="chapter-3.xhtml">Installing/);
    expect(chapters[0]).toMatch(/href="chapter-3\.xhtml#/);
    expect(chapters.at(-1)).toMatch(/This page is missing.*404/);
    await task.waitForText('main', '4 of 5 pages included');
  });

  test('all tabs become one book', async () => {
    await browser.agreeToHosts('*://*/*');
    await browser.open(site.add('/Left', article('Left')));
    const link =
      '<p>There is more to read on the other page, above all in <a href="/Left#p2">its second paragraph</a>.</p>';
    const task = await browser.startTask(site.add('/Right', article('Right', prose('Right') + link)), 'all-tabs');
    await task.click('[name=epub]');
    await task.waitFor('[name=close], [name=allow]');
    if (await task.has('[name=allow]')) await task.click('[name=allow]');
    const { name, chapters } = await takeEpub();
    expect([name, chapters.length]).toEqual([expect.stringMatching(/^Pith [\d-]+\.epub$/), 2]);
    expect(chapters[1]).toMatch(/href="chapter-1\.xhtml#[^"]+">its second/);
  });
});
