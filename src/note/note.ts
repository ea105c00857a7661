import { escapeValue } from '../markdown/escape.ts';
import { linkableName } from './file-name.ts';
import { assembleNote } from './front-matter.ts';
import { liquidFault, type Printed, runTemplate } from './liquid.ts';
import { TemplateError, type TemplateFault } from './template-error.ts';
import { type NoteInput, variablesOf } from './variables.ts';

/** Liquid sources. */
export interface NoteTemplate {
  note: string;
  fileName: string;
}

export interface Note {
  note: string;
  /** Ends in `.md`. */
  fileName: string;
  /** What is wrong with the template. The default has stood in for each broken part. */
  templateFaults: TemplateFault[];
}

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

/** Variables that hold a page's plain text, which must not turn into markup in the note's body. */
const PLAIN_TEXT = new Set(['title', 'author', 'site', 'description', 'language']);
/** Filters after which a value is as the template's author wants it. */
const FINAL_FILTERS = new Set(['raw', 'json', 'escape', 'url_encode', 'slugify']);

/** Never throws for a broken template: the default takes its place, and `templateFaults` says why. */
export function renderNote(input: NoteInput, template: NoteTemplate = DEFAULT_TEMPLATE): Note {
  const variables = variablesOf(input);
  const templateFaults: TemplateFault[] = [];

  function render(part: keyof NoteTemplate, write: (source: string) => string): string {
    try {
      return write(template[part].replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
    } catch (error) {
      const { problem, subject, message } = error instanceof TemplateError ? error : liquidFault(error as Error);
      templateFaults.push({ part, problem, subject, detail: message });
      return write(DEFAULT_TEMPLATE[part]);
    }
  }

  const note = render('note', (source) => {
    if (!source.trim()) throw new TemplateError('empty');
    return assembleNote(runTemplate(source, variables), asMarkdown);
  });
  const name = render('fileName', (source) => runTemplate(source, variables).join('').trim().replace(/\.md$/i, ''));
  const fileName = `${linkableName(name || variables.title || variables.domain)}.md`;
  return { note, fileName, templateFaults };
}

function asMarkdown(printed: Printed): string {
  const isPlainText = PLAIN_TEXT.has(printed.variable) && !FINAL_FILTERS.has(printed.lastFilter);
  return isPlainText ? escapeValue(String(printed)) : String(printed);
}
