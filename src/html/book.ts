import type { Chapter } from '../assemble/chapters.ts';
import type { Metadata } from '../metadata/types.ts';

export interface Picture {
  bytes: Uint8Array;
  /** The file extension, without the dot, as `imageExtensionOf` gives it. */
  extension: string;
}

/** What an EPUB or an HTML file is written from. */
export interface Book {
  meta: Metadata;
  tags: string[];
  chapters: Chapter[];
  /** The pictures by the `src` of their runs. Any other picture becomes a link. */
  pictures: ReadonlyMap<string, Picture>;
  /** An EPUB's cover as a PNG or JPEG, for a caller that can paint `writeCover`'s SVG. Some e-readers show no other. */
  cover?: Picture;
  created: Date;
}
