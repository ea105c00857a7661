import type { Descriptor } from '../descriptor.ts';

export default {
  kind: 'download',
  actions: [
    {
      name: 'download',
      label: 'download',
      button: 'download',
      menu: { page: 'actionDownloadPage', selection: 'actionDownloadSelection' },
      place: 'fixed',
      joins: true,
    },
    { name: 'images', label: 'downloadImages', button: 'downloadImagesButton', takesImages: true, joins: true },
  ],
} satisfies Descriptor;
