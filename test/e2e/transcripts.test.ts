import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { cuesOf, DESCRIPTION, SPEECH, segment, spokenIn, times, vtt, watchPage } from '../support/recordings.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const SAID = { en: SPEECH.en.join(' '), de: SPEECH.de.join(' '), zh: SPEECH.zh.join('') };
const LANGUAGES = { de: 'Deutsch', en: 'English', zh: '中文' };
const FILES = {
  '/film.webm': ['test/fixtures/media/film.webm', 'video/webm'],
  '/stream.m3u8': ['test/fixtures/media/stream.m3u8', 'application/x-mpegURL'],
  '/stream.mp4': ['test/fixtures/media/stream.mp4', 'video/mp4'],
  '/video.js': ['node_modules/video.js/dist/video.min.js', 'text/javascript'],
  '/video.css': ['node_modules/video.js/dist/video-js.min.css', 'text/css'],
  '/plyr.js': ['node_modules/plyr/dist/plyr.min.js', 'text/javascript'],
  '/plyr.css': ['node_modules/plyr/dist/plyr.css', 'text/css'],
  '/plyr.svg': ['node_modules/plyr/dist/plyr.svg', 'image/svg+xml'],
  '/hls.js': ['node_modules/hls.js/dist/hls.min.js', 'text/javascript'],
};
const addText = (path, text) => site.add(path, text, { 'content-type': 'text/plain; charset=utf-8' });

beforeAll(() => {
  for (const [path, [file, type]] of Object.entries(FILES))
    site.add(path, ({ headers }, response) => {
      const bytes = readFileSync(file);
      const [from = 0, to = bytes.length - 1] = headers.range?.match(/\d+/g).map(Number) ?? [];
      const range = { 'content-range': `bytes ${from}-${to}/${bytes.length}` };
      response
        .writeHead(headers.range ? 206 : 200, { 'content-type': type, ...range })
        .end(bytes.subarray(from, to + 1));
    });
  addText(
    '/chapters.vtt',
    vtt([
      [0, 96, 'The lower locks'],
      [96, 240, 'The upper locks'],
    ]),
  );
  for (const [code, texts] of Object.entries(SPEECH)) {
    const cues = cuesOf(texts);
    addText(`/${code}.vtt`, vtt(cues));
    // Each segment repeats the last cue of the one before, as a packager does with a cue that spans both.
    for (let at = 0; at < 12; at++)
      addText(
        `/${code}-${at}.vtt`,
        vtt(cues.slice(Math.max(0, 5 * at - 1), 5 * at + 5), 'X-TIMESTAMP-MAP=MPEGTS:0,LOCAL:00:00:00.000\n'),
      );
    const segments = times(12, (at) => `#EXTINF:20,\n${code}-${at}.vtt\n`).join('');
    addText(`/${code}.m3u8`, `#EXTM3U\n#EXT-X-TARGETDURATION:20\n${segments}#EXT-X-ENDLIST\n`);
    addText(
      `/broken/${code}.m3u8`,
      `#EXTM3U\n#EXT-X-TARGETDURATION:20\n${segments.replace(/\n(?=\w+-[0-5]\.)/g, '\n/')}#EXT-X-ENDLIST\n`,
    );
  }
  const renditions = Object.entries(LANGUAGES).map(
    ([code, name]) =>
      `#EXT-X-MEDIA:TYPE=SUBTITLES,GROUP-ID="s",NAME="${name}",LANGUAGE="${code}",DEFAULT=${code === 'de' ? 'YES' : 'NO'},URI="${code}.m3u8"\n`,
  );
  for (const folder of ['', '/broken'])
    addText(
      `${folder}/master.m3u8`,
      `#EXTM3U\n${renditions.join('')}#EXT-X-STREAM-INF:BANDWIDTH=1000,CODECS="avc1.42c00a",SUBTITLES="s"\n/stream.m3u8\n`,
    );
});

const TRACKS = `${Object.entries(LANGUAGES)
  .map(
    ([code, name]) =>
      `<track kind="captions" src="/${code}.vtt" srclang="${code}" label="${name}" ${code === 'de' ? 'default' : ''}>`,
  )
  .join('')}<track kind="chapters" src="/chapters.vtt">`;
const video = (inner = TRACKS, more = 'src="/film.webm"') =>
  `<video id="film" controls width="640" ${more}>${inner}</video>`;
const READY =
  'film.readyState > 0 ? window.ready = true : film.addEventListener("loadedmetadata", () => { window.ready = true })';
const VIDEO_JS = '<link rel="stylesheet" href="/video.css"><script src="/video.js"></script>';
const hls = (master) => `${video('', '')}<script src="/hls.js"></script><script>
  const hls = new Hls({ maxBufferLength: 20, maxMaxBufferLength: 20 });
  hls.loadSource('${master}');
  hls.attachMedia(film);
  window.settings = () => hls.subtitleTrack;
  ${READY}</script>`;
const videoJs = (element) => `${VIDEO_JS}${element}<script>
  const player = videojs('film');
  window.settings = () => Array.from(player.textTracks(), ({ mode }) => mode);
  player.on('loadedmetadata', () => { window.ready = true; });</script>`;
const PLAYERS = {
  'the browser': `${video()}<script>${READY}</script>`,
  'video.js': videoJs(video(TRACKS, 'class="video-js" preload="auto" src="/film.webm"')),
  Plyr: `<link rel="stylesheet" href="/plyr.css"><script src="/plyr.js"></script>${video()}<script>
    const player = new Plyr(film, { iconUrl: '/plyr.svg', blankVideo: '', captions: { active: true, language: 'de' } });
    window.settings = () => player.currentTrack;
    player.on('ready', () => setTimeout(() => { window.ready = true; }, 100));</script>`,
  'hls.js': hls('/master.m3u8'),
  'video.js with a stream': videoJs(
    video('<source src="/master.m3u8" type="application/x-mpegURL">', 'class="video-js" preload="auto"'),
  ),
};

inBothBrowsers((browser) => {
  const open = async (html: string) => {
    await browser.open(site.add('/watch', html));
    if (html.includes('window.ready'))
      await until(() => browser.page.evaluate(() => (window.wrappedJSObject ?? window).ready));
  };
  const settings = () =>
    browser.page.evaluate(() =>
      JSON.stringify([
        Array.from(document.querySelector('video').textTracks, ({ mode }) => mode),
        Object.entries(localStorage),
        (window.wrappedJSObject ?? window).settings?.(),
      ]),
    );
  const download = async () => {
    await browser.runCommand('download-page');
    return (await browser.takeDownload()).text;
  };

  test.each(Object.keys(PLAYERS))(
    "the tracks of %s are read in the reader's language or the chosen one",
    async (name) => {
      await open(watchPage({ player: PLAYERS[name] }));
      const before = await settings();
      const popup = await browser.clip();
      const note = await browser.copy(popup);
      expect(spokenIn(note)).toBe(SAID.en);
      expect(note).toMatch(
        /author: "Slow Water"\npublished: 2025-03-14[\s\S]*---\n\n\[Video\]\(\S+\) · Slow Water · 2025-03-14 · 4:00\n/,
      );
      expect(note).toContain(`${DESCRIPTION}\n\n## Transcript`);
      if (!/hls|stream/.test(name))
        expect(note).toContain(`### The upper locks\n\n[1:36](${site.url('/film.webm')}#t=96) At lock 24`);
      expect(await popup.has('.notices .warning')).toBe(false);

      await popup.waitFor('[name=transcript-language]');
      await popup.fill('[name=transcript-language]', 'zh 中文 1');
      await popup.waitForText('.preview', SPEECH.zh[59]);
      await browser.closePopup();
      expect(spokenIn(await download(), '')).toBe(SAID.zh);
      expect(await settings()).toBe(before);
    },
  );

  test('a shortcut waits for a slow track, in a shadow root', async () => {
    site.add('/slow.vtt', (_, response) => setTimeout(() => response.end(vtt(cuesOf(SPEECH.en))), 900));
    await open(
      watchPage({
        player: `<div><template shadowrootmode="open">${video('<track src="/slow.vtt">')}</template></div>`,
      }),
    );
    expect(spokenIn(await download())).toBe(SAID.en);
  });

  test("a script's disabled track in a frame is read, and stays disabled", async () => {
    const script = `const track = film.addTextTrack('captions', '', 'en');
      for (const cue of ${JSON.stringify(cuesOf(SPEECH.en))}) track.addCue(new VTTCue(...cue));
      track.mode = 'disabled';`;
    const src = site.add('/player', `${video('')}<script>${script}</script>`);
    await open(watchPage({ player: `<iframe src="${src}" width="660" height="400"></iframe>` }));
    expect(spokenIn(await download())).toBe(SAID.en);
    expect(await browser.page.evaluate(() => frames[0].document.querySelector('video').textTracks[0].mode)).toBe(
      'disabled',
    );
  });

  test('a track is read on a page that forbids fetches', async () => {
    const policy = { 'content-security-policy': "default-src 'none'; media-src 'self'" };
    await browser.open(site.add('/strict', watchPage({ player: video('<track src="/en.vtt">') }), policy));
    expect(spokenIn(await download())).toBe(SAID.en);
  });

  test('the file that a player has fetched by itself is read', async () => {
    const script = `<script>fetch('/zh.vtt').then((file) => file.text()).then(() => { window.ready = true; })</script>`;
    await open(watchPage({ player: video('') + script }));
    expect(spokenIn(await download(), '')).toBe(SAID.zh);
  });

  test.each([
    ['a missing track', video('<track src="/missing.vtt">'), 'could not be loaded, so', ''],
    ['missing segments', hls('/broken/master.m3u8'), 'covers only part', SPEECH.en.slice(0, 30).join(' ')],
  ])('the side panel warns of %s', async (_, player, warning, said) => {
    await open(watchPage({ player }));
    const panel = await browser.keepOpen(await browser.clip());
    await panel.waitForText('.notices .warning', warning);
    expect(spokenIn(await browser.copy(panel))).toBe(said);
    await browser.closePanel();
  });

  test("an article gets its video's transcript from the switch, and the reading view shows it", async () => {
    const head = '<meta property="og:type" content="article">';
    await open(article('Locks', prose('locks') + video('<track src="/en.vtt?article">') + prose('boats'), { head }));
    site.requests.length = 0;
    const popup = await browser.clip();
    expect(await browser.copy(popup)).not.toContain('At lock');
    expect(site.requests.filter(({ url }) => url.includes('.vtt'))).toEqual([]);
    await popup.click('[name=transcript]');
    await popup.waitForText('.preview', SPEECH.en[59]);
    await browser.closePopup();
    const { reader } = await browser.read();
    await reader.waitForText('.article', SPEECH.en[59]);
    await reader.click('[name=transcript]');
    await reader.waitForText('.article', SPEECH.en[59], false);
  });

  test("a template gets the transcript of an article's video", async () => {
    const note = '{{ content }}\n\n# Said\n\n{{ transcript }}';
    await browser.store({
      templates: { version: 1, data: [{ id: 'a', name: 'A', patterns: ['127.0.0.1'], note, fileName: 'a' }] },
    });
    await open(article('Locks', prose('locks', 3) + video() + prose('boats', 3)));
    expect(spokenIn((await download()).split('# Said')[1])).toBe(SAID.en);
  });

  test('the preview has the transcript once, where the template puts it, and loses it with the switch', async () => {
    const note = '{% if transcript %}# Said\n\n{{ transcript }}{% endif %}\n\n# About\n\n{{ content }}';
    await browser.store({
      templates: { version: 1, data: [{ id: 'a', name: 'A', patterns: ['127.0.0.1'], note, fileName: 'a' }] },
    });
    addText('/short.vtt', vtt(cuesOf(SPEECH.en.slice(0, 2))));
    await open(watchPage({ player: video('<track src="/short.vtt">') }));
    const popup = await browser.clip();
    await popup.waitForText('.preview', 'Said');
    expect(await popup.text('.preview')).toMatch(/^Said\s*0:00 At lock 0[^:]*About\s*Video(?!.*(At lock|Transcript))/s);
    await popup.click('[name=transcript]');
    await popup.waitForText('.preview', 'Said', false);
    expect(await browser.copy(popup)).not.toContain('At lock');
  });

  test('Get the rest opens a panel that draws only some rows, and a paragraph can then be removed', async () => {
    const script = `<script>
      const rows = ${JSON.stringify(SPEECH.en.slice(0, 24).map(segment))};
      function show() {
        side.innerHTML = '<h2>Transcript</h2><div id="box" style="height:300px;overflow:auto"><div id="list" style="position:relative;height:1440px"></div></div>';
        (box.onscroll = () => {
          const first = Math.floor(box.scrollTop / 60);
          list.innerHTML = rows.slice(first, first + 7).map((row, at) => '<div style="position:absolute;height:60px;top:' + 60 * (first + at) + 'px">' + row + '</div>').join('');
        })();
      }</script>`;
    const below = `<button type="button" onclick="setTimeout(show, 200)">Show transcript</button>${script}`;
    await open(watchPage({ player: video(''), below, beside: '<div id="side"></div>' }));
    const popup = await browser.clip();
    await popup.waitForText('.notices .warning', 'only on a click');
    await popup.click('[name=getRest]');
    await popup.waitForText('.notices', 'Now in the note');
    expect(await popup.has('.notices .warning')).toBe(false);
    expect(spokenIn(await browser.copy(popup))).toBe(SPEECH.en.slice(0, 24).join(' '));

    await popup.click('.preview [aria-label*="0:48"]');
    await popup.waitFor('.preview .removed');
    expect(spokenIn(await browser.copy(popup))).toBe(SPEECH.en.slice(0, 12).join(' '));
  });

  test('a panel that ends early gets a warning, and Get the rest scrolls for its other rows', async () => {
    const beside = `<h2>Transcript</h2><div id="box" style="height:200px;overflow:auto"></div><script>
      const rows = ${JSON.stringify(SPEECH.en.map(segment))};
      const more = (count) => box.insertAdjacentHTML('beforeend', rows.splice(0, count).join(''));
      more(12);
      box.onscroll = () => box.scrollTop + 250 > box.scrollHeight && more(24);</script>`;
    await open(watchPage({ player: video(''), beside }));
    const popup = await browser.clip();
    await popup.waitForText('.notices .warning', 'ends long before the recording');
    await popup.click('[name=getRest]');
    await popup.waitForText('.notices', 'Now in the note');
    expect([spokenIn(await browser.copy(popup)), await popup.has('.notices .warning')]).toEqual([SAID.en, false]);
  });

  test('an ordinary article loads nothing for transcripts', async () => {
    const popup = await browser.clip(site.add('/plain', article('Moles')));
    expect([await popup.has('[name=transcript]'), await browser.hasScript('pithTranscript')]).toEqual([false, false]);
  });
});
