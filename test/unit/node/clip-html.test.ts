import { describe, expect, test, vi } from 'vitest';
import { clip } from '../../../src/clip.ts';
import { clipHtml } from '../../../src/node/index.ts';
import { parseDocument } from '../../../src/node/parse.ts';

const textOf = (html, options = {}) => clipHtml(html, { threshold: 0, ...options }).text;
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

describe('bytes', () => {
  test.each([
    ['gbk', [0xd6, 0xd0, 0xce, 0xc4], '中文'],
    ['gb2312', [0xe9, 0x46], '镕'],
    ['big5', [0xa4, 0xa4, 0xa4, 0xe5], '中文'],
    ['shift_jis', [0x93, 0xfa, 0x96, 0x7b], '日本'],
    ['windows-1252', [0x93, 0xe9, 0x80, 0x94], '“é€”'],
  ])('in %s, declared or named', (encoding, content, text) => {
    expect(textOf(bytes(`<meta charset=${encoding}><p>`, content))).toBe(text);
    expect(textOf(bytes(`<META HTTP-EQUIV=Content-Type CONTENT="text/html; charset=${encoding}">`, content))).toBe(
      text,
    );
    expect(textOf(bytes('<meta charset=utf-8><p>', content), { encoding })).toBe(text);
  });

  test('a byte order mark outranks the declaration, and UTF-8 is the default', () => {
    const html = '\ufeff<meta charset=gbk><p>中文';
    const variants = [Buffer.from(html), Buffer.from(html, 'utf16le'), Buffer.from(html, 'utf16le').swap16(), html];
    for (const variant of [...variants, bytes('<p>中文')]) expect(textOf(variant)).toBe('中文');
  });

  test('an undeclared encoding gives a warning', () => {
    expect(clipHtml(bytes('<p>caf', [0xe9]), { threshold: 0 }).warnings).toEqual([expect.stringContaining('encoding')]);
  });

  test('a replacement character that the page itself has gives none', () => {
    expect(clipHtml(bytes('<p>The sign is \ufffd.'), { threshold: 0 }).warnings).toBeUndefined();
  });

  test('such a character does not hide bytes that could not be decoded', () => {
    const { warnings } = clipHtml(bytes('<p>The sign is \ufffd in caf', [0xe9]), { threshold: 0 });
    expect(warnings).toEqual([expect.stringContaining('encoding')]);
  });
});

test('rules that drop the body are ignored, unless they are exact', () => {
  const page = `<article>${'<p>The tide rises twice a day along most coasts, because the Moon pulls.</p>'.repeat(20)}<p class=last>So it falls twice, too.</article>`;
  for (const rules of [{ drop: ['p:not(.last)'] }, { drop: ['p:not(.last)'], keep: ['.none'] }]) {
    expect(clipHtml(page, rules)).toMatchObject({
      text: clipHtml(page).text,
      warnings: expect.arrayContaining([expect.stringContaining('ignored')]),
    });
    expect(clipHtml(page, { ...rules, exactRules: true }).text).toBe('So it falls twice, too.');
  }
});

test('untidy markup gives what tidy markup does', () => {
  const tidy = '<html><body><p>A <a href="/x">b</a></p><ul><li>c</li><li>d</li></ul><pre>e\nf</pre></body></html>';
  const untidy = '<P>A <A HREF=/x>b</A>\r\n<UL><LI>c\r<LI>d</UL><PRE>e\r\nf';
  const options = { threshold: 0, url: 'https://example.com/' };
  expect(clipHtml(untidy, options)).toEqual(clipHtml(tidy, options));
  expect(clipHtml(untidy, options).links).toEqual([{ text: 'b', url: 'https://example.com/x' }]);
});

test('scripts do not run, and no globals are set', () => {
  expect(textOf('<p>Before</p><script>document.write("After"); globalThis.ran = true</script>')).toBe('Before');
  for (const name of ['ran', 'document', 'window', 'Node']) expect(globalThis).not.toHaveProperty(name);
});

test('deep nesting loses nothing', () => {
  expect(textOf(`${'<div>'.repeat(5000)}Deep`, { drop: ['//b', 'i'] })).toBe('Deep');
});

test.each([
  [bytes([0x89], 'PNG\r\n', [0x1a, 0x0a, 0, 0, 0, 13]), {}, 'not-html'],
  ['%PDF-1.7\n1 0 obj', {}, 'not-html'],
  [Buffer.alloc(20 * 2 ** 20 + 1, 'a'), {}, 'too-large'],
  ['<div>'.repeat(10_001), {}, 'too-large'],
  [undefined, {}, 'invalid-option'],
  ['<p>a', { threshold: 50 }, 'invalid-option'],
  ['<p>a', { threshold: Number.NaN }, 'invalid-option'],
  ['<p>a', { method: 'best' }, 'invalid-option'],
  ['<p>a', { url: 'example' }, 'invalid-option'],
  ['<p>a', { keep: 'p' }, 'invalid-option'],
  ['<p>a', { encoding: 'klingon' }, 'invalid-option'],
])('bad input %#', (html, options, code) => {
  expect(() => clipHtml(html, options)).toThrow(expect.objectContaining({ name: 'ClipError', code }));
});

test('the elements around many charts are searched once, not once for each chart', () => {
  const charts = Array.from({ length: 50 }, (_, at) => `<svg width=400 height=300><rect/><text>${at}</text></svg>`);
  const page = parseDocument(`<article>${charts.join('')}`);
  const searches = vi.spyOn(page.querySelector('article'), 'querySelectorAll');
  expect(clip(page, { threshold: 0 }).markdown.match(/!\[/g)).toHaveLength(50);
  expect(searches.mock.calls.length).toBeLessThan(10);
});
