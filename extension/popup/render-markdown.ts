import { t } from '../i18n/translate.ts';
import { parseMarkdown } from '../save/parse-markdown.ts';

/** Renders a preview. An image is shown only if the page has already loaded it, and is otherwise named. */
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
    const placeholder = Object.assign(document.createElement('span'), { className: 'image' });
    placeholder.textContent = image.alt || t('image');
    if (address) {
      Object.assign(image, { referrerPolicy: 'no-referrer', loading: 'lazy', src: address });
      image.addEventListener('error', () => image.replaceWith(placeholder));
    } else image.replaceWith(placeholder);
  }
  return fragment;
}
