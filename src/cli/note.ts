// Fills the command's template. This file loads only for a note.
import { type AskModel, type ClipNote, type Clipped, fillClip, withoutModel } from '../clip-note.ts';
import type { ClipHtmlNoteOptions } from '../node/index.ts';
import { clipNoteInNode, nodeHost } from '../node/note.ts';

const NO_MODEL = withoutModel(' Name one with --model and --model-url.');

export function clipNote(
  html: string | Uint8Array,
  options: ClipHtmlNoteOptions,
  askModel: AskModel = NO_MODEL,
): Promise<ClipNote> {
  return clipNoteInNode(html, options, askModel);
}

/** Fills the template with a document that has been put together from several pages. */
export function fillWith(
  clipped: Clipped,
  template: string | undefined,
  askModel: AskModel = NO_MODEL,
): Promise<ClipNote> {
  return fillClip(nodeHost(askModel), clipped, { template });
}
