import type { Clip } from '../clip.ts';
import { type ClipHtmlOptions, clipHtml } from '../node/index.ts';
import type { Note } from '../note/note.ts';
import type { TemplateFault } from '../note/template-error.ts';
import type { Format } from './arguments.ts';
import { explain, type Page } from './inputs.ts';

/** What is the same for every page of a batch. */
export interface Settings {
  format: Format;
  options: ClipHtmlOptions;
  /** Liquid source. */
  template: string | undefined;
}

export interface Job extends Page {
  source: string;
}

export type Outcome = { output: string; title: string; warnings: string[] } | { error: string };

export async function convert(job: Job, { format, options, template }: Settings): Promise<Outcome> {
  if (job.bytes.length === 0) return { error: 'The input is empty.' };
  try {
    const url = job.url ?? options.url;
    const result = clipHtml(job.bytes, { ...options, url, encoding: options.encoding ?? job.encoding });
    const { markdown, text, meta, warnings = [] } = result;
    if (!(format === 'text' ? text : markdown).trim()) {
      const advice = options.threshold ? ' If the page has text, a lower --threshold keeps more.' : '';
      return { error: `No body text was found.${advice}` };
    }
    const title = meta.title;
    if (format === 'note') {
      const { note, templateFaults } = await toNote(result, template);
      return { output: note, title, warnings: warnings.concat(templateFaults.map(explainTemplateFault)) };
    }
    const output = format === 'json' ? JSON.stringify({ source: job.source, ...result }) : result[format].trimEnd();
    return { output: `${output}\n`, title, warnings };
  } catch (error) {
    return { error: explain(error) };
  }
}

export async function toNote({ markdown, text, meta }: Clip, template: string | undefined): Promise<Note> {
  // Loaded on demand, so that the other formats start sooner.
  const { DEFAULT_TEMPLATE, renderNote } = await import('../note/note.ts');
  const input = { meta, content: markdown, text, tags: [], clipped: new Date() };
  return renderNote(input, { ...DEFAULT_TEMPLATE, note: template ?? DEFAULT_TEMPLATE.note });
}

/** The command has no template for file names. */
export function explainTemplateFault({ problem, detail }: TemplateFault): string {
  const reason = problem === 'not-yaml' ? `the front matter is not valid YAML: ${detail}` : detail;
  return `Note template: ${problem === 'empty' ? 'it is empty' : reason}`;
}
