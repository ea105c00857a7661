import { type Clip, type ClipOptions, clipFully } from './clip.ts';
import { answerQueries, type DataSource } from './data/provider.ts';
import { fillNote, type RunObsidian } from './note/fill.ts';
import type { TimeGuard } from './note/obsidian/render.ts';
import { PageAnswers } from './note/page/answers.ts';
import { explainDateWarning, explainTemplateError, readTemplate } from './note/read-template.ts';
import { ClipError } from './shared/error.ts';

export interface ClipNoteOptions extends ClipOptions {
  /** Liquid, or the JSON of an Obsidian Web Clipper template. The default is the built-in template. */
  template?: string;
  /** The value of the template variable `tags`. */
  tags?: string[];
}

export interface ClipNote extends Clip {
  /** The filled template. */
  note: string;
  /** The name ends in `.md`. */
  fileName: string;
  /** Why the template is broken, if the default was used in its place. The text is also in `warnings`. */
  templateError?: string;
}

/** The services that differ between a browser and Node. */
export interface Host extends Pick<DataSource, 'parse'> {
  /** Starts the time limit for one run of an Obsidian template. */
  createGuard?(): TimeGuard;
}

export async function clipNoteIn(host: Host, document: Document, options: ClipNoteOptions = {}): Promise<ClipNote> {
  const { template: source, tags = [] } = options;
  if (typeof (source ?? '') !== 'string')
    throw new ClipError('invalid-option', 'The template option must be a string.');
  if (!Array.isArray(tags)) throw new ClipError('invalid-option', 'The tags option must be an array.');
  const { template, warnings: templateWarnings } = await readTemplate(source);
  const { result, snapshot, images } = clipFully(document, options);
  const { meta, markdown: content, text } = result;
  const answers = new PageAnswers((queries) => answerQueries({ document, snapshot, parse: host.parse }, queries));
  const input = { meta, pageUrl: snapshot.url, content, text, images, tags, clipped: new Date(), answers };
  const runObsidian: RunObsidian = async (job) =>
    (await import('./note/obsidian/render.ts')).renderObsidian(job, host.createGuard?.());
  const {
    note,
    fileName,
    templateErrors,
    dateWarnings = [],
    lacksSteps,
  } = await fillNote(input, template, runObsidian);
  const errors = templateErrors.map(explainTemplateError);
  const { warnings: clipWarnings = [] } = result;
  const warnings = [...clipWarnings, ...templateWarnings, ...errors, ...dateWarnings.map(explainDateWarning)];
  if (lacksSteps)
    warnings.push('Note template: the page has a recipe with steps, but the template printed none of them.');
  return {
    ...result,
    note,
    fileName,
    ...(errors[0] && { templateError: errors[0] }),
    ...(warnings.length > 0 && { warnings }),
  };
}
