import { DECORATION_NAME, GALLERY_NAME, SLIDE_COPY_NAME, THUMBNAIL_NAME } from '../../../lexicon/pictures.ts';
import { isPicture } from '../../../recognize/figure.ts';
import { declaredContent } from '../../../recognize/head/content.ts';
import { declaredBy } from '../../../recognize/head/declared.ts';
import { comparisonKey } from '../../../recognize/head/text.ts';
import { imageSource } from '../../../recognize/image.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot } from '../../../snapshot/types.ts';
import type { Product } from './find.ts';

/** A picture that only its box's name marks is at most this many blocks from the headline, and any other this many. */
const NEAR = 40;
const FAR = 250;
const MAX_PICTURES = 6;
/** A gallery may share its line with a label such as "See more images". */
const MAX_LABEL_LENGTH = 20;
/** A picture that is shown or stored smaller than this, in pixels, is a thumbnail or a badge. */
const MIN_SIZE = 150;
/** A picture's slide and gallery are among this many of its ancestors. */
const LEVELS = 5;

/** Finds the product's main picture, and those that stand with it in its gallery. */
export function mainPictures({ headline, cards }: Product, snapshot: Snapshot): Block[] {
  const { index, text } = headline.block;
  const isInCard = new Uint8Array(snapshot.blocks.length);
  for (const { element } of cards) isInCard.fill(1, element.firstBlock, element.endBlock);
  const pictures = snapshot.blocks
    .slice(Math.max(0, index - FAR), index + FAR)
    .filter((block) => block.text.length <= MAX_LABEL_LENGTH && block !== headline.block && !isInCard[block.index])
    .flatMap(({ media }) => media.filter((image) => isPicture(image) && imageSource(image) && !isDecoration(image)));
  const declared = [
    ...(declaredContent(snapshot).product?.pictures ?? []),
    ...declaredBy(snapshot).metas.each(['og:image']),
  ];
  const files = new Set(declared.map(fileOf).filter(Boolean));
  const name = comparisonKey(text);
  let [main, best] = [undefined as ElementNode | undefined, 0];
  for (const image of pictures) {
    const alt = comparisonKey(image.attributes.alt ?? '');
    const signs = [
      image.attributes.itemprop === 'image' || files.has(fileOf(imageSource(image))),
      2 * alt.length > name.length && (name.includes(alt) || alt.includes(name)),
      Math.abs(image.block - index) <= NEAR && GALLERY_NAME.test(namesAround(image, LEVELS)),
    ];
    const weight = signs.filter(Boolean).length / (isThumbnail(image) ? 4 : 1);
    if (weight > best) [main, best] = [image, weight];
  }
  const gallery = pictures.filter(
    (image) => main && Math.abs(image.block - main.block) <= NEAR && pathOf(image) === pathOf(main),
  );
  return [...new Set(gallery.map(({ block }) => snapshot.blocks[block] as Block))].slice(0, MAX_PICTURES);
}

function isDecoration(image: ElementNode): boolean {
  const isCopy = upFrom(image, LEVELS).some(({ attributes }) => SLIDE_COPY_NAME.test(attributes.class ?? ''));
  return isCopy || DECORATION_NAME.test(`${namesAround(image, 0)} ${fileOf(imageSource(image))}`);
}

function isThumbnail(image: ElementNode): boolean {
  const { naturalSize, width } = image.attributes;
  const isSmall = [naturalSize, width].some((size) => Number(size) > 1 && Number(size) < MIN_SIZE);
  return isSmall || THUMBNAIL_NAME.test(namesAround(image, 2));
}

function namesAround(image: ElementNode, levels: number): string {
  return upFrom(image, levels)
    .map(({ attributes }) => `${attributes.class} ${attributes.id}`)
    .join();
}

/** The name of a picture's file, without the size that shops add to it. */
function fileOf(address: string): string {
  const name = /[^/]*$/.exec(address.slice(0, 500).replace(/[?#].*/s, ''))?.[0] ?? '';
  return name.replace(/[_-]\d*x\d*(?=[._@])|\..*/g, '');
}

/** The slides of one gallery have the same depth and tags above them, up to a box of the same class. */
function pathOf(image: ElementNode): string {
  const boxes = upFrom(image, LEVELS);
  return `${image.depth} ${boxes.map(({ tag }) => tag)} ${boxes.at(-1)?.attributes.class?.split(' ')[0]}`;
}
