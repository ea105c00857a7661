import { explainUnread } from './account/warnings.ts';
import { type Clip, type ClipOptions, clipFully, recordingAtHand } from './clip.ts';
import { Clipper } from './clipper.ts';
import { answerQueries, type DataSource } from './data/provider.ts';
import type { DocumentNode } from './document/nodes.ts';
import { partTranscript } from './markdown/transcript.ts';
import { DEFAULT_STYLE } from './markdown/types.ts';
import { fillNote, type RunObsidian } from './note/fill.ts';
import type { TimeGuard } from './note/obsidian/render.ts';
import { PageAnswers } from './note/page/answers.ts';
import { explainDateWarning, explainTemplateError, readTemplate } from './note/read-template.ts';
import type { PromptAnswers } from './prompts/answers.ts';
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

export interface Asked {
  answers?: PromptAnswers;
  /** These say why any prompt has no answer. */
  warnings: string[];
}

export type AskModel = (prompts: string[], clip: Clip) => Promise<Asked>;

/** The services that differ between a browser and Node. */
export interface Host extends Pick<DataSource, 'parse'> {
  /** Starts the time limit for one run of an Obsidian template. */
  createGuard?(): TimeGuard;
  /** Without this, a template's prompts stay empty. */
  askModel?: AskModel;
}

/** A clip, with what else a template needs. */
export interface Clipped {
  result: Clip;
  nodes: readonly DocumentNode[];
  images: string[];
  pageUrl: string;
  /** This is called at most once, and only if the template asks the page for something. */
  open(): Pick<DataSource, 'document' | 'snapshot'>;
}

export async function clipNoteIn(host: Host, document: Document, options: ClipNoteOptions = {}): Promise<ClipNote> {
  const { result, snapshot, nodes, images } = clipFully(document, options);
  return fillClip(
    host,
    { result, nodes, images, pageUrl: snapshot.url, open: () => ({ document, snapshot }) },
    options,
  );
}

export async function fillClip(
  host: Host,
  { result, nodes, images, pageUrl, open }: Clipped,
  {
    template: source,
    tags = [],
    transcript: isWanted = true,
  }: Pick<ClipNoteOptions, 'template' | 'tags' | 'transcript'>,
): Promise<ClipNote> {
  if (typeof (source ?? '') !== 'string')
    throw new ClipError('invalid-option', 'The template option must be a string.');
  if (!Array.isArray(tags)) throw new ClipError('invalid-option', 'The tags option must be an array.');
  const { template, warnings: templateWarnings } = await readTemplate(source);
  const { meta, markdown: content, text } = result;
  let page: ReturnType<Clipped['open']> | undefined;
  let lacking: string[] = [];
  const answers = new PageAnswers((queries) => {
    page ??= open();
    const { snapshot } = page;
    const transcript = (): string => {
      const clipper = new Clipper(snapshot);
      const recording = isWanted ? recordingAtHand(clipper, true) : undefined;
      lacking = recording?.lacks.map((reason) => explainUnread({ reason, parts: [] }, snapshot)) ?? [];
      return recording?.markdownIn(clipper, DEFAULT_STYLE) ?? '';
    };
    return answerQueries({ ...page, transcript, parse: host.parse }, queries);
  });
  const parted = partTranscript(nodes, DEFAULT_STYLE);
  const input = { meta, pageUrl, content, parted, text, images, tags, clipped: new Date(), answers };
  const runObsidian: RunObsidian = async (job) =>
    (await import('./note/obsidian/render.ts')).renderObsidian(job, host.createGuard?.());
  let filled = await fillNote(input, template, runObsidian);
  const { prompts: firstPrompts } = filled;
  const asked = firstPrompts && (await (host.askModel ?? withoutModel())(firstPrompts, result));
  if (asked?.answers) filled = await fillNote({ ...input, promptAnswers: asked.answers }, template, runObsidian);
  const { note, fileName, templateErrors, dateWarnings = [], lacksSteps, prompts = [] } = filled;
  const errors = templateErrors.map(explainTemplateError);
  const { warnings: clipWarnings = [] } = result;
  const warnings = [
    ...new Set([...clipWarnings, ...lacking]),
    ...templateWarnings,
    ...errors,
    ...dateWarnings.map(explainDateWarning),
  ];
  warnings.push(...(asked?.warnings ?? []));
  for (const prompt of prompts.filter((each) => !firstPrompts?.includes(each)))
    warnings.push(`Note template: the prompt "${prompt}" depends on another's answer, so it is left empty.`);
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

/** Takes the place of a language model where there is none. `advice` follows each warning. */
export function withoutModel(advice = ''): AskModel {
  const explain = (prompt: string): string =>
    `Note template: the prompt "${prompt}" needs a language model, so it is left empty.${advice}`;
  return async (prompts) => ({ warnings: prompts.map(explain) });
}
