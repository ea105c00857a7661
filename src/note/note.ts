import { noteFileName } from './file-name.ts';
import { assembleNote } from './front-matter.ts';
import { runLiquid } from './liquid/run.ts';
import { pathOf } from './path.ts';
import type { Piece } from './printed.ts';
import type { DateFormatWarning, Note, NoteTemplate } from './template.ts';
import { TemplateError, type TemplateErrorInfo, templateErrorInfo } from './template-error.ts';
import type { NoteInput } from './variables.ts';

export const DEFAULT_TEMPLATE: NoteTemplate = {
  note: `---
title: {{ title }}
source: {{ url }}
author: {{ author }}
published: {{ published }}
clipped: {{ clipped | date: "%Y-%m-%d" }}
{%- if tags.size > 0 %}
tags: {{ tags }}
{%- endif %}
---

{{ content }}
`,
  fileName: '{{ title }}',
};

/**
 * Fills a Liquid template from what the input knows already. Never throws for a broken template: the default takes
 * its place, and `templateErrors` says why.
 */
export function renderNote(input: NoteInput, template: NoteTemplate = DEFAULT_TEMPLATE): Note {
  const templateErrors: TemplateErrorInfo[] = [];
  const slips = new Map<string, DateFormatWarning>();
  const run = (source: string): Piece[] => runLiquid(source, input, (slip) => slips.set(slip.written, slip));

  function render(part: 'note' | 'fileName', write: (source: string) => string): string {
    try {
      return write(template[part]);
    } catch (error) {
      templateErrors.push(templateErrorInfo(error, part));
      return write(DEFAULT_TEMPLATE[part]);
    }
  }

  function renderFolder(): Note['folder'] {
    try {
      return template.folder?.trim() ? pathOf(run(template.folder)) : undefined;
    } catch (error) {
      return templateErrorInfo(error, 'folder');
    }
  }

  const note = render('note', (source) => {
    if (!source.trim()) throw new TemplateError('empty');
    return assembleNote(run(source));
  });
  const fileName = render('fileName', (source) => noteFileName(run(source).join(''), input.meta));
  const folder = renderFolder();
  return { note, fileName, folder, templateErrors, dateWarnings: slips.size > 0 ? [...slips.values()] : undefined };
}

/** The path that a Liquid pattern such as `Clippings/{{ domain }}` gives. Throws a `TemplateError`. */
export function renderPath(input: NoteInput, pattern: string): string[] {
  return pathOf(runLiquid(pattern, input));
}
