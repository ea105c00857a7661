import { type Note, renderNote } from '../../src/note/note.ts';
import type { Capture } from '../messaging/page-api.ts';
import { templatesRecord } from '../storage/templates.ts';
import { pickTemplate } from './pick-template.ts';

/** The one way from a clip to its note, whichever button or shortcut saves it. */
export async function composeNote(capture: Omit<Capture, 'images'>): Promise<Note> {
  const { meta, content, text, draft } = capture;
  const { value: templates, fault } = await templatesRecord.read();
  const rendered = renderNote(
    {
      meta: { ...meta, title: draft.title?.trim() || meta.title },
      content,
      text,
      tags: parseTags(draft.tags ?? ''),
      clipped: new Date(),
    },
    pickTemplate(templates, capture.pageUrl, draft.templateId),
  );
  return { ...rendered, note: draft.note ?? rendered.note, templateError: fault ?? rendered.templateError };
}

/** Note apps allow no space in a tag, so spaces part tags as commas do. */
function parseTags(typed: string): string[] {
  return [...new Set(typed.split(/[\s,，、;；]+/).map((tag) => tag.replace(/^#+/, '')))].filter(Boolean);
}
