import { createEngine, TemplateRuntimeError, type TemplateValue } from 'knap';
import { withTags } from '../change-front-matter.ts';
import { assembleNote, assembleWithProperties, type Property } from '../front-matter.ts';
import { type OutputPart, Placeholders, PrintedValue } from '../output.ts';
import { PageAnswers } from '../page/answers.ts';
import { pathOf } from '../path.ts';
import { Prompts } from '../prompts.ts';
import { TaintTracker } from '../taint.ts';
import { MAX_TEMPLATE_LENGTH, type NoteTemplate, sizeLimit } from '../template.ts';
import { TemplateError, type TemplateErrorInfo, templateErrorInfo } from '../template-error.ts';
import { type NoteInput, trackVariable } from '../variables.ts';
import { ALL_FILTERS, type Filter, type FilterState } from './filters.ts';
import type { ObsidianJob, ObsidianOutcome } from './job.ts';
import { obsidianFileName } from './note-name.ts';
import { typedProperty } from './properties.ts';
import { PRINT, preprocess, propertySource } from './source.ts';
import { maskedText, trackFilter } from './taint.ts';
import { isTrusted, readVariable } from './variables.ts';

/** Runs a filter, and throws a `TemplateError` if its time is up. */
export type TimeGuard = <Result>(run: () => Result) => Result;
/** Taint is tracked only for the note's body. */
type Part = 'body' | 'value' | 'folder';
type Run = (source: string, part?: Part) => Promise<OutputPart[]>;

/** Stops a runaway loop, which the guard cannot do because it times only filters. */
const MAX_OPERATIONS = 2_000_000;

/** Without a `guard`, a slow regular expression holds up the thread. */
export async function renderObsidian(job: ObsidianJob, guard: TimeGuard = (run) => run()): Promise<ObsidianOutcome> {
  const { template } = job;
  const answers = new PageAnswers(undefined, job.known);
  const input = { ...job.input, clipped: new Date(job.clipped), answers };
  const limits = { guard, size: sizeLimit(input) };
  const prompts = new Prompts(input.promptAnswers);
  const run: Run = (source, part = 'value') =>
    runKnap(source, input, part === 'folder' ? prompts.forPath : prompts, limits, part === 'body');
  const templateErrors: TemplateErrorInfo[] = [];
  const recordError = (error: unknown, part: TemplateErrorInfo['part']): undefined =>
    void templateErrors.push(templateErrorInfo(error, part));

  const note = await writeNote(template, input, run).catch((error: unknown) => recordError(error, 'note'));
  const fileName = await run(template.fileName).then(
    (parts) => obsidianFileName(parts.join(''), input.meta),
    (error: unknown) => recordError(error, 'fileName'),
  );
  const folder = template.folder?.trim()
    ? await run(template.folder, 'folder').then(pathOf, (error: unknown) => templateErrorInfo(error, 'folder'))
    : undefined;
  return { note, fileName, folder, templateErrors, ...prompts.listed, open: [...answers.open] };
}

async function writeNote({ note, properties = [] }: NoteTemplate, { tags }: NoteInput, run: Run): Promise<string> {
  const filled: Property[] = [];
  for (const property of properties.filter(({ name }) => name.trim()))
    filled.push(typedProperty(property, (await run(propertySource(property))).join('').trim()));
  const parts = await run(note, 'body');
  // A template with no properties may write front matter of its own.
  const text = withTags(filled.length > 0 ? assembleWithProperties(filled, parts) : assembleNote(parts), tags);
  return text.endsWith('\n') ? text : `${text}\n`;
}

async function runKnap(
  original: string,
  input: NoteInput & Pick<FilterState, 'answers'>,
  prompts: Prompts,
  { guard, size }: { guard: TimeGuard; size: number },
  tracksTaint: boolean,
): Promise<OutputPart[]> {
  if (original.length > MAX_TEMPLATE_LENGTH) throw new TemplateError('too-much', 'it is too long');
  const { source, origins, stringLiterals, prompts: promptByName } = preprocess(original);
  const tracker = new TaintTracker();
  tracker.trust(stringLiterals);
  const pageUrl = readVariable('url', input) as string;
  const state: FilterState = { answers: input.answers, markdownByHtml: new Map(), pageUrl };
  const placeholders = new Placeholders();
  // knap passes on only an error's message, so the error itself is kept here.
  let failure: TemplateError | undefined;

  function keepingError<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      failure = error;
      throw new TemplateRuntimeError(error.message, 'LIMIT_EXCEEDED');
    }
  }

  function resolveVariable(name: string): TemplateValue {
    const prompt = promptByName.get(name);
    if (prompt !== undefined) return tracker.taint(prompts.answer(prompt));
    const value = keepingError(() => readVariable(name, input, original)) as TemplateValue;
    if (name === 'contentHtml' || name === 'selectionHtml')
      state.markdownByHtml.set(value as string, readVariable(name.replace('Html', ''), input) as string);
    return trackVariable(name, value, isTrusted(name), tracker);
  }

  const print: Filter = (text, index, context) => {
    const value = context?.rawValue;
    // An empty or false value gets no placeholder, so that a `??` after it still falls back.
    if (!value || text === '[]') return value ? '' : value;
    const origin = origins[Number(index)];
    const prompt = promptByName.get(origin?.variable ?? '');
    // Filters would put their own marks around an answer that has not come.
    if (prompt !== undefined && prompts.answer(prompt).length === 0) return '';
    return placeholders.add(new PrintedValue(text, maskedText(text, value, tracker), origin));
  };

  const filters = Object.entries(ALL_FILTERS).map(([name, untracked]) => {
    const filter = tracksTaint ? trackFilter(name, untracked, tracker) : untracked;
    const guarded: Filter = (...args) => keepingError(() => guard(() => filter(...args)));
    return [name, Object.assign(guarded, { metadata: untracked.metadata })];
  });
  const engine = createEngine<FilterState>({
    filters: { ...Object.fromEntries(filters), [PRINT]: print },
    limits: { maxValueLength: size, maxOutputLength: size, maxOperations: MAX_OPERATIONS },
  });
  const { output, errors } = await engine.render(source, { variables: {}, context: state, resolveVariable });
  // A filter that refuses this page's value leaves its place empty, as in Obsidian Web Clipper.
  const error = errors.find(({ code }) => code === 'PARSE_ERROR' || code === 'LIMIT_EXCEEDED');
  if (error?.code === 'PARSE_ERROR')
    throw new TemplateError('syntax', error.message, original.split('\n')[error.line - 1]?.trim());
  if (failure || error || placeholders.values.reduce((sum, { masked }) => sum + masked.length, 0) > size)
    throw failure ?? new TemplateError('too-much', error?.message ?? 'it prints too much');
  return placeholders.resolve(output);
}
