import { t } from '../i18n/translate.ts';
import { parseMarkdown } from '../save/parse-markdown.ts';

/** An image is shown only from an address that the page itself has loaded. Any other stands as its name. */
export function renderMarkdown(source: string, loadedImages: Record<string, string>): DocumentFragment {
  const fragment = parseMarkdown(source);
  for (const link of fragment.querySelectorAll('a')) {
    link.title = link.getAttribute('href') ?? '';
    link.removeAttribute('href');
  }
  // A table that scrolls would be a stop for Tab.
  for (const table of fragment.querySelectorAll('table')) table.tabIndex = -1;
  for (const image of fragment.querySelectorAll('img')) {
    const url = image.getAttribute('src') ?? '';
    const address = url.startsWith('data:image/') ? url : Object.hasOwn(loadedImages, url) && loadedImages[url];
    const standIn = Object.assign(document.createElement('span'), { className: 'image' });
    standIn.textContent = image.alt || t('image');
    if (address) {
      Object.assign(image, { referrerPolicy: 'no-referrer', loading: 'lazy', src: address });
      image.addEventListener('error', () => image.replaceWith(standIn));
    } else image.replaceWith(standIn);
  }
  return fragment;
}
