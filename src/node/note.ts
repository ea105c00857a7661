// Fills a template in Node. This file loads on demand, so that a program with no template starts sooner.
import { type ClipNote, type ClipNoteOptions, clipNoteIn, type Host } from '../clip-note.ts';
import { createGuard } from './guard.ts';
import { type ClipHtmlOptions, openPages, withWarnings } from './open.ts';
import { parseDocument } from './parse.ts';

/** Only the command passes `askModel`, so the library never sends anything. */
export function nodeHost(askModel: Host['askModel']): Host {
  return { parse: parseDocument, createGuard, askModel };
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
