import type { TemplateErrorInfo } from './template-error.ts';

export const PROPERTY_TYPES = ['text', 'multitext', 'number', 'checkbox', 'date', 'datetime'] as const;

/** A line of front matter in a template of Obsidian Web Clipper's. */
export interface PropertyTemplate {
  name: string;
  value: string;
  type: (typeof PROPERTY_TYPES)[number];
}

export interface NoteTemplate {
  /** That of every source here. Without it, Liquid. */
  language?: 'obsidian';
  note: string;
  fileName: string;
  folder?: string;
  /** Liquid has its front matter in `note`. */
  properties?: PropertyTemplate[];
}

/** A date format in another language's letters, which Liquid prints as they are. */
export interface DateFormatWarning {
  written: string;
  meant: string;
}

export interface Note {
  note: string;
  /** Ends in `.md`. */
  fileName: string;
  /** The path that the template names, or why it gives none. */
  folder?: string[] | TemplateErrorInfo;
  /** What is wrong with the template. The default has stood in for each broken part. */
  templateErrors: TemplateErrorInfo[];
  dateWarnings?: DateFormatWarning[];
}
