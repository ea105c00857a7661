// Tells which folder belongs to a page that was saved as "Webpage, complete".
import { basename, posix } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { FILES_FOLDER_ENDING } from '../../lexicon/saved-pages.ts';
import type { LightElement } from '../dom.ts';

const EXTENSION = /\.\w+(?:\.gz)?$/;
/** A language that the lexicon lacks has one word there too. */
const ANY_ENDING = /[-_.][\p{L}\p{M}]+$/u;
const FIRST_FOLDER = /^(?:\.\/)?(?!\.\.?\/)([^/:\\]+)\//;

/** Returns the folder that the page loads its files from. If the page has been renamed, the folder has its old name. */
export function folderNameIn(elements: readonly LightElement[], pagePath = ''): string | undefined {
  const written = elements.map(({ name, attribs }) => (name === 'link' ? attribs.href : (attribs.src ?? attribs.data)));
  const folders = new Set(written.flatMap((reference) => FIRST_FOLDER.exec(reference ?? '')?.[1] ?? []));
  const names = [...folders].flatMap((folder) => pathsFor(folder)).filter((name) => !/[/\\]/.test(name));
  const usual = names.filter((name) => FILES_FOLDER_ENDING.test(name));
  return [...usual, ...names].find((name) => isNamedAfter(name, pagePath)) ?? usual[0];
}

function isNamedAfter(folder: string, pagePath: string): boolean {
  return stemOfFolder(folder) === stemOfPage(pagePath);
}

/** A page and the folder that is named after it have the same stem. */
export function stemOfPage(pagePath: string): string {
  return basename(pagePath).replace(EXTENSION, '').normalize();
}

export function stemOfFolder(folder: string): string | undefined {
  return ANY_ENDING.test(folder) ? folder.replace(ANY_ENDING, '').normalize() : undefined;
}

/** Returns the name that a folder has once it is renamed along with its page. */
export function nameAfter(folder: string, pagePath: string): string {
  return basename(pagePath).replace(EXTENSION, '') + (ANY_ENDING.exec(folder)?.[0] ?? '');
}

/** Returns the paths that a reference may mean. Firefox writes an address, and Chrome a path with nothing escaped. */
export function pathsFor(reference: string, from = ''): string[] {
  const written = reference.trim();
  if (/^(?:[a-z][\w+.-]*:|[/\\]|$)/i.test(written)) return [];
  const paths = [percentDecoded(written.replace(/[?#].*/s, '')), written];
  return paths.map((path) => posix.join(posix.dirname(from), path));
}
