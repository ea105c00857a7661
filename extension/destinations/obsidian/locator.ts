import { pathOfNote } from '../../save/paths.ts';
import type { Locator } from '../locator.ts';
import type { Settings } from './settings.ts';

export default {
  folderLabel: 'folderField',
  locate: async (note, action, { settings }) =>
    action.name.endsWith('daily') ? [] : pathOfNote(note, action, settings.folder, settings.appendTo),
} satisfies Locator<Settings>;
