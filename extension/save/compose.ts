import { type Note, renderNote } from '../../src/note/note.ts';
import type { NoteInput } from '../../src/note/variables.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';
import type { Capture } from '../messaging/page-api.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { type Template, templatesRecord } from '../storage/templates.ts';
import { pickTemplate } from './pick-template.ts';
import { parseTags } from './tags.ts';
import { templateWarning } from './template-warning.ts';

export interface ComposedNote {
  capture: TabCapture;
  /** Never empty. */
  note: string;
  fileName: string;
  /** Absent for the built-in one. */
  template: Template | undefined;
  /** What the template was filled from. */
  input: NoteInput;
  /** Why the built-in template stands in for the user's. */
  warnings: Phrase[];
}

/** The note as it will be saved. The popup shows it through this too. */
export async function composeNote(capture: TabCapture): Promise<ComposedNote> {
  const { value: templates, fault } = await templatesRecord.read();
  const { note, templateFaults, ...filled } = fillTemplate(capture, templates);
  const warnings = fault ? [phrase('templateFailed', fault)] : templateFaults.map(templateWarning);
  return { ...filled, capture, note: capture.draft.note ?? note, warnings };
}

/** The note for Obsidian, which allows no space in a tag. */
export async function withJoinedTags({ capture, note, input }: ComposedNote): Promise<string> {
  const tags = input.tags.join(',');
  if (!tags.includes(' ')) return note;
  return (await composeNote({ ...capture, draft: { ...capture.draft, tags: tags.replaceAll(' ', '-') } })).note;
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

function fillTemplate(
  { meta, content, text, draft, pageUrl }: Capture,
  templates: Template[],
): Note & Pick<ComposedNote, 'template' | 'input'> {
  const input = {
    meta: { ...meta, title: draft.title?.trim() || meta.title },
    content,
    text,
    tags: parseTags(draft.tags),
    clipped: new Date(),
  };
  const template = pickTemplate(templates, pageUrl, draft.templateId);
  const filled = renderNote(input, template);
  // A template that prints nothing for this page is as good as an empty one.
  const isBlank = template && draft.note === undefined && !filled.note.trim();
  return { ...(isBlank ? renderNote(input, { ...template, note: '' }) : filled), template, input };
}
