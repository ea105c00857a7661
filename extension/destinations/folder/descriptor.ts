import { FILE_DEFAULTS, type FileSettings, FileSettingsSchema } from '../../save/files/settings.ts';
import type { Action, Descriptor } from '../descriptor.ts';
import { CAN_PICK, HANDLE, renewAccess } from './settings.ts';

const APPEND: Action<FileSettings> = {
  name: 'folder-append',
  label: 'folderAppend',
  button: 'folderAppendButton',
  verb: 'verbAppend',
  takesImages: true,
  adds: true,
  addsTo: { label: 'folderAppendTo', note: ({ appendTo }) => appendTo },
};

export default {
  kind: 'folder',
  actions: [
    {
      name: 'folder',
      label: 'saveToFolder',
      button: 'saveToFolder',
      verb: 'save',
      place: 'suggested',
      takesImages: true,
    },
    ...(CAN_PICK ? [APPEND] : []),
  ],
  setUp: {
    title: 'sectionFolder',
    intro: 'folderIntro',
    schema: FileSettingsSchema,
    defaults: FILE_DEFAULTS,
    ...(CAN_PICK && { secret: HANDLE, renewAccess }),
  },
} satisfies Descriptor<FileSettings>;
