import { expect, test } from 'vitest';
import { imagePath, imagesIn, relinkImages } from '../../../extension/save/images/image-links.ts';

const [A, B] = ['https://example.com/a.png', 'https://example.com/a.png?large'];
const NOTE = `[![one \\] two](${A} "Title")](${A})\n\n![](${B})`;

test('images that an edit took out are not fetched', () => {
  expect(imagesIn(NOTE, [A, 'https://example.com/gone.png', B])).toEqual([A, B]);
});

test('only the images that were fetched are relinked, and no link is', () => {
  const relinked = relinkImages(NOTE, new Map([[A, 'images/1.png']]));
  expect(relinked).toBe(`[![one \\] two](images/1.png "Title")](${A})\n\n![](${B})`);
});

test('a file is named by its content, and ends by its type or else its address', async () => {
  const [one, two] = [new Uint8Array([1]), new Uint8Array([2])];
  expect(await imagePath(A, 'image/svg+xml', one)).toMatch(/^images\/[\da-f]{16}\.svg$/);
  expect(await imagePath('https://example.com/b.JPEG?w=1', 'application/octet-stream', one)).toMatch(/\.jpg$/);
  expect(await imagePath(A, 'image/png', one)).toBe(await imagePath(B, 'image/png', one));
  expect(await imagePath(A, 'image/png', one)).not.toBe(await imagePath(A, 'image/png', two));
});
