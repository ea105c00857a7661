import { DECORATION_NAME, GALLERY_NAME, SLIDE_COPY_NAME, THUMBNAIL_NAME } from '../../../lexicon/pictures.ts';
import { isPicture } from '../../../recognize/figure.ts';
import { declaredContent } from '../../../recognize/head/content.ts';
import { declaredBy } from '../../../recognize/head/declared.ts';
import { comparisonKey } from '../../../recognize/head/text.ts';
import { imageSource } from '../../../recognize/image.ts';
import { holds } from '../../../snapshot/spans.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot } from '../../../snapshot/types.ts';
import type { Product } from './find.ts';

/** The gallery is at most this many blocks from the headline. */
const MAX_DISTANCE = 60;
const MAX_PICTURES = 6;
/** A picture that is shown or stored smaller than this, in pixels, is a thumbnail or a badge. */
const MIN_SIZE = 150;
/** A picture's slide and gallery are among this many of its ancestors. */
const LEVELS = 5;

/** Finds the product's main picture, and those that stand with it in its gallery. */
export function mainPictures({ headline, cards }: Product, snapshot: Snapshot): Block[] {
  const { index, text } = headline.block;
  const declared = [
    ...(declaredContent(snapshot).product?.pictures ?? []),
    ...declaredBy(snapshot).metas.each(['og:image']),
  ];
  const files = new Set(declared.map(fileOf).filter(Boolean));
  const name = comparisonKey(text);
  const pictures = snapshot.blocks
    .slice(Math.max(0, index - MAX_DISTANCE), index + MAX_DISTANCE)
    .filter((block) => !block.text && !cards.some(({ element }) => holds(element, block)))
    .flatMap(({ media }) => media.filter((image) => isPicture(image) && imageSource(image)))
    .map((image) => {
      const { alt = '', itemprop, naturalSize, width, src = '' } = image.attributes;
      const names = upFrom(image, LEVELS).map(({ attributes }) => `${attributes.class} ${attributes.id}`);
      const key = comparisonKey(alt);
      const signs = [
        itemprop === 'image' || files.has(fileOf(imageSource(image))),
        key.length > 5 && (name.includes(key) || key.includes(name)),
        GALLERY_NAME.test(names.join()),
      ].filter(Boolean).length;
      const isSmall =
        [naturalSize, width].some((size) => Number(size) > 1 && Number(size) < MIN_SIZE) ||
        THUMBNAIL_NAME.test(names.slice(0, 3).join());
      const isOther =
        DECORATION_NAME.test(`${names[0]} ${fileOf(src)}`) || names.some((each) => SLIDE_COPY_NAME.test(each));
      return { image, weight: isOther ? 0 : signs / (isSmall ? 4 : 1) };
    });
  const main = pictures.reduce<(typeof pictures)[number] | undefined>(
    (best, each) => (each.weight > (best?.weight ?? 0) ? each : best),
    undefined,
  );
  if (!main) return [];
  const gallery = pictures.filter(({ image, weight }) => weight > 0 && pathOf(image) === pathOf(main.image));
  const blocks = new Set(gallery.map(({ image }) => snapshot.blocks[image.block] as Block));
  return [...blocks].slice(0, MAX_PICTURES);
}

/** The name of a picture's file, without the size that shops add to it. */
function fileOf(address: string): string {
  const name = /[^/]*$/.exec(address.slice(0, 500).replace(/[?#].*/s, ''))?.[0] ?? '';
  return name.replace(/[_-]\d*x\d*(?=[._@])|\..*/g, '');
}

/** The slides of one gallery have the same tags above them, and the same depth. */
function pathOf(image: ElementNode): string {
  return `${image.depth} ${upFrom(image, LEVELS).map(({ tag }) => tag)} ${upFrom(image, LEVELS).at(-1)?.attributes.class?.split(' ')[0]}`;
}
