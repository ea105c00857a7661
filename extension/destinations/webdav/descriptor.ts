import type { Descriptor } from '../descriptor.ts';
import { DEFAULTS, PASSWORD, type Settings, SettingsSchema } from './settings.ts';

export default {
  kind: 'webdav',
  actions: [
    { name: 'webdav', label: 'saveToWebdav', button: 'saveToWebdav', verb: 'save', takesImages: true },
    {
      name: 'webdav-append',
      label: 'webdavAppend',
      button: 'webdavAppendButton',
      verb: 'verbAppend',
      takesImages: true,
      adds: true,
      addsTo: { label: 'webdavAppendTo', note: ({ appendTo }) => appendTo },
    },
  ],
  setUp: { title: 'sectionWebdav', intro: 'webdavIntro', schema: SettingsSchema, defaults: DEFAULTS, secret: PASSWORD },
} satisfies Descriptor<Settings>;
