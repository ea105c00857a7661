import { expect, test } from 'vitest';
import { useChromium } from '../../support/page.ts';
import { testConversions } from './support.ts';

const BLANK = 'data:image/gif;base64,R0lGODlhAQABAAAAACw=';
const image = (name: string, alt = '') => `![${alt}](https://example.com/${name})`;

testConversions([
  [
    'the largest of a srcset',
    '<img src="/s.jpg" srcset="/w_400,h_300/m.jpg 400w, /w_900,h_600/l.jpg 900w,/s.jpg 200w">',
    image('w_900,h_600/l.jpg'),
  ],
  ['a lazy srcset', `<img src="${BLANK}" data-srcset="/a.jpg 1x, /b.jpg 2x">`, image('b.jpg')],
  [
    'a picture with only sources',
    '<picture><source media="(max-width: 9px)" srcset="/s.webp"><source srcset="/l.webp"><img alt="a"></picture>',
    image('l.webp', 'a'),
  ],
  ['a lazy attribute of any name', `<img src="${BLANK}" data-hero-file="/a.png">`, image('a.png')],
  [
    'a noscript before its image',
    `<div><noscript><img src="/a.jpg?w=1&amp;h=2"></noscript><img src="${BLANK}"></div>`,
    image('a.jpg?w=1&h=2'),
  ],
  [
    'a noscript that holds a counter',
    '<div><img src="/a.jpg"><noscript><img src="https://example.net/count.gif"></noscript></div>',
    image('a.jpg'),
  ],
  [
    'tracking pixels and blanks',
    `<p>a<img src="/t.gif" width="1" height="1"><img src="/u" style="width:1px;height:1px"><img src="/v" width="0" height="0"><img src="/spacer.gif"><img src="${BLANK}"></p>`,
    'a',
  ],
  [
    'awkward alt text and address',
    '<img src="/a (1).png" alt="a [b]\n<i>">',
    image('a%20%281%29.png', 'a \\[b\\] \\<i>'),
  ],
  ['an emoji drawn as a picture', '<p>Hi <img class="emoji" alt="🙂" src="/1f642.svg"></p>', 'Hi 🙂'],
  [
    'a linked image',
    '<a href="/big.jpg"><img src="/a.jpg"></a> <a href="/b.jpg"><img src="/b.jpg"></a>',
    `[${image('a.jpg')}](https://example.com/big.jpg) ${image('b.jpg')}`,
  ],
  [
    'a caption',
    '<figure><img src="/a.jpg"><figcaption>An oak</figcaption></figure>',
    `${image('a.jpg', 'An oak')}\n\nAn oak`,
  ],
  [
    'base',
    '<base href="https://example.org/x/"><a href="y">a</a> <img src="../z.png">',
    '[a](https://example.org/x/y) ![](https://example.org/z.png)',
  ],
  [
    'unsafe and malformed addresses',
    '<a href=" JaVa\tScript:x()">a</a> <a href="vbscript:x">b</a> <a href="http://[">c</a> <a href="data:text/html,x">d</a><img src="javascript:x"><iframe src="javascript:void 0"></iframe>',
    'a b c d',
  ],
  [
    'an address that looks like an entity',
    '<a href="/?a&amp;copy;b\\c">a</a>',
    '[a](https://example.com/?a&copy%3Bb%5Cc)',
  ],
  [
    'a link that shows its address',
    '<a href="https://example.org/a_b">https://example.org/a_b</a>',
    '<https://example.org/a_b>',
  ],
  [
    'a link around blocks',
    '<a href="/a"><h3>T</h3><p>b</p></a>',
    '### [T](https://example.com/a)\n\n[b](https://example.com/a)',
  ],
  ['an exclamation mark before a link', '<p>Go!<a href="/a">a</a></p>', 'Go\\![a](https://example.com/a)'],
  [
    'video and audio',
    '<p><video title="Tide"><source src="/v.mp4">No video</video></p><p><audio controls src="/a.mp3"></audio></p>',
    '[Tide](https://example.com/v.mp4)\n\n[Audio](https://example.com/a.mp3)',
  ],
  [
    'a player becomes its page',
    '<iframe title="Talk" src="https://www.youtube.com/embed/abc_1?rel=0"></iframe>',
    '[Talk](https://www.youtube.com/watch?v=abc_1)',
  ],
  [
    'a picture with larger sources',
    '<picture><source media="(min-width: 900px)" srcset="/l.jpg"><img src="/s.jpg"></picture>',
    image('l.jpg'),
  ],
  [
    'a picture in other formats',
    '<picture><source type="image/avif" srcset="/a.avif"><img src="/a.jpg"></picture>',
    image('a.jpg'),
  ],
  ['a template for an address', '<img src="/a.jpg" data-src="/a_{width}.jpg" alt="/a.jpg">', image('a.jpg')],
  [
    'a frame with no title',
    '<iframe src="https://www.example.org/map?a=1"></iframe>',
    '[example.org](https://www.example.org/map?a=1)',
  ],
  ['link text that starts like a footnote', '<a href="/a">^1</a>', '[\\^1](https://example.com/a)'],
  ['a placeholder that names no picture', '<p>a<img class="lazy" src="/lazy_placeholder.gif" alt="A watch"></p>', 'a'],
  [
    'an image that is only in a noscript',
    '<figure><div></div><noscript><img src="/a.jpg" alt="An oak"></noscript></figure>',
    image('a.jpg', 'An oak'),
  ],
  [
    'a picture over its blurred stand-in',
    '<div><div style="position:absolute;filter:blur(9px)"><img src=/small.jpg></div><img src=/full.jpg></div>',
    image('full.jpg'),
  ],
  [
    'a picture that has yet to fade in over its stand-in',
    '<div><img src=/full.jpg style="position:absolute;opacity:0"><img class=lqip src=/small.jpg></div>',
    image('full.jpg'),
  ],
  [
    'a blurred picture beside a sharp one',
    '<div><img src=/a.jpg style=filter:blur(2px)> <img src=/b.jpg></div>',
    `${image('a.jpg')} ${image('b.jpg')}`,
  ],
  [
    'a photo from a stylesheet, but no pattern or backdrop',
    `<style>.a{padding-top:40%;background:url(/a.png) 0/cover}.b{height:200px;background:url(/b.png)}
      .c{position:absolute;inset:0;background:url(/c.jpg)}</style>
      <div class=a></div><div class=b></div><div><div class=c></div>Welcome</div>`,
    `${image('a.png')}\n\nWelcome`,
  ],
  [
    'a player that waits for a click',
    '<lite-vimeo videoid=364402896></lite-vimeo>',
    '[vimeo.com](https://vimeo.com/364402896)',
  ],
  [
    'a player that waits for consent',
    '<div data-title=潮汐 data-embed="//player.bilibili.com/player.html?bvid=BV1xx411c7mD"><button>同意</button></div>',
    '[潮汐](https://www.bilibili.com/video/BV1xx411c7mD)',
  ],
  [
    'a thumbnail with a button to play it',
    '<div><img alt=Talk src="https://i.ytimg.com/vi/aB3dE5fG7hI/0.jpg"><div class=play></div></div>',
    '[Talk](https://www.youtube.com/watch?v=aB3dE5fG7hI)',
  ],
  ['an id that is not that of a video', '<div data-id=aB3dE5fG7hI>Text</div>', 'Text'],
  [
    'a player of sound, with its chapters and without its clock',
    `<div><div><button>Play</button><input type=range><span>0:00</span></div><audio src=/a.mp3></audio>
      <div><button>0:30</button> The tide</div></div>`,
    '[Audio](https://example.com/a.mp3)\n\n0:30 The tide',
  ],
]);

const browser = useChromium();
const PROSE = '<p>The orchard on the hill was planted in 1962, and most of its trees are now too tall to pick.</p>';

test.each([
  [true, 'src="https://files.example.org/survey.html" style="width:100%;height:700px"'],
  [true, 'src="https://charts.example.org/roads/7" width=600 height=400'],
  [false, 'src="https://x.safeframe.googlesyndication.com/1.html" width=600 height=400'],
  [false, 'src="https://cdn.example.org/7" title=Advertisement width=600 height=400'],
  [false, 'src="https://cdn.example.org/7" width=728 height=90'],
  [false, 'src="https://count.example.org/7" style="width:1px;height:1px"'],
  [false, 'src="https://giscus.app/widget" width=600 height=400'],
])('it is %s that the note links to a last frame with %s', async (isLinked, attributes) => {
  const html = `<article><h1>Trees</h1>${PROSE.repeat(3)}<iframe ${attributes}></iframe></article>
    <footer><a href=/a>About</a> <a href=/b>Privacy</a></footer>`;
  const markdown = await browser.run(html, (engine) => engine.clip(document).markdown);
  expect(markdown.includes('](https://')).toBe(isLinked);
});

test.each([
  [1, '<canvas></canvas>', 'fillRect(20, 20, 1, 100)'],
  [0, '<canvas></canvas>', 'save()'],
  [0, '<canvas></canvas>', 'fillRect(0, 0, 300, 150)'],
  [0, '<canvas style=position:fixed></canvas>', 'fillRect(20, 20, 50, 50)'],
  [0, '<canvas></canvas>', 'drawImage(document.images[0], 0, 0); c.fillRect(20, 20, 50, 50)'],
])('%i pictures come of %s after %s', async (count, canvas, drawing) => {
  const html = `${canvas}<img hidden src=https://other.example.org/a.png>
    <script>onload = () => { const c = document.querySelector('canvas').getContext('2d'); c.${drawing} }</script>`;
  const { markdown } = await browser.run(html, (engine) => engine.renderBody(engine.takeSnapshot(document)));
  expect(markdown.split('](data:image/png;base64,')).toHaveLength(count + 1);
});

test('a canvas is encoded only for a note, as it was when the page was read', async () => {
  const result = await browser.run('<canvas></canvas>', (engine) => {
    const context = document.querySelector('canvas').getContext('2d');
    context.fillRect(20, 20, 50, 50);
    const noteOf = (snapshot) => engine.renderBody(snapshot).markdown;
    const first = noteOf(engine.takeSnapshot(document));
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = undefined;
    const snapshot = engine.takeSnapshot(document);
    HTMLCanvasElement.prototype.toDataURL = toDataURL;
    context.fillRect(100, 20, 50, 50);
    return [first.length > 100, noteOf(snapshot) === first];
  });
  expect(result).toEqual([true, true]);
});

test.each([
  ['background:#123;color:#eee', [17, 34, 51, 255]],
  ['color-scheme:dark', [18, 18, 18, 255]],
  ['background:#fff', [0, 0, 0, 0]],
])('a diagram from a page with %s has the background %j', async (style, background) => {
  const html = `<html style="${style}"><svg width=200 height=60><rect x=50 width=9 height=9 /><text y=40>Picker</text></svg>`;
  const corner = await browser.run(html, async (engine) => {
    const picture = new Image();
    picture.src = /data:[^)]*/.exec(engine.renderBody(engine.takeSnapshot(document)).markdown)[0];
    await picture.decode();
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(picture, 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data];
  });
  expect(corner).toEqual(background);
});
