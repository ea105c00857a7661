import { renderNote } from '../../src/note/note.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';
import type { Capture } from '../messaging/page-api.ts';
import { templatesRecord } from '../storage/templates.ts';
import { pickTemplate } from './pick-template.ts';
import { templateWarning } from './template-warning.ts';

export interface ComposedNote {
  capture: Capture;
  note: string;
  fileName: string;
  /** Why the built-in template stands in for the user's. */
  warnings: Phrase[];
}

/** The note as it will be saved. The popup shows it through this too. */
export async function composeNote(capture: Capture): Promise<ComposedNote> {
  const { meta, content, text, draft } = capture;
  const { value: templates, fault } = await templatesRecord.read();
  const { note, fileName, templateFaults } = renderNote(
    {
      meta: { ...meta, title: draft.title?.trim() || meta.title },
      content,
      text,
      tags: parseTags(draft.tags ?? ''),
      clipped: new Date(),
    },
    pickTemplate(templates, capture.pageUrl, draft.templateId),
  );
  const warnings = fault ? [phrase('templateFailed', fault)] : templateFaults.map(templateWarning);
  return { capture, note: draft.note ?? note, fileName, warnings };
}

/** Note apps allow no space in a tag, so spaces part tags as commas do. */
function parseTags(typed: string): string[] {
  return [...new Set(typed.split(/[\s,，、;；]+/).map((tag) => tag.replace(/^#+/, '')))].filter(Boolean);
}
