import type { Descriptor } from '../descriptor.ts';
import { DEFAULTS, type Settings, SettingsSchema } from './settings.ts';

const note = ({ appendTo }: Settings): string => appendTo;

/** Several notes are sent as one, since Obsidian does not report when it has read the clipboard. */
export default {
  kind: 'obsidian',
  actions: [
    {
      name: 'obsidian-new',
      label: 'obsidianNew',
      button: 'obsidianNewButton',
      verb: 'verbNew',
      joins: true,
      isOneNote: true,
      behaviors: ['create'],
    },
    {
      name: 'obsidian-append',
      label: 'obsidianAppend',
      button: 'obsidianAppendButton',
      verb: 'verbAppend',
      joins: true,
      adds: true,
      addsTo: { label: 'obsidianAppendTo', note },
      behaviors: ['append-specific'],
    },
    {
      name: 'obsidian-prepend',
      label: 'obsidianPrepend',
      button: 'obsidianAppendButton',
      verb: 'verbPrepend',
      joins: true,
      adds: true,
      addsTo: { label: 'obsidianPrependTo', note },
      behaviors: ['prepend-specific'],
    },
    {
      name: 'obsidian-daily',
      label: 'obsidianDaily',
      button: 'obsidianDailyButton',
      verb: 'verbDaily',
      joins: true,
      adds: true,
      behaviors: ['append-daily'],
    },
    {
      name: 'obsidian-prepend-daily',
      label: 'obsidianPrependDaily',
      button: 'obsidianDailyButton',
      joins: true,
      adds: true,
      behaviors: ['prepend-daily'],
    },
  ],
  setUp: {
    title: 'sectionObsidian',
    intro: 'obsidianIntro',
    schema: SettingsSchema,
    defaults: DEFAULTS,
    consents: ['mayUseClipboard'],
  },
} satisfies Descriptor<Settings>;
