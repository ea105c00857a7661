import { strToU8 } from 'fflate';
import { type HtmlElement, serialize } from '../html/tree.ts';

/** A file that the package document lists. All are in one folder. */
export interface Resource {
  name: string;
  mediaType: string;
  bytes: Uint8Array;
  properties?: string[];
  /** The name of the file that stands in where a reader does not know this one's type. */
  fallback?: string;
}

export function xmlBytes(root: HtmlElement, doctype: string = ''): Uint8Array {
  return strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${doctype}${serialize([root])}\n`);
}
