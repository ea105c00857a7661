import filenamify from 'filenamify/browser';
import type { Metadata } from '../metadata/types.ts';
import { domainOf } from '../shared/address/resolve.ts';

/** File systems allow 255 bytes. The rest is left for a number, an extension and a browser's temporary suffix. */
const MAX_BYTES = 200;

/** In a link to a note, these characters start a heading or a block, end the link, or open a comment. */
const LINK_SYNTAX: Record<string, string> = { '#': '＃', '^': '＾', '[': '(', ']': ')' };

/** A name without an extension that Windows, macOS, Linux and both browsers' downloads accept. */
export function safeFileName(title: string, fallback = 'Untitled'): string {
  const visible = title
    .slice(0, MAX_BYTES * 10)
    .replace(/[\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/\s*:\s+|\s+[|/\\]\s+/g, ' - ')
    .replace(/[?*"<>]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize('NFC');
  const name = truncateToBytes(visible.replace(/^[-.~:|/\\ ]+/, '')).replace(/[.:|/\\ ]+$/, '');
  return name ? filenamify(name, { replacement: '-', maxLength: MAX_BYTES }) : fallback;
}

/** A safe name that a note app can also link to. */
export function linkableName(title: string, fallback?: string): string {
  return safeFileName(replaceLinkSyntax(title), fallback).replace(/%{2,}/g, '%');
}

/** If the template printed nothing, the title names the file, or else the domain. */
export function noteFileName(printed: string, { title, url }: Metadata): string {
  return `${linkableName(printed.trim().replace(/\.md$/i, '') || title || domainOf(url))}.md`;
}

export function replaceLinkSyntax(name: string): string {
  return name.replace(/[#^[\]]/g, (character) => LINK_SYNTAX[character] as string);
}

function truncateToBytes(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(MAX_BYTES));
  return text.slice(0, read);
}

/**
 * Numbers `name`, before its extension, until it is not in `taken`, and records it there. The set holds
 * lower case, since Windows and macOS take names that differ only in case for one file.
 */
export function distinctName(name: string, taken: Set<string>): string {
  let number = 1;
  while (taken.has(numberedName(name, number).toLowerCase())) number++;
  const distinct = numberedName(name, number);
  taken.add(distinct.toLowerCase());
  return distinct;
}

export function numberedName(name: string, number: number): string {
  return number === 1 ? name : name.replace(/(?:\.[a-z][a-z\d]{1,4})?$/i, (extension) => ` (${number})${extension}`);
}
