import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import { returnToPage, withLink } from '../../messaging/page-link.ts';
import type { Problems } from '../../messaging/save-result.ts';
import type { ComposedNote } from '../compose.ts';
import { mapWithProgress } from '../progress.ts';
import { type User, withoutProgress } from '../user.ts';
import { collectImages } from './collect-images.ts';
import { addedImages, imageName, imagesIn } from './image-links.ts';

const SUBJECT_LENGTH = 200;

export interface NoteImages {
  /** Maps each file name to its bytes. Identical images share one name. */
  files: Map<string, Uint8Array<ArrayBuffer>>;
  /** Maps each image's URL to its file name. */
  names: Map<string, string>;
  failures: Problems['items'];
}

/** `urls` are those that the note shows, unless the caller writes something other than the note's text. */
export async function fetchImagesOf(
  composed: ComposedNote,
  user: User,
  urls = imagesOf(composed),
): Promise<NoteImages> {
  const { capture } = composed;
  const fetched: NoteImages = { files: new Map(), names: new Map(), failures: [] };
  if (urls.length === 0) return fetched;
  const { images, failures } = await withLink(returnToPage(capture.tabId, capture.identity.load), (page) =>
    collectImages(urls, page, capture, user),
  );
  for (const url of urls) {
    const image = images.get(url);
    if (image) {
      const name = await imageName(image);
      fetched.names.set(url, name);
      fetched.files.set(name, image.bytes);
    } else fetched.failures.push({ subject: url.slice(0, SUBJECT_LENGTH), reason: failures.get(url) as UiMessage });
  }
  return fetched;
}

function imagesOf({ note, capture, template, input }: ComposedNote): string[] {
  const { images, meta, pageUrl, pageAnswers = {} } = capture;
  const added = Object.keys(pageAnswers).length > 0 ? addedImages(note, [input.content, template?.note ?? '']) : [];
  // The page's own address, written as an image, embeds its video.
  return [...new Set([...imagesIn(note, images), ...added.filter((url) => url !== pageUrl && url !== meta.url)])];
}

/** Runs `fetchOne` for each note. The progress counts the images of one note, or else the notes. */
export async function fetchForEach(
  notes: readonly ComposedNote[],
  user: User,
  fetchOne: (note: ComposedNote, user: User) => Promise<NoteImages> = fetchImagesOf,
): Promise<NoteImages[]> {
  if (notes.length === 1) return [await fetchOne(notes[0] as ComposedNote, user)];
  return mapWithProgress([...notes], 1, user, (note) => fetchOne(note, withoutProgress(user)));
}

/** Maps each image's URL to the link that `linkTo` gives for its file. */
export function linksOf({ names }: NoteImages, linkTo: (name: string) => string): Map<string, string> {
  return new Map(Array.from(names, ([url, name]) => [url, linkTo(name)]));
}

/** Leaves out a file that the destination has refused, so that the note keeps the web address. */
export function giveUpOn(images: NoteImages, file: string, reason: UiMessage): void {
  images.files.delete(file);
  for (const [url, name] of images.names) {
    if (name !== file) continue;
    images.names.delete(url);
    images.failures.push({ subject: url.slice(0, SUBJECT_LENGTH), reason });
  }
}

export type CountedImages = Pick<NoteImages, 'names' | 'failures'>;

/** `count` is undefined if the notes have no images. An image that several notes have counts once. */
export function imageReport(all: CountedImages[]): { count: UiMessage | undefined; problems: Problems[] } {
  const saved = new Set(all.flatMap(({ names }) => [...names.keys()])).size;
  const items = [...new Map(all.flatMap(({ failures }) => failures.map((each) => [each.subject, each]))).values()];
  const wanted = saved + items.length;
  const count = wanted > 0 ? imageCount(saved, wanted) : undefined;
  return { count, problems: items.length > 0 ? [{ title: uiMessage('imagesProblems'), items }] : [] };
}

function imageCount(saved: number, wanted: number): UiMessage {
  if (saved === 0) return uiMessage('imagesIncludedNone');
  if (saved < wanted) return uiMessage('imagesIncludedSome', saved, wanted);
  return uiMessage(saved === 1 ? 'imagesIncludedOne' : 'imagesIncluded', saved);
}
