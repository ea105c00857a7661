import { strFromU8, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { writeHtmlFile } from '../../../src/html/file.ts';
import { linkedPictures } from '../../../src/html/pictures.ts';
import { safeSvg } from '../../../src/html/svg.ts';
import { noisePicture } from '../../../tools/bench/books/picture.ts';
import { book, chapter, image, META, paragraph } from '../../support/books.ts';

const png = noisePicture(20);
const base64 = Buffer.from(png.bytes).toString('base64');
const withPicture = (src, picture) =>
  book([chapter([paragraph(image(src, 'Rye'))])], { pictures: new Map(picture && [[src, picture]]) });

test.each([
  ['a fetched picture', 'https://example.com/a', png],
  ['one whose address declares the wrong type', `data:image/jpeg;base64,${base64}`, undefined],
])('%s is inside the file', (_, src, picture) => {
  expect(writeHtmlFile(withPicture(src, picture))).toContain(`<img src="data:image/png;base64,${base64}" alt="Rye"/>`);
  expect(linkedPictures(withPicture(src, picture))).toEqual([]);
});

test.each([
  ['that was not fetched', 'https://example.com/a b.png', undefined, 'https://example.com/a%20b.png'],
  ['of a type that browsers do not show', 'https://example.com/a', { ...png, extension: 'tiff' }],
  ['that is cut off', 'https://example.com/a', { ...png, bytes: png.bytes.slice(0, 20) }],
  ['that is broken SVG', 'https://example.com/a', { bytes: strToU8('<svg><g></svg>'), extension: 'svg' }],
  ['in a broken data address', `data:image/png;base64,${'A'.repeat(9000)}`, undefined, META.url],
  ['on the disk', 'file:///home/a.png', undefined, META.url],
])('a picture %s becomes a link', (_, src, picture, href = src) => {
  expect(writeHtmlFile(withPicture(src, picture))).toContain(`<a href="${href}"><span class="absent">[Rye]</span></a>`);
  expect(linkedPictures(withPicture(src, picture))).toEqual([src]);
});

describe("a page's SVG", () => {
  const cleaned = (content, before = '') => strFromU8(safeSvg(strToU8(`${before}<svg><rect/>${content}</svg>`)));

  test.each([
    '<script>unwanted()</script>',
    '<g onload="unwanted()" xml:base="unwanted"/>',
    '<a href="javascript:unwanted()"><text>a</text></a>',
    '<image xlink:href="unwanted.png"/><use href="unwanted.svg#a"/>',
    '<set attributeName="href" to="unwanted"/>',
    '<style>@import "unwanted.css"; a{fill:u\\rl(unwanted)} b{fill:u\u0085rl(unwanted)}</style>',
    '<g style="mask:image-set(\'unwanted\' 1x)" fill="URL( unwanted )"/>',
    '<foreignObject><img src="unwanted"/><iframe>unwanted</iframe><script>unwanted()</script></foreignObject>',
  ])('loses %s', (content) => {
    expect(cleaned(content)).toContain('<rect>');
    expect(cleaned(content)).not.toContain('unwanted');
  });

  test('keeps its styles, labels and references to itself', () => {
    const content = '<style>a{fill:url(#b)}</style><use xlink:href="#a"></use><g fill="&ink;"></g>';
    const svg = cleaned(`${content}<foreignObject><b>Rye</b></foreignObject>`, '<!DOCTYPE svg [<!ENTITY ink "red">]>');
    expect(svg).toContain(content.replace('&ink;', 'red'));
    expect(svg).toContain('>Rye</b>');
  });
});
