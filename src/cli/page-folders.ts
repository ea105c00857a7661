// The HTML files in a saved page's own folder are its frames, and not pages to clip.
import { statSync } from 'node:fs';
import { FILES_FOLDER_ENDING } from '../lexicon/saved-pages.ts';
import { parsePage } from '../node/parse.ts';
import { readLimited } from '../node/saved/file-within.ts';
import { folderNameIn, stemOfFolder, stemOfPage } from '../node/saved/folder-name.ts';
import { readSource } from '../node/saved/source.ts';
import { groupBy } from '../shared/group-by.ts';

/** Returns a test of whether a folder belongs to one of `pages`. It reads a page only if the names leave doubt. */
export function pageFolderTest(pages: string[]): (folder: string) => boolean {
  const byStem = groupBy<string, string | undefined>(pages, stemOfPage);
  let ofAllPages: Set<string | undefined> | undefined;
  return (folder) => {
    const namesakes = byStem.get(stemOfFolder(folder)) ?? [];
    if (!FILES_FOLDER_ENDING.test(folder)) return namesakes.some((page) => folderOfFrames(page) === folder.normalize());
    if (namesakes.length > 0) return true;
    ofAllPages ??= new Set(pages.map(folderOfFrames));
    return ofAllPages.has(folder.normalize());
  };
}

function folderOfFrames(page: string): string | undefined {
  try {
    const source = statSync(page).isFile() && readSource(readLimited(page));
    if (typeof source !== 'string' || !/<i?frame\s/i.test(source)) return undefined;
    const frames = parsePage(source, new Set()).elements.filter(({ name }) => name === 'iframe' || name === 'frame');
    return folderNameIn(frames, page)?.normalize();
  } catch {
    // The page's error is reported when it is clipped.
    return undefined;
  }
}
