import type { PropertyType } from '../metadata/property.ts';
import type { TemplateErrorInfo } from './template-error.ts';
import type { NoteInput } from './variables.ts';

/** One front matter property of an Obsidian Web Clipper template. */
export interface PropertyTemplate {
  name: string;
  value: string;
  type: PropertyType;
}

export interface NoteTemplate {
  /** The language of all the other fields. The default is Liquid. */
  language?: 'obsidian';
  note: string;
  fileName: string;
  folder?: string;
  /** Only an Obsidian template has properties. A Liquid template has its front matter in `note`. */
  properties?: PropertyTemplate[];
}

/** A date format such as `YYYY-MM-DD`, which Liquid prints literally, and the Liquid format that was meant. */
export interface DateFormatWarning {
  written: string;
  suggestion: string;
}

export interface Note {
  note: string;
  /** The name ends in `.md`. */
  fileName: string;
  /** The folder names along the template's path, or the error in its pattern. */
  folder?: string[] | TemplateErrorInfo;
  /** The default template has replaced each part that has an error here. */
  templateErrors: TemplateErrorInfo[];
  dateWarnings?: DateFormatWarning[];
  /** Set if the template reads a recipe's steps and the page has some, but the note shows none. */
  lacksSteps?: boolean;
  /** The prompts that the template has read on this page, answered or not. */
  prompts?: string[];
}

export const MAX_TEMPLATE_LENGTH = 100_000;
export const TIME_LIMIT_MS = 2000;

/** The number of characters that a template may build. The limit grows with the page, so a long page still fits. */
export function sizeLimit({ content, answers }: NoteInput): number {
  return 1_000_000 + 50 * (content.length + (answers?.size ?? 0));
}
