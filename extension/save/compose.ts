import { type Note, renderNote } from '../../src/note/note.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';
import type { Capture } from '../messaging/page-api.ts';
import { type Template, templatesRecord } from '../storage/templates.ts';
import { pickTemplate } from './pick-template.ts';
import { templateWarning } from './template-warning.ts';

export interface ComposedNote {
  capture: Capture;
  /** Never empty. */
  note: string;
  fileName: string;
  /** Why the built-in template stands in for the user's. */
  warnings: Phrase[];
}

/** The note as it will be saved. The popup shows it through this too. */
export async function composeNote(capture: Capture): Promise<ComposedNote> {
  const { value: templates, fault } = await templatesRecord.read();
  const { note, fileName, templateFaults } = fillTemplate(capture, templates);
  const warnings = fault ? [phrase('templateFailed', fault)] : templateFaults.map(templateWarning);
  return { capture, note: capture.draft.note ?? note, fileName, warnings };
}

/** An edited note under a new title. The template's lines with the title follow it, unless they were edited too. */
export function retitleNote(capture: Capture, templates: Template[], title: string): string | undefined {
  const { draft } = capture;
  const [before = [], after = []] = [draft, { ...draft, title }].map((each) =>
    fillTemplate({ ...capture, draft: each }, templates).note.split('\n'),
  );
  const lines = draft.note?.split('\n');
  for (const [place, line] of before.length === after.length ? before.entries() : []) {
    if (line !== after[place] && lines?.includes(line)) lines[lines.indexOf(line)] = after[place] as string;
  }
  return lines?.join('\n');
}

function fillTemplate({ meta, content, text, draft, pageUrl }: Capture, templates: Template[]): Note {
  const input = {
    meta: { ...meta, title: draft.title?.trim() || meta.title },
    content,
    text,
    tags: parseTags(draft.tags ?? ''),
    clipped: new Date(),
  };
  const template = pickTemplate(templates, pageUrl, draft.templateId);
  const filled = renderNote(input, template);
  // A template that prints nothing for this page is as good as an empty one.
  const isBlank = template && draft.note === undefined && !filled.note.trim();
  return isBlank ? renderNote(input, { ...template, note: '' }) : filled;
}

/** Note apps allow no space in a tag, so spaces part tags as commas do. */
function parseTags(typed: string): string[] {
  return [...new Set(typed.split(/[\s,，、;；]+/).map((tag) => tag.replace(/^#+/, '')))].filter(Boolean);
}
