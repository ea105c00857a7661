import { RULES_LEAVE_NOTHING } from '../clip.ts';
import type { AskModel } from '../clip-note.ts';
import { type Clip, type ClipHtmlOptions, type ClipNote, clipHtml } from '../node/index.ts';
import type { Format } from './formats.ts';
import { WEB_ADDRESS } from './inputs.ts';
import type { Page } from './page.ts';
import { checkIsReadable } from './readable.ts';

/** The settings are the same for every page of a batch. */
export interface Settings {
  format: Format;
  options: ClipHtmlOptions;
  template?: {
    text: string;
    /** Whether the template sets a note's file name. */
    namesNotes: boolean;
    /** These warnings hold for every page, so they were reported once, before the batch. */
    reported: string[];
  };
  /** This is set by `--model`. It cannot be passed to a thread. */
  askModel?: AskModel;
  threads?: number;
}

export interface Job extends Page {
  source: string;
}

export type Converted = { output: string; title: string; warnings: string[] };

export async function convert(job: Job, settings: Settings): Promise<Converted> {
  const { format, template, askModel } = settings;
  if (job.bytes.length === 0) throw new Error('The input is empty.');
  const pageOptions = optionsFor(job, settings);
  const result =
    format === 'note'
      ? await (await import('./note.ts')).clipNote(job.bytes, { ...pageOptions, template: template?.text }, askModel)
      : clipHtml(job.bytes, pageOptions);
  checkIsReadable(result);
  const converted = outputOf(result, job.source, settings);
  if (!(format === 'text' ? result.text : result.markdown).trim()) throw noBodyError(settings, converted.warnings);
  return converted;
}

/** The user has asked for exactly these rules, so the command never falls back to a clip without them. */
export function optionsFor({ url = '', path, encoding }: Page, { options }: Settings): ClipHtmlOptions {
  const ownUrl = WEB_ADDRESS.test(url) ? url : options.url;
  return { ...options, url: ownUrl, path, encoding: options.encoding ?? encoding, exactRules: true };
}

export function outputOf(result: Clip & Partial<ClipNote>, source: string, { format, template }: Settings): Converted {
  const { meta, note = '', fileName = '' } = result;
  const warnings = result.warnings?.filter((warning) => !template?.reported.includes(warning)) ?? [];
  const title = template?.namesNotes ? fileName.replace(/\.md$/, '') : meta.title;
  if (format === 'note') return { output: note, title, warnings };
  const output =
    format === 'json'
      ? JSON.stringify({ source, ...result })
      : result[format === 'text' ? format : 'markdown'].trimEnd();
  return { output: `${output}\n`, title, warnings };
}

export function noBodyError({ options }: Settings, warnings: string[]): Error {
  if (warnings.includes(RULES_LEAVE_NOTHING)) return new Error(warnings.join(' '));
  const advice = options.threshold ? ' If the page has text, a lower --threshold keeps more.' : '';
  const reason = `No body text was found.${advice} If scripts write it, save it from a browser first.`;
  return new Error([reason, ...warnings].join(' '));
}
