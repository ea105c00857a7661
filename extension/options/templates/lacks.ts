import type { Lack } from '../../../src/note/obsidian/job.ts';
import type { NoteTemplate } from '../../../src/note/template.ts';
import { type MessageKey, type Phrase, phrase } from '../../i18n/phrase.ts';

const LACKS: Record<Lack['kind'], MessageKey> = {
  prompt: 'lackPrompt',
  variable: 'lackVariable',
  filter: 'lackFilter',
  syntax: 'lackSyntax',
};

/** What an imported template leaves empty on every page. */
export async function describeLacks(template: NoteTemplate): Promise<Phrase[]> {
  if (template.language !== 'obsidian') return [];
  const { lacksOf } = await import('../../../src/note/obsidian/source.ts');
  return lacksOf(template).map(({ kind, subject }) => phrase(LACKS[kind], subject));
}
