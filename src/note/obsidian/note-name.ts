import { standardFilters } from 'knap';
import type { Metadata } from '../../metadata/types.ts';
import { noteFileName } from '../file-name.ts';

/** Obsidian Web Clipper drops the characters that Pith would replace. With the same names, a vault's links still work. */
export function obsidianFileName(printed: string, meta: Metadata): string {
  const name = (printed.trim() || meta.title).replace(/\s+/g, ' ');
  return noteFileName(name && String(standardFilters.safe_name?.(name)), meta);
}
