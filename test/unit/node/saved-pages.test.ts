import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { clipHtml } from '../../../src/node/index.ts';

const saved = (name) => readFileSync(new URL(`../../fixtures/saved/${name}`, import.meta.url));
const all = (html, options = {}) => clipHtml(Buffer.from(html), { threshold: 0, ...options });
const TEXT = 'The tide rises twice a day along most coasts, because the Moon pulls the near side harder.';
const PNG = `iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB${'A'.repeat(400)}`;

test.each([
  ['en.mhtml', /^The tide rises.*café.*```js\nconst a = 1;\n.*between them\.$/s],
  ['x-pagebreak.xhtml', /^One\..*Two\..*Three\./s],
  ['x-cdata.xhtml', /```\nif \(a < b && c > d\) x\(\);\n```/],
  ['x-gbk.xhtml', /^大多数海岸每天涨潮两次/],
  ['gbk-late.html', /大多数海岸每天涨潮两次/],
  ['singlefile.html', /^(?!.*HIDDEN).*!\[chart\]\(data:image\/png;base64,A{400}.*!\[two\]/s],
  ['word.htm', /\n- Spring tides are the highest\n {2}- at the new moon\n {4}- twice a month\n\n1\. First step\n/],
  ['noscript-forum.html', /^The tide rises.*\n\nThe tide rises/],
  ['ansi-log.html', /^```\n(PASS test one of the suite\n){20}```$/],
  ['esc.html', /\nSpring tides come at/],
  ['css-nested-leak.html', /ONE.*TWO.*THREE/s],
  ['css-nest-24.html', /pulls\. 2$/],
  ['css-sibling-1000.html', /pulls\. 999$/],
  ['text-markup.html', /\\%\\%time.*<\\%\*.*\$x< a{45} /s],
  ['title-signs.html', /^The tide rises/],
])('%s, compressed or not', (name, markdown) => {
  const result = clipHtml(saved(name));
  expect(result).toMatchObject({ markdown: expect.stringMatching(markdown) });
  expect(result.warnings).toBeUndefined();
  expect(JSON.stringify(result)).not.toContain('\\u001b');
  expect(clipHtml(gzipSync(saved(name)))).toEqual(result);
});

describe('the address that a page was saved from', () => {
  const COMPLETE = `<!DOCTYPE html>\r\n<!-- saved from url=(0026)https://a.test/posts/tides -->\r\n<html>
    <p><a href=next>Next</a> <img src="./Tides_files/a b.png"> <img src=/b.png>`;

  test('is its source, unless one is given', () => {
    expect(clipHtml(saved('en.mhtml')).meta.url).toBe('http://127.0.0.1:44205/en');
    expect(clipHtml(saved('singlefile.html')).meta.url).toBe('https://example.com/posts/tides');
    expect(all(COMPLETE).meta.url).toBe('https://a.test/posts/tides');
    expect(all(COMPLETE, { url: 'https://b.test/' }).meta.url).toBe('https://b.test/');
    expect(all('<!-- saved from url=(0014)about:internet --><p>a').meta.url).toBe('');
  });

  test('completes links, but not the pictures saved beside it', () => {
    expect(all(COMPLETE).markdown).toBe(
      '[Next](https://a.test/posts/next) ![](./Tides_files/a%20b.png) ![](https://a.test/b.png)',
    );
  });
});

describe('MHTML', () => {
  const part = (type, location, body, more = '') =>
    `--b\r\nContent-Type: ${type}\r\nContent-Location: ${location}\r\n${more}\r\n${body}\r\n`;
  const archive = (...parts) =>
    `MIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\tboundary="b"\r\n\r\n${parts.join('')}--b--\r\n`;
  const page = (body, location = 'https://a.test/p/') => part('text/html', location, body);

  test('its stylesheets apply, with those that they import', () => {
    const file = archive(
      page('<link rel=stylesheet href=../a.css><link rel=stylesheet media=print href=/c.css><p>in<b>out</b><i>out</i>'),
      part('text/css', 'https://a.test/a.css', '@import url("b.css"); @import "c.css" print; b{display:none}'),
      part('text/css', 'https://a.test/b.css', '@import "a.css"; i{display:none}'),
      part('text/css', 'https://a.test/c.css', 'p{display:none}'),
    );
    expect(all(file).text).toBe('in');
  });

  test("the site's own frame is read, and another's is an embed", () => {
    const file = archive(
      page('<iframe src=cid:one></iframe><iframe src=cid:two></iframe>'),
      part('text/html', 'https://a.test/f/', '<a href=x>Own</a><iframe src=cid:one></iframe>', 'Content-ID: <one>\r\n'),
      part('text/html', 'https://www.youtube.com/embed/abcdefghijk', 'Player', 'Content-ID: <two>\r\n'),
    );
    expect(all(file).markdown).toMatch(/^\[Own\]\(https:\/\/a\.test\/f\/x\)\n(?!.*Player).*youtube.*abcdefghijk/s);
  });

  test("Word's, in its own encoding, with a picture that is nowhere else", () => {
    const file = archive(
      part(
        'text/html; charset="gb2312"',
        'file:///C:/1/a.htm',
        '<p>=D6=D0<img src=3D"a.files/1.png">',
        'Content-Transfer-Encoding: quoted-printable\r\n',
      ),
      part('image/png', 'file:///C:/1/a.files/1.png', PNG, 'Content-Transfer-Encoding: base64\r\n'),
    );
    expect(all(file)).toMatchObject({ markdown: `中![](data:image/png;base64,${PNG})`, meta: { url: '' } });
  });

  test('`start` names the page', () => {
    const file = archive(
      page('<p>Frame', 'https://a.test/f'),
      part('text/html', 'https://a.test/', '<p>Page', 'Content-ID: <top>\r\n'),
    );
    for (const start of ['"<top>"', 'top'])
      expect(all(file.replace('boundary=', `start=${start}; boundary=`))).toMatchObject({
        text: 'Page',
        meta: { url: 'https://a.test/' },
      });
  });

  test.each(['8bit', 'binary', '7bit'])('a part in %s is taken as it is', (encoding) => {
    const code = 'a=3D\r\nb=\r\n--bb\r\nc --b';
    const file = archive(
      part('text/html', 'a.htm', `<pre>${code}</pre>`, `Content-Transfer-Encoding: ${encoding}\r\n`),
    );
    expect(all(file).text).toBe(code.replaceAll('\r', ''));
  });

  test('the encoding option overrides that of a part', () => {
    const file = Buffer.from(archive(part('text/html; charset=utf-8', 'a.htm', '<p>\xd6\xd0')), 'latin1');
    expect(all(file, { encoding: 'gbk' }).text).toBe('中');
  });

  test('an address may be folded, and an import may hold a space or a semicolon', () => {
    const file = archive(
      page(
        '<style>/* @import "gone.css"; */ @import url(//f.test/?w=4;7); @import "/a b.css"; i{display:none}</style>in<b>out</b><i>out</i>',
      ),
      part('text/css', 'https://a.test/a%20\r\n b.css', 'b{display:none}'),
    );
    expect([all(file).text, all(file).warnings]).toEqual(['in', undefined]);
  });

  test('an e-mail gives its HTML alternative, and nothing after it', () => {
    const servers = 'Received: from a.test\r\n\tby b.test\r\n'.repeat(300);
    for (const mail of [saved('mail-alt.eml'), servers + saved('mail-alt.eml')])
      expect(all(mail).text).toMatch(/^Le conseil du port s’est réuni .*€\.\n\nLe conseil .*€\. 2$/);
  });

  test("an e-mail's parts may nest, and its pictures go by their ids", () => {
    const multipart = (kind, ...parts) =>
      `Content-Type: multipart/${kind}; boundary=${kind}\n\n${parts.map((each) => `--${kind}\n${each}\n`).join('')}--${kind}--\n`;
    const related = multipart(
      'related',
      'Content-Type: text/html\n\n<p>Letter <img src="cid:a%40b">',
      `Content-Type: image/png\nContent-ID: <a@b>\nContent-Transfer-Encoding: base64\n\n${PNG}`,
    );
    const attached = 'Content-Type: text/html\nContent-Disposition: attachment\n\n<p>Attached';
    const mail = multipart('mixed', attached, multipart('alternative', '\nPlain', related));
    expect(all(mail).markdown).toBe(`Letter ![](data:image/png;base64,${PNG})`);
    expect(() => all(multipart('mixed', '\nPlain'))).toThrow('holds no HTML page');
  });

  test('one that is cut off says so', () => {
    const file = archive(page('<p>Whole'), part('text/css', 'https://a.test/a.css', 'b{top:0}'));
    expect(all(file.slice(0, -12))).toMatchObject({ text: 'Whole', warnings: [expect.stringContaining('cut off')] });
    expect(() => clipHtml(saved('en.mhtml').subarray(0, 1200))).toThrow('cut off');
  });

  test('other line ends, a byte order mark and a string make no difference', () => {
    const text = saved('en.mhtml').toString();
    for (const variant of [Buffer.from(text.replaceAll('\r\n', '\n')), Buffer.from(`\ufeff${text}`), text])
      expect(clipHtml(variant)).toEqual(clipHtml(saved('en.mhtml')));
  });
});

describe('XHTML', () => {
  const xhtml = (body, prolog = '') =>
    `${prolog}<html xmlns="http://www.w3.org/1999/xhtml" xml:lang="fr"><head><title/><script src="a.js"/></head><body>${body}</body></html>`;

  test('with no declaration, with entities, and with prefixed MathML', () => {
    const math = '<m:math xmlns:m="http://www.w3.org/1998/Math/MathML"><m:mi>x</m:mi></m:math>';
    const page = xhtml(`<p>&eacute; &amp; &sea; ${math}</p>`, '<!DOCTYPE html [<!ENTITY sea "mer">]>');
    expect(all(page)).toMatchObject({ markdown: 'é & mer $x$', meta: { language: 'fr' } });
  });

  test('what both parsers read alike has the tree that HTML gives it', () => {
    const page =
      '<html xmlns="http://www.w3.org/1999/xhtml"><body><table><tr><td>a<br/></td></tr></table></body></html>';
    expect(all(page, { keep: ['table > tbody'] }).warnings).toBeUndefined();
  });

  test('what is not well-formed is read as HTML, with a warning', () => {
    const { text, warnings } = all('<?xml version="1.0"?>\n<html><body><p>a<i/>b<br></p></body></html>');
    expect([text, warnings]).toEqual(['ab', [expect.stringMatching(/not well-formed XML \(line 2/)]]);
  });
});

describe('what scripts would have put in place', () => {
  test.each([
    ['a notice stays out', `<div id=app></div><noscript>You need to enable JavaScript.</noscript>`, ''],
    [
      'a short body with a notice',
      `<body><noscript><p>${TEXT}<p>Best with JavaScript.</noscript>`,
      `${TEXT}\n\nBest with JavaScript.`,
    ],
    ['a lesser noscript stays out', `<p>${TEXT}</p><noscript><p>Comments are off.</p></noscript>`, TEXT],
    [
      'a second copy stays out',
      `<p>${TEXT}</p><p>${TEXT}!</p><noscript><p>${TEXT}<p>${TEXT}!<p>More</noscript>`,
      `${TEXT}\n\n${TEXT}!`,
    ],
    ['a body beside a menu', `<nav><a href=/>${TEXT}</a></nav><noscript><p>Body</p></noscript>`, `${TEXT}\n\nBody`],
    [
      'a streamed part replaces its fallback',
      `<p>a</p><!--$?--><template id="B:0"></template><!--$--><p>Loading</p><!--/$--><!--/$--><p>d</p>
       <div hidden id="S:0"><p>b</p><template id="P:1"></template></div><div hidden id="S:1"><p>c</p></div>`,
      'a\n\nb\n\nc\n\nd',
    ],
    [
      'a script names the place',
      `<body><template id="B:0"></template><p>b</p><template id="B:1"></template><div hidden id="S:1">a</div><script>$RC("B:0","S:1")</script>`,
      'a\n\nb',
    ],
    [
      'streamed rows',
      '<table><tr><td>a</tr><template id="P:1"></template></table><table hidden><tbody id="S:1"><tr><td>b</table>',
      expect.stringMatching(/^a\s+b$/),
    ],
    ['a streamed body with no place', `<div hidden id="S:0"><p>${TEXT}</p></div>`, TEXT],
    [
      'many boxes left open',
      `<body>${'<noscript><b><i>a</noscript>'.repeat(4000)}`,
      Array(4000).fill('a').join('\n\n'),
    ],
    ['any other hidden box stays hidden', `<p>a</p><div hidden id="b"><p>${TEXT}</p></div>`, 'a'],
  ])('%s', (_, html, text) => {
    expect(all(html).text).toEqual(text);
  });
});

describe('styles', () => {
  const PARAGRAPHS = '<p><b>a</b></p>'.repeat(5000);

  test.each([
    'h2 ~ p ~ p ~ p ~ p',
    ':is(h2 ~ p ~ p) ~ :not(h3 ~ p) ~ i, p:nth-last-of-type(9999)',
    'p:has(~ p ~ p ~ h2), :has(:has(h2) b)',
  ])('%s is matched within the limit on steps', (selector) => {
    const { text, warnings } = all(`<style>${selector}{display:none}</style>${PARAGRAPHS}`);
    expect([text.split('a').length - 1, warnings]).toEqual([5000, undefined]);
  });

  test.each([
    ['too many', ':not(p, b, body){display:none}'.repeat(3000)],
    ['too deep', `i{${'& &{'.repeat(20_000)}display:none`],
  ])('rules that are %s are given up, with a warning', (_, css) => {
    const { text, warnings } = all(`<style>${css}</style>${PARAGRAPHS}<p hidden>a`);
    expect([text.split('a').length - 1, warnings]).toEqual([5000, [expect.stringContaining('styles')]]);
  });
});

test('MathML nested to the limit', () => {
  expect(all(`<p><math>${'<mrow>'.repeat(9000)}<mi>x</mi></math>`).markdown).toBe('$x$');
});

test.each([
  ['a PDF', '%PDF-1.7\n1 0 obj'],
  ['an image (PNG)', Buffer.from(PNG, 'base64')],
  ['an image (SVG)', '<?xml version="1.0"?>\n<!-- <b> -->\n<svg><text>a</text></svg>\n'],
  ['XML (rss)', '<rss version="2.0"><channel><title>a</title></channel></rss>'],
  ['JSON', '\ufeff{\n"html": "<p>a</p>"\n}'],
  ['JSON', '{"a":"<p>"}\n{"a":"<p>"}\n'],
  ['plain text', '#include <stdio.h>\n\nint main;'],
])('%s is named', (kind, content) => {
  expect(() => clipHtml(Buffer.from(content))).toThrow(`The input is ${kind}, not HTML.`);
});

test("a page after a server's warning, a fragment and a line of text are read", () => {
  expect(['Notice: x\n<html><p>a</p>', 'a <b>b</b>\nc', 'a &amp; b\n'].map((html) => all(html).text)).toEqual([
    'Notice: x\n\na',
    'a b c',
    'a & b',
  ]);
});
