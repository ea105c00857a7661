import type { Descriptor } from '../descriptor.ts';

const BOOK = { takesImages: true, joins: true, isBook: true } as const;

export default {
  kind: 'ebook',
  actions: [
    { name: 'epub', label: 'downloadEpub', button: 'downloadEpubButton', ...BOOK },
    { name: 'html', label: 'downloadHtml', button: 'downloadHtmlButton', ...BOOK },
  ],
} satisfies Descriptor;
