import { renderNote } from '../../src/note/note.ts';
import type { NoteInput } from '../../src/note/variables.ts';
import { language, t } from '../i18n/translate.ts';
import type { PathInput } from '../save/paths.ts';

/** Returns the sample page for template previews and path examples. */
export function sampleInput(): NoteInput {
  const text = t('sampleContent');
  const meta = {
    title: t('sampleTitle'),
    author: t('sampleAuthor'),
    published: '2024-03-05',
    site: 'Example',
    description: text,
    language: language(),
    url: 'https://example.com/posts/sample',
  };
  return { meta, content: text, text, tags: ['clippings', 'web'], clipped: new Date() };
}

export function sampleNote(): PathInput {
  const input = sampleInput();
  return { input, fileName: renderNote(input).fileName, template: undefined };
}
