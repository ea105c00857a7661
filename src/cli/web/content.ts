// Reads the HTTP header fields that describe a body.
import { isEncoding } from '../../node/saved/decode.ts';
import type { Page } from '../page.ts';

export function readContentType(contentType: string): Pick<Page, 'encoding' | 'otherType'> {
  const type = /^\s*([\w.+-]+\/[\w.+-]+)/.exec(contentType)?.[1];
  const charset = /charset=["']?([\w.:-]+)/i.exec(contentType)?.[1];
  return {
    encoding: charset && isEncoding(charset) ? charset : undefined,
    otherType: /html/i.test(type ?? 'html') ? undefined : type,
  };
}

/** Returns the codings in the order in which they were applied. */
export function codingsIn(list: string): string[] {
  return list.split(',').map((coding) => coding.trim().toLowerCase());
}
