import filenamify from 'filenamify/browser';
import type { Metadata } from '../metadata/types.ts';
import { domainOf } from '../shared/address/resolve.ts';

/** File systems allow 255. The rest is left for a number, an ending and a browser's temporary suffix. */
const MAX_BYTES = 200;
const UNTITLED = 'Untitled';

/** In a link to a note, these start a heading or a block, end the link, or open a comment. */
const LINK_SIGNS: Record<string, string> = { '#': '＃', '^': '＾', '[': '(', ']': ')' };

/** A name without an ending that Windows, macOS, Linux and both browsers' downloads accept. */
export function safeFileName(title: string, standIn = UNTITLED): string {
  const visible = title
    .slice(0, MAX_BYTES * 10)
    .replace(/[\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/\s*:\s+|\s+[|/\\]\s+/g, ' - ')
    .replace(/[?*"<>]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize('NFC');
  const name = truncateToBytes(visible.replace(/^[-.~:|/\\ ]+/, '')).replace(/[.:|/\\ ]+$/, '');
  return name ? filenamify(name, { replacement: '-', maxLength: MAX_BYTES }) : standIn;
}

/** A safe name that a note app can also link to. */
export function linkableName(title: string, standIn?: string): string {
  return safeFileName(spellForLink(title), standIn).replace(/%{2,}/g, '%');
}

/** `written` is what a template gave. */
export function noteFileName(written: string, { title, url }: Metadata): string {
  return `${linkableName(written.trim().replace(/\.md$/i, '') || title || domainOf(url))}.md`;
}

export function spellForLink(name: string): string {
  return name.replace(/[#^[\]]/g, (sign) => LINK_SIGNS[sign] as string);
}

function truncateToBytes(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(MAX_BYTES));
  return text.slice(0, read);
}

/**
 * Numbers `name`, before its ending, until it is not in `taken`, and records it there. The set holds
 * lower case, since Windows and macOS take names that differ only in case for one file.
 */
export function distinctName(name: string, taken: Set<string>): string {
  let number = 1;
  while (taken.has(numberedName(name, number).toLowerCase())) number++;
  const distinct = numberedName(name, number);
  taken.add(distinct.toLowerCase());
  return distinct;
}

/** The first of a name has no number. */
export function numberedName(name: string, number: number): string {
  return number === 1 ? name : name.replace(/(?:\.[a-z][a-z\d]{1,4})?$/i, (ending) => ` (${number})${ending}`);
}
