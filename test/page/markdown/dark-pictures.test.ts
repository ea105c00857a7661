import { expect, test } from 'vitest';
import { useChromium } from '../../support/page.ts';

const browser = useChromium();
const DARK = 'background:rgb(16,16,32);color:#eee';

/** Shows a transparent picture of a frame. Tells whether the note keeps its address, and the colour of its corner. */
function clipFrame(page: string, ink: string) {
  return browser.run(
    `<!doctype html><body style="${page}"><img alt=Plan>`,
    async (engine, color) => {
      const context = Object.assign(document.createElement('canvas'), { width: 300, height: 200 }).getContext('2d');
      const [image] = document.images;
      if (!context || !image) throw new Error('The page has no picture.');
      context.strokeStyle = color;
      context.strokeRect(20, 20, 260, 160);
      image.src = context.canvas.toDataURL();
      await image.decode();
      const { markdown } = engine.renderBody(engine.takeSnapshot(document), {});
      const noted = Object.assign(new Image(), { src: /\((.+)\)/.exec(markdown)?.[1] });
      await noted.decode();
      context.drawImage(noted, 0, 0);
      return { isSame: noted.src === image.src, corner: [...context.getImageData(0, 0, 1, 1).data] };
    },
    ink,
  );
}

test('light lines on a dark page get its background', async () => {
  expect(await clipFrame(DARK, '#fff')).toEqual({ isSame: false, corner: [16, 16, 32, 255] });
});

test.each([
  ['coloured lines on a dark page', DARK, '#d22'],
  ['light lines on a light page', '', '#fff'],
])('%s keep their address', async (_, page, ink) => {
  expect((await clipFrame(page, ink)).isSame).toBe(true);
});
