import type { NoteInput } from './variables.ts';

export const MAX_TEMPLATE_LENGTH = 100_000;
export const TIME_LIMIT_MS = 2000;

/** The number of characters that a template may build. The limit grows with the page, so a long page still fits. */
export function sizeLimit({ content, answers }: NoteInput): number {
  return 1_000_000 + 50 * (content.length + (answers?.size ?? 0));
}
