import type { NoteTemplate } from '../../../src/note/template.ts';

const PROMPTS = { obsidian: /\{\{\s*(?:prompt:\s*)?"/, liquid: /\|\s*prompt(?:_list)?\b/ };

/** Looks at the template's text, since a run shows only the prompts that one page reaches. */
export function mayHavePrompts({ language, note, fileName, folder = '', properties = [] }: NoteTemplate): boolean {
  const sources = [note, fileName, folder, ...properties.map(({ value }) => value)];
  return sources.some((source) => PROMPTS[language ?? 'liquid'].test(source));
}
