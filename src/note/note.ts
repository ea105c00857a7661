import { noteFileName } from './file-name.ts';
import { assembleNote } from './front-matter.ts';
import { runLiquid } from './liquid/run.ts';
import type { OutputPart } from './output.ts';
import { pathOf } from './path.ts';
import { Prompts } from './prompts.ts';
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
 * Fills a Liquid template without asking the page for more data. A broken template does not throw: the default takes
 * its place, and `templateErrors` says why.
 */
export function renderNote(input: NoteInput, template: NoteTemplate = DEFAULT_TEMPLATE): Note {
  const templateErrors: TemplateErrorInfo[] = [];
  const warnings = new Map<string, DateFormatWarning>();
  const prompts = new Prompts(input.promptAnswers);
  const run = (source: string, answering = prompts): OutputPart[] =>
    runLiquid(source, input, { prompts: answering, warn: (warning) => warnings.set(warning.written, warning) });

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
      return template.folder?.trim() ? pathOf(run(template.folder, prompts.forPath)) : undefined;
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
  const dateWarnings = warnings.size > 0 ? [...warnings.values()] : undefined;
  return { note, fileName, folder, templateErrors, dateWarnings, ...prompts.listed };
}

/** The path that a Liquid pattern such as `Clippings/{{ domain }}` gives. Throws a `TemplateError`. */
export function renderPath(input: NoteInput, pattern: string): string[] {
  return pathOf(runLiquid(pattern, input));
}
