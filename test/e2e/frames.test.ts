import { beforeEach, expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { eventually, until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const HOST = '*://localhost/*';
const ALLOW = '[name=allowFrameHost]';
const UNREAD = 'Embedded pages that could not be read';

const footnote = (text: string) => `<p>The survey has a source.<sup><a href="#fn1" id="r1">1</a></sup></p>
  <section class="footnotes"><ol><li id="fn1">${text} <a href="#r1">↩</a></li></ol></section>`;
const amid = (html: string) =>
  article('Moles', prose('moles', 3) + html + prose('hills', 3) + footnote('Of the page.'));
const frameAt = (path: string) => `<iframe src="${site.url(path, 'localhost')}" width="600" height="300"></iframe>`;

function frame(path: string, html: string, headers = {}) {
  site.add(path, `<!doctype html><body>${html}`, headers);
  return frameAt(path);
}

const survey = () =>
  frame(
    '/embed/survey',
    `<nav><a href="/">Start</a> <a href="/prices">Pricing</a> <a href="/jobs">Careers</a></nav>
    <main><h2>The survey</h2>${prose('voles', 2)}
    <p>See <a href="method">the method</a>, <a href="javascript:alert(1)">this</a> and &lt;img src=x&gt;.</p>
    <p><img src="plot.png" alt="Plot" width="400" height="300"></p>${footnote('Of the frame.')}</main>`,
  );

inBothBrowsers((browser) => {
  beforeEach(() => browser.options.evaluate((host) => chrome.permissions.remove({ origins: [host] }), HOST));

  async function allow(url: string) {
    await browser.agreeToHosts(HOST);
    const popup = await browser.clip(url);
    await popup.click(ALLOW);
    return popup;
  }

  test('a frame is a link until its host is allowed by keyboard, and then its content is in every note', async () => {
    await browser.agreeToHosts(HOST);
    const spy = `<script>seen = []; addEventListener('message', () => seen.push('message'));
      addEventListener('copy', () => seen.push('copy'), true)</script>`;
    const popup = await browser.clip(site.add('/survey', amid(survey() + spy)));
    await popup.waitForText(ALLOW, 'Allow Pith to read localhost');
    const before = await browser.copy(popup);
    expect(before).toContain(site.url('/embed/survey', 'localhost'));
    expect(before).not.toContain('voles');

    await popup.pressEnterOn(ALLOW);
    await popup.waitForText('.preview', 'Paragraph 2 on voles');
    expect(await popup.text('.notices .warning')).toBe('');
    const { origins } = await browser.options.evaluate(() => chrome.permissions.getAll());
    expect(origins.filter((origin) => !origin.includes('127.0.0.1'))).toEqual([HOST]);
    const note = await browser.copy(popup);
    expect(note).toMatch(/3 on moles.*## The survey.*2 on voles.*source\.\[\^2\].*1 on hills.*source\.\[\^1\]/s);
    expect(note).toContain('[^1]: Of the page.\n\n[^2]: Of the frame.');
    expect(note).toContain(`[the method](${site.url('/embed/method', 'localhost')}), this and \\<img`);
    expect(note).toContain(`![Plot](${site.url('/embed/plot.png', 'localhost')})`);
    expect(note).not.toContain('Pricing');

    await browser.closePopup();
    await browser.runCommand('download-page');
    expect((await browser.takeDownload()).text).toContain('Paragraph 2 on voles');
    await browser.adjust();
    await browser.clickInBar('download');
    expect((await browser.takeDownload()).text).toContain('Paragraph 2 on voles');
    await browser.pressKey('Escape');

    expect(await browser.page.evaluate(() => (window.wrappedJSObject ?? window).seen.includes('message'))).toBe(false);
    await browser.runCommand('copy-link');
    await browser.badge('✓');
    await browser.page.evaluate(() => void (window.wrappedJSObject ?? window).seen.splice(0));
    await browser.runCommand('copy-page');
    // Where Pith's own document may not copy, the save moves to a tab.
    await until(
      async () => (await browser.page.evaluate(() => document.hidden)) || (await browser.clipboard()).includes('voles'),
    );
    expect(await browser.page.evaluate(() => JSON.stringify((window.wrappedJSObject ?? window).seen))).toBe('[]');
  });

  test('a refusal leaves the link and the warning, and choices outlive a prompt that closes the popup', async () => {
    await browser.agreeToHosts(HOST);
    let popup = await browser.clip(site.add('/refused', amid(survey())));
    await popup.fill('[type=range]', '0.3');
    await popup.fill('[name=title]', 'My moles');
    // No test can answer the browser's own dialog, so its refusal is stood in for.
    await popup.evaluate(() => {
      const page = window.wrappedJSObject ?? window;
      page.chrome.permissions.request = (_, reply) => {
        document.body.dataset.asked = 'yes';
        reply(false);
      };
      if (page.browser)
        page.browser.permissions.request = (_, reply) => {
          document.body.dataset.asked = 'yes';
          return reply ? reply(false) : false;
        };
    });
    await popup.click(ALLOW);
    await popup.waitFor('[data-asked]');
    expect(await browser.copy(popup)).not.toContain('voles');
    expect(await popup.text('.notices')).toContain(`${UNREAD}: 1`);

    popup = await browser.clip();
    await popup.evaluate(() => chrome.permissions.onAdded.addListener(() => window.close()));
    await popup.click(ALLOW);
    await eventually(async () =>
      expect(await browser.options.evaluate((host) => chrome.permissions.contains({ origins: [host] }), HOST)).toBe(
        true,
      ),
    );
    popup = await browser.clip();
    await popup.waitForText('.preview', 'Paragraph 2 on voles');
    expect([await popup.text('[type=range]'), await popup.text('[name=title]')]).toEqual(['0.3', 'My moles']);
  });

  test('an edited note keeps its edits, and says that it lacks a frame that came later', async () => {
    await browser.agreeToHosts(HOST);
    const popup = await browser.clip(site.add('/edited', amid(survey())));
    await popup.waitFor(ALLOW);
    await popup.click('[role=tab][aria-selected=false]');
    await popup.waitForText('textarea', 'on moles');
    await popup.fill('textarea', 'My own words');
    await popup.click(ALLOW);
    await popup.waitForText('.notices .warning', 'The note does not include those changes');
    expect(await browser.copy(popup)).toContain('My own words');
  });

  test('each frame of one host gets its own content, and an advert is not read', async () => {
    const [first, second, third] = ['ants', 'bees', 'crows'].map((name) => frame(`/${name}`, prose(name, 1)));
    const advert = frame('/ads/one', prose('bargains', 1));
    // The first frame on the page is the last in the window's list, and one in a shadow root is not in that list.
    const script = `<script>late.innerHTML = '${first}'; shade.attachShadow({ mode: 'open' }).innerHTML = '${third}'</script>`;
    const html = `<div id="late"></div>${prose('owls', 1)}${second}${advert}${prose('bats', 1)}<div id="shade"></div>`;
    const popup = await allow(site.add('/several', amid(html + script)));
    await popup.waitForText('.preview', 'on bees');
    const note = await browser.copy(popup);
    expect(note).toMatch(/on ants.*on owls.*on bees.*on bats.*on crows.*on hills/s);
    expect(note).not.toContain('bargains');
    expect(await popup.has('.notices .warning')).toBe(false);
  });

  test('a frame that is blocked, empty, missing, moved, slow or partly unread still tells', async () => {
    site.add('/moved', (_, response) => response.writeHead(302, { location: site.add('/other', prose('x', 1)) }).end());
    site.add('/slow', (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).write(prose('y', 9)));
    site.add('/missing', (_, response) => response.writeHead(404, { 'content-type': 'text/html' }).end('Not found'));
    const rows = [1, 2, 3].map((day) => `<li aria-setsize="90">On day ${day} we dug until the rain came.</li>`);
    const frames = [
      frame('/blocked', prose('secrets', 1), { 'x-frame-options': 'DENY' }),
      frame('/empty', ''),
      frameAt('/missing'),
      frame('/rows', `<ul>${rows.join('')}</ul>`),
    ];
    // This frame ends up on the page's own host, where the sandbox keeps the page from reading it.
    const moved = frameAt('/moved').replace('<iframe', '<iframe sandbox');
    const slow = `<div id="late"></div><script>onload = () => setTimeout(() => { late.innerHTML = '${frameAt('/slow')}' })</script>`;
    const popup = await allow(site.add('/broken', amid([...frames, moved, slow].join(prose('worms', 1)))));
    await popup.waitForText('.preview', 'On day 3');
    await popup.waitForText('.notices', `${UNREAD}: 5`);
    expect(await popup.text('.notices')).toContain('Only 3 of 90 rows');
    expect(await popup.has(ALLOW)).toBe(false);
    expect(await browser.copy(popup)).not.toMatch(/secrets|Not found|on [xy]\b/);
  });
});
