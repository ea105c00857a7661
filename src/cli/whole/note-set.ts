// Saves a manual as a note for each page, with an index and one folder of images.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
import { linkNotes } from '../../assemble/links.ts';
import { INDEX_NAME, indexOf, placeEntries } from '../../assemble/manual.ts';
import { PAGES_AT_ONCE } from '../../assemble/requests.ts';
import { imagesOf } from '../../document/contents.ts';
import { mapRuns } from '../../document/nodes.ts';
import { fromDataUrl } from '../../html/data-url.ts';
import { imageExtensionOf } from '../../note/image-type.ts';
import { linkBetween } from '../../note/link-between.ts';
import { imageUrl } from '../../shared/address/resolve.ts';
import type { Settings } from '../convert.ts';
import type { OutputFolder } from '../folder.ts';
import { EXTENSIONS } from '../formats.ts';
import { type Output, reportFailure } from '../output.ts';
import { describeError, report, showProgress } from '../terminal.ts';
import type { Manual } from './manual.ts';
import { about } from './missing.ts';
import type { Site } from './site.ts';
import { type Assembled, write } from './write.ts';

const IMAGES = 'images';
const DIGEST_LENGTH = 16;

export interface Saving {
  source: string;
  site: Site;
  settings: Settings;
  output: Output;
  folder: OutputFolder;
}

export async function saveSet({ entries, bodies, pageAt, head }: Manual, saving: Saving): Promise<void> {
  const { source, settings, output, folder } = saving;
  const extension = EXTENSIONS[settings.format];
  const pages = placeEntries(entries).flatMap(({ url = '', title, path }) => {
    const body = bodies.get(url);
    if (typeof body !== 'object') return [];
    const note: Assembled = { ...body, meta: { ...body.meta, title: body.meta.title || title }, warnings: [] };
    return { note, path, pages: [{ addresses: [url, body.url], anchors: body.anchors }] };
  });
  const index = { note: { ...head, nodes: [...head.nodes, ...indexOf(entries, pageAt)] }, path: [INDEX_NAME] };
  const notes = [index, ...pages].map((each) => {
    // The links need the final names, so a taken one is numbered now.
    const name = folder.freeName(each.path.join('/') + extension);
    return { ...each, ...each.note, title: each.note.meta.title, name, path: name.split('/') };
  });
  if (notes.some(({ name }, at) => !name.endsWith([index, ...pages][at]?.path.at(-1) + extension)))
    report(`${folder.path} has some of these notes already, so the new ones are numbered.`, source);

  const pathOf = (at: number): string[] => notes[at]?.path ?? [];
  const documents = linkNotes(notes, { linkBetween: (from, to) => linkBetween(pathOf(from), pathOf(to)) });
  const images = settings.format === 'text' ? new Map() : await saveImages(documents.flatMap(imagesOf), saving);
  for (const [at, { note, name, path }] of notes.entries()) {
    const nodes = mapRuns(documents[at] ?? [], (run) => {
      const image = run.kind === 'image' && images.get(run.src);
      return image ? { ...run, src: linkBetween(path, [IMAGES, image]) } : run;
    });
    await write({ ...note, nodes, showsTitle: true }, source, settings)
      .then((converted) => output.write({ source, stem: name.slice(0, -extension.length) }, converted))
      .catch((error: unknown) => reportFailure(error, note.url));
    showProgress(`${at + 1}/${notes.length} notes`);
  }
}

/** Returns the file name of each image that has been stored. It is the image's hash, so that like images are one file. */
async function saveImages(urls: string[], { site, folder, source }: Saving): Promise<Map<string, string>> {
  const names = new Map<string, string>();

  async function saveImage(url: string): Promise<void> {
    // An embedded bitmap, such as one from a saved page's folder, is stored like any other.
    const bytes = fromDataUrl(imageUrl(url, '')) ?? (await site.image(url));
    if (!bytes) return;
    const extension = imageExtensionOf(bytes);
    if (!extension) throw new Error('It is no image.');
    const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, DIGEST_LENGTH)}.${extension}`;
    if (!existsSync(join(folder.path, IMAGES, name))) folder.save(`${IMAGES}/${name}`, bytes);
    names.set(url, name);
  }

  const warn = (url: string, error: unknown): void =>
    report(about(url, `This image is not stored, and keeps its address. ${describeError(error)}`), source);
  await pMap(new Set(urls), (url) => saveImage(url).catch((error) => warn(url, error)), { concurrency: PAGES_AT_ONCE });
  return names;
}
