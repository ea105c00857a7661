import browser from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import { t } from '../i18n/translate.ts';
import { reportSave } from '../messaging/background-api.ts';
import { captureUnseen, withPage } from '../save/capture.ts';
import { composeNote } from '../save/compose.ts';
import { collectImages } from './collect-images.ts';
import { imagePath, imagesIn, relinkImages } from './image-links.ts';
import type { Result, User } from './job.ts';
import { zip } from './zip.ts';

const SUBJECT_LENGTH = 200;

export async function clipImages(task: { tabId: number; selectionOnly: boolean }, user: User): Promise<Result> {
  const tab = await browser.tabs.get(task.tabId).catch(() => {
    throw new CodedError('errorPageGone');
  });
  return withPage(tab, async (page) => {
    const capture = await captureUnseen(page, tab, task.selectionOnly);
    const { note, fileName, warnings } = await composeNote(capture);
    const urls = imagesIn(note, capture.images);
    const { images, failures } = await collectImages(urls, page, capture.pageUrl, user);

    const paths = new Map<string, string>();
    const files: [string, Uint8Array][] = [];
    for (const [url, image] of images) {
      const bytes = new Uint8Array(await image.arrayBuffer());
      const path = await imagePath(url, image.type, bytes);
      paths.set(url, path);
      files.push([path, bytes]);
    }
    const name = fileName.replace(/\.md$/, '.zip');
    const storageWarnings = await reportSave(capture, tab.incognito);
    return {
      summary: t('imagesSaved', name, images.size, urls.length),
      file: { name, content: zip([[fileName, relinkImages(note, paths)], ...files]) },
      problemsTitle: t('imagesProblems'),
      problems: urls
        .filter((url) => failures.has(url))
        .map((url) => ({ subject: url.slice(0, SUBJECT_LENGTH), reason: failures.get(url) as Phrase })),
      warnings: [...warnings, ...storageWarnings],
    };
  });
}
