// Fills a template in Node. This file loads on demand, so that a program with no template starts sooner.
import { type ClipNote, type ClipNoteOptions, clipNoteIn, type Host } from '../clip-note.ts';
import { TIME_LIMIT_MS } from '../note/template.ts';
import { TemplateError } from '../note/template-error.ts';
import { createGuard } from './guard.ts';
import { type ClipHtmlOptions, openPages, withWarnings } from './open.ts';
import { parseDocument } from './parse.ts';

/** Only the command passes `askModel`, so the library never sends anything. */
export function nodeHost(askModel: Host['askModel']): Host {
  const tooLong = (): Error => new TemplateError('too-much', 'it runs too long');
  return { parse: parseDocument, createGuard: () => createGuard(TIME_LIMIT_MS, tooLong), askModel };
}

export async function clipNoteInNode(
  html: string | Uint8Array,
  options: ClipHtmlOptions & Pick<ClipNoteOptions, 'template' | 'tags'>,
  askModel?: Host['askModel'],
): Promise<ClipNote> {
  const warnings = new Set<string>();
  const note = await clipNoteIn(nodeHost(askModel), ...openPages(html, options, warnings));
  return withWarnings(note, html, warnings);
}
