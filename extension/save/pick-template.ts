import type { Template } from '../storage/templates.ts';

/**
 * The template picked by hand, while it exists, or else the one that fits the page.
 * Nothing means the built-in one, which an empty id asks for.
 */
export function pickTemplate(templates: Template[], fittingId: string, pickedId?: string): Template | undefined {
  const withId = (wanted?: string): Template | undefined => templates.find(({ id }) => id === wanted);
  return pickedId === '' ? undefined : (withId(pickedId) ?? withId(fittingId));
}
