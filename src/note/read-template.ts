// Reads a template from the text that the library or the command is given, and words their messages about it.
import { ClipError } from '../shared/error.ts';
import { withoutFence } from './fenced-json.ts';
import { DEFAULT_TEMPLATE } from './note.ts';
import type { UnsupportedPart } from './obsidian/job.ts';
import type { DateFormatWarning, NoteTemplate } from './template.ts';
import type { TemplateErrorInfo } from './template-error.ts';

/** A Liquid template may also start with a brace or write JSON, so the test looks for Obsidian's keys. */
const OBSIDIAN_FILE =
  /^\s*(?:\/\/.*[\r\n]\s*)*(?:\[\s*)?\{\s*"[\s\S]*?(?:schemaVersion|noteContentFormat|template_list)"\s*:/;
const UNSUPPORTED_MESSAGES: Record<UnsupportedPart['kind'], (subject: string) => string> = {
  variable: (subject) => `there is no variable "${subject}"`,
  filter: (subject) => `there is no filter "${subject}"`,
  syntax: (subject) => `there is a mistake in ${subject}`,
};

export function isObsidianFile(text: string): boolean {
  return OBSIDIAN_FILE.test(withoutFence(text));
}

/** The `warnings` name the unsupported parts, which will be empty on every page. */
export async function readTemplate(text?: string): Promise<{ template: NoteTemplate; warnings: string[] }> {
  const source = text?.replace(/^\ufeff/, '') ?? DEFAULT_TEMPLATE.note;
  if (!isObsidianFile(source)) return { template: { ...DEFAULT_TEMPLATE, note: source }, warnings: [] };
  const [{ readObsidianFile }, { unsupportedPartsOf }] = await Promise.all([
    import('./obsidian/file.ts'),
    import('./obsidian/source.ts'),
  ]);
  const templates = readObsidianFile(parseJson(source));
  const [template] = templates;
  if (!template || templates.length > 1) refuse(`holds ${templates.length} templates. Export the one that you want`);
  if ('field' in template) refuse(`has no usable "${template.field || 'noteContentFormat'}"`);
  const explain = ({ kind, subject }: UnsupportedPart): string =>
    `Note template: ${UNSUPPORTED_MESSAGES[kind](subject)}, so it is left empty.`;
  return { template, warnings: unsupportedPartsOf(template).map(explain) };
}

function parseJson(source: string): unknown {
  try {
    return JSON.parse(withoutFence(source));
  } catch {
    return refuse('is not JSON, or it is cut off');
  }
}

function refuse(reason: string): never {
  throw new ClipError('invalid-option', `The Obsidian Web Clipper file ${reason}.`);
}

export function explainTemplateError({ part, problem, detail }: TemplateErrorInfo): string {
  const reason = problem === 'not-yaml' ? `the front matter is not valid YAML: ${detail}` : detail;
  return `${part === 'note' ? 'Note' : 'File name'} template: ${problem === 'empty' ? 'it is empty' : reason}`;
}

export function explainDateWarning({ written, suggestion }: DateFormatWarning): string {
  return `Note template: Liquid prints the date format "${written}" as those letters. Write "${suggestion}".`;
}
