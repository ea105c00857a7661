import type { Descriptor } from '../descriptor.ts';
import { DEFAULTS, type Settings, SettingsSchema, TOKEN } from './settings.ts';

export default {
  kind: 'joplin',
  actions: [{ name: 'joplin', label: 'saveToJoplin', button: 'saveToJoplin', verb: 'save', takesImages: true }],
  setUp: { title: 'sectionJoplin', intro: 'joplinAbout', schema: SettingsSchema, defaults: DEFAULTS, secret: TOKEN },
} satisfies Descriptor<Settings>;
