import type { Descriptor } from '../descriptor.ts';

export default {
  kind: 'clipboard',
  actions: [
    {
      name: 'copy',
      label: 'copy',
      button: 'copy',
      menu: { page: 'actionCopyPage', selection: 'actionCopySelection' },
      place: 'fixed',
      joins: true,
      isOneNote: true,
    },
    { name: 'text', label: 'copyText', button: 'copyTextButton', joins: true, isOneNote: true },
  ],
} satisfies Descriptor;
