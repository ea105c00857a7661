import { expect, test } from 'vitest';
import { imageName, imagesIn, relinkImages } from '../../../extension/save/images/image-links.ts';

const [A, B] = ['https://example.com/a.png', 'https://example.com/a.png?large'];
const NOTE = `[![one \\] two](${A} "Title")](${A})\n\n![](${B})`;

test('images that an edit took out are not fetched', () => {
  expect(imagesIn(NOTE, [A, 'https://example.com/gone.png', B])).toEqual([A, B]);
});

test('only the images that were fetched are relinked, and no link is', () => {
  const relinked = relinkImages(NOTE, new Map([[A, 'images/1.png']]));
  expect(relinked).toBe(`[![one \\] two](images/1.png "Title")](${A})\n\n![](${B})`);
});

test.each([
  `\`![x](${A})\``,
  `\`\`\`md\n![x](${A})\n\`\`\``,
  `> - \`\`\`\`\n>   \`\`\`\n>   ![x](${A})\n>   \`\`\`\``,
  `~~~\n![x](${A})\n~~~`,
  `[^1]: \`\`\`\n    ![x](${A})\n    \`\`\``,
])('the code %j holds no image, and the images around it are found', (code) => {
  const around = (link) => `\\\` ![](${link}) \\\`\n\n${code}\n\n![](${link})`;
  expect(imagesIn(code, [A])).toEqual([]);
  expect(relinkImages(around(A), new Map([[A, '1.png']]))).toBe(around('1.png'));
});

test('a file is named by its content', async () => {
  const [one, again, two] = await Promise.all(
    [1, 1, 2].map((byte) => imageName({ bytes: Uint8Array.of(byte), extension: 'svg' })),
  );
  expect(one).toMatch(/^[\da-f]{16}\.svg$/);
  expect([again === one, two === one]).toEqual([true, false]);
});
