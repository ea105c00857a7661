import { imageExtensionOf } from '../../../src/note/image-type.ts';
import { CodedError } from '../../i18n/errors.ts';

export interface ImageFile {
  bytes: Uint8Array<ArrayBuffer>;
  /** The file extension, without the dot. */
  extension: string;
}

/** Throws if the content is not an image. */
export async function identifyImage(content: Blob): Promise<ImageFile> {
  const bytes = new Uint8Array(await content.arrayBuffer());
  if (bytes.length === 0) throw new CodedError('imageEmpty');
  const extension = imageExtensionOf(bytes);
  if (!extension) throw new CodedError('imageWrongType');
  return { bytes, extension };
}
