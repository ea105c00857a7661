// "Webpage, complete" saves a page's styles, frames and pictures in a folder beside it.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Tree } from '../tree.ts';
import { fileWithin, isWithin, readLimited } from './file-within.ts';
import { folderNameIn, nameAfter, pathsFor } from './folder-name.ts';
import { addSavedFiles, type SavedFile } from './saved-files.ts';
import type { FileKind } from './unread-files.ts';

interface Origin {
  path?: string;
  url?: string;
  encoding?: string;
}

/** Adds the files of the page's own folder to its tree, and warns of those that cannot be read. */
export function addFolder(tree: Tree, { path, url, encoding }: Origin, warnings: Set<string>): void {
  const namesOrigin = tree.document.URL !== '';
  // A site may have such a folder too, and a page from there finds it by its address.
  if (url && !path && !namesOrigin) return;
  const name = folderNameIn(tree.elements, path);
  if (!name && !namesOrigin) return;
  const pathsInFolder = (reference: string, from?: string): string[] =>
    pathsFor(reference, from).filter((each) => name && each.startsWith(`${name}/`));

  function find(reference: string, from: string, kind?: FileKind): SavedFile | undefined {
    const addresses = pathsInFolder(reference, from);
    if (!name || addresses.length === 0) return undefined;
    // A picture that is not read keeps its relative address, which works in a note beside the page.
    if (!path && kind === 'picture') return undefined;
    if (!path) throw new Error('Pith reads it only if it is given the path of the page.');
    return fileIn(folderOnDisk(name, path), name, addresses);
  }

  addSavedFiles(tree, '', { find, encoding, warnings });
  if (!namesOrigin) return;
  // The site has no such folder, so the address of a file that was not read must not lead there.
  for (const { name: tag, attribs } of tree.elements) {
    if (pathsInFolder(attribs.src ?? '').length === 0) continue;
    if (tag === 'img') attribs.savedSrc ??= attribs.src as string;
    else delete attribs.src;
  }
}

function folderOnDisk(name: string, pagePath: string): string {
  const parent = realpathSync(dirname(pagePath));
  const folder = [name, nameAfter(name, pagePath)]
    .flatMap(spellingsOf)
    .map((each) => join(parent, each))
    .find(existsSync);
  if (!folder) throw new Error(`The folder "${name}" is not beside the page.`);
  return folder;
}

function fileIn(folder: string, name: string, addresses: string[]): SavedFile {
  for (const address of addresses) {
    const paths = spellingsOf(address.slice(name.length)).map((each) => join(folder, each));
    const path = paths.find((each) => isWithin(folder, each) && existsSync(each));
    if (!path) continue;
    const real = fileWithin(folder, path);
    return { address, url: pathToFileURL(real).href, read: () => readLimited(real) };
  }
  throw new Error("It is not in the page's folder.");
}

/** A copy to or from macOS can change how the accents in a name are encoded. */
function spellingsOf(name: string): string[] {
  return [name, name.normalize('NFC'), name.normalize('NFD')];
}
