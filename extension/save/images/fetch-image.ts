import { CodedError } from '../../i18n/errors.ts';

const MAX_IMAGE_MB = 20;
export const IMAGE_SECONDS = 15;
export const MB = 1024 * 1024;

/** Fetches an image's URL, within the limits on size and time. */
export async function fetchImage(url: string, init: RequestInit): Promise<Blob> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), IMAGE_SECONDS * 1000);
  try {
    return await readImage(await fetch(url, { ...init, signal: controller.signal }));
  } catch (error) {
    if (controller.signal.aborted) throw new CodedError('imageTooSlow', IMAGE_SECONDS);
    if ((error as Error).name !== 'TypeError') throw error;
    // The browser gives one error for a host that is down, and for a redirect to a host that Pith may not read.
    const first = await fetch(url, { ...init, signal: controller.signal, redirect: 'manual' }).catch(() => undefined);
    throw new CodedError(first?.type === 'opaqueredirect' ? 'imageRedirected' : 'imageUnreachable');
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

async function readImage(response: Response): Promise<Blob> {
  if (!response.ok || !response.body) throw new CodedError('imageRefused', response.status);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_IMAGE_MB * MB) throw new CodedError('imageTooLarge', MAX_IMAGE_MB);
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}
