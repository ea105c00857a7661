import { type Phrase, phrase } from '../../i18n/phrase.ts';
import { settingsRecord } from '../../storage/settings.ts';
import type { Destination, MenuItem, PageTaskOutlet } from '../destination.ts';
import { collectImages } from '../images/collect-images.ts';
import { imagePath, imagesIn, relinkImages } from '../images/image-links.ts';
import { zip } from '../zip.ts';

const SUBJECT_LENGTH = 200;

const downloadImages: Destination<PageTaskOutlet> = async ({ user, page }, { capture, note, fileName }) => {
  const urls = imagesIn(note, capture.images);
  const { images, failures } = await collectImages(urls, page, capture.pageUrl, user);

  const paths = new Map<string, string>();
  const files: [string, Uint8Array][] = [];
  for (const [url, image] of images) {
    const path = await imagePath(image);
    paths.set(url, path);
    files.push([path, image.bytes]);
  }
  const name = fileName.replace(/\.md$/, '.zip');
  user.giveFile(name, await zip([[fileName, relinkImages(note, paths)], ...files]));

  const items = urls.flatMap((url) => {
    const reason = failures.get(url);
    return reason ? { subject: url.slice(0, SUBJECT_LENGTH), reason } : [];
  });
  return {
    outcome: 'handed-over',
    summary: phrase('zipHandedOver', name, await countInWords(images.size, urls.length)),
    problems: { title: phrase('imagesProblems'), items },
  };
};

async function countInWords(saved: number, wanted: number): Promise<Phrase> {
  if (wanted > 0) return phrase('imagesInZip', saved, wanted);
  return phrase((await settingsRecord.read()).value.style.images ? 'imagesNone' : 'imagesOff');
}

export const menu: MenuItem[] = [
  {
    name: 'images',
    group: 'formats',
    label: () => phrase('downloadImages'),
    runsIn: 'task',
    destination: downloadImages,
  },
];
