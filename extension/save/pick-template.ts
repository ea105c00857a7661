import type { Template } from '../storage/templates.ts';
import { readPatterns } from './url-pattern.ts';

/**
 * The template picked by hand, while it exists, or else the one with the longest pattern that matches the URL.
 * Nothing means the built-in one, which an empty `pickedId` asks for.
 */
export function pickTemplate(templates: Template[], url: string, pickedId?: string): Template | undefined {
  const picked = templates.find((template) => template.id === pickedId);
  if (picked || pickedId === '' || !URL.canParse(url)) return picked;
  const address = new URL(url);
  const matches = templates.flatMap((template) =>
    readPatterns(template.patterns)
      .filter((pattern) => pattern.matches(address))
      .map(({ length }) => ({ template, length })),
  );
  return matches.sort((a, b) => b.length - a.length)[0]?.template;
}
