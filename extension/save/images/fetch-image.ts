import { CodedError } from '../../i18n/errors.ts';

const MAX_IMAGE_MB = 20;
export const IMAGE_SECONDS = 15;
export const MB = 1024 * 1024;

/** Fetches one image within the limits on size and time. */
export async function fetchImage(url: string, init: RequestInit): Promise<Blob> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), IMAGE_SECONDS * 1000);
  try {
    return await readImage(await fetch(url, { ...init, signal: controller.signal }));
  } catch (error) {
    if (controller.signal.aborted) throw new CodedError('imageTooSlow', IMAGE_SECONDS);
    throw (error as Error).name === 'TypeError' ? new CodedError('imageUnreachable') : error;
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

async function readImage(response: Response): Promise<Blob> {
  if (!response.ok || !response.body) throw new CodedError('imageRefused', response.status);
  const type = response.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() ?? '';
  if (!/^image\/|octet-stream$|^$/.test(type)) throw new CodedError('imageWrongType');
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_IMAGE_MB * MB) throw new CodedError('imageTooLarge', MAX_IMAGE_MB);
    chunks.push(chunk.value);
  }
  return new Blob(chunks, { type });
}
