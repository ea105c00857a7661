import { type Clip, type ClipOptions, clipFully } from './clip.ts';
import { answerQueries, type DataSource } from './data/provider.ts';
import { fillNote } from './note/fill.ts';
import type { Guard } from './note/obsidian/render.ts';
import { PageAnswers } from './note/page/answers.ts';
import { explainDateWarning, explainTemplateError, readTemplate } from './note/template-text.ts';
import { ClipError } from './shared/error.ts';

export interface ClipNoteOptions extends ClipOptions {
  /** Liquid, or the JSON of one of Obsidian Web Clipper's templates. Without it, the built-in template. */
  template?: string;
  /** The template's `tags`. */
  tags?: string[];
}

export interface ClipNote extends Clip {
  /** The filled template. */
  note: string;
  /** Ends in `.md`. */
  fileName: string;
  /** Present if the default template has stood in for a broken one. It is among the warnings too. */
  templateError?: string;
}

/** What a browser and Node each do in their own way. */
export interface Host extends Pick<DataSource, 'parse'> {
  /** Makes a guard for one run of a template. */
  createGuard?(): Guard;
}

export async function clipNoteIn(host: Host, document: Document, options: ClipNoteOptions = {}): Promise<ClipNote> {
  const { template: source, tags = [] } = options;
  if (typeof (source ?? '') !== 'string')
    throw new ClipError('invalid-option', 'The template option must be a string.');
  if (!Array.isArray(tags)) throw new ClipError('invalid-option', 'The tags option must be an array.');
  const { template, warnings: lacks } = await readTemplate(source);
  const { result, snapshot, images } = clipFully(document, options);
  const { meta, markdown: content, text } = result;
  const answers = new PageAnswers((queries) => answerQueries({ document, snapshot, parse: host.parse }, queries));
  const input = { meta, pageUrl: snapshot.url, content, text, images, tags, clipped: new Date(), answers };
  const {
    note,
    fileName,
    templateErrors,
    dateWarnings = [],
  } = await fillNote(input, template, async (job) =>
    (await import('./note/obsidian/render.ts')).renderObsidian(job, host.createGuard?.()),
  );
  const errors = templateErrors.map(explainTemplateError);
  const warnings = [...(result.warnings ?? []), ...lacks, ...errors, ...dateWarnings.map(explainDateWarning)];
  return {
    ...result,
    note,
    fileName,
    ...(errors[0] && { templateError: errors[0] }),
    ...(warnings.length > 0 && { warnings }),
  };
}
