import { createEngine, type TemplateFilter, TemplateRuntimeError, type TemplateValue } from 'knap';
import { noteFileName } from '../file-name.ts';
import { assembleNote, assembleUnder, type Property, withTags } from '../front-matter.ts';
import { MAX_TEMPLATE_LENGTH, sizeLimit } from '../limits.ts';
import { PageAnswers } from '../page/answers.ts';
import { pathOf } from '../path.ts';
import { type Piece, Printed } from '../printed.ts';
import { Provenance } from '../provenance.ts';
import type { NoteTemplate } from '../template.ts';
import { TemplateError, type TemplateErrorInfo, templateErrorInfo } from '../template-error.ts';
import { type NoteInput, withOrigin } from '../variables.ts';
import { ALL_FILTERS, asArgument, type Run, traced } from './filters.ts';
import type { ObsidianJob, ObsidianOutcome } from './job.ts';
import { typedProperty } from './properties.ts';
import { PRINT, prepare } from './source.ts';
import { readVariable, WRITTEN_AS_IS } from './variables.ts';

/** Runs a filter, and throws a `TemplateError` if its time is up. */
export type Guard = <Result>(run: () => Result) => Result;

const MAX_OPERATIONS = 2_000_000;
/** Stands for a printed value in knap's output. */
const SLOT = /\ue000(\d+)\ue001/;

/** Without a `guard`, a slow regular expression holds up the thread. */
export async function renderObsidian(job: ObsidianJob, guard: Guard = (run) => run()): Promise<ObsidianOutcome> {
  const { template } = job;
  const answers = new PageAnswers(undefined, job.known);
  const input = { ...job.input, clipped: new Date(job.clipped), answers };
  const limits = { guard, size: sizeLimit(input) };
  const run = (source: string, isTraced = false): Promise<Piece[]> => runKnap(source, input, limits, isTraced);
  const templateErrors: TemplateErrorInfo[] = [];
  const noting =
    (part: TemplateErrorInfo['part']) =>
    (error: unknown): undefined =>
      void templateErrors.push(templateErrorInfo(error, part));

  const note = await writeNote(template, input, run).catch(noting('note'));
  const fileName = await run(template.fileName).then(
    (pieces) => noteFileName(pieces.join(''), input.meta),
    noting('fileName'),
  );
  const folder = template.folder?.trim()
    ? await run(template.folder).then(pathOf, (error: unknown) => templateErrorInfo(error, 'folder'))
    : undefined;
  return { note, fileName, folder, templateErrors, open: [...answers.open] };
}

async function writeNote(
  { note, properties = [] }: NoteTemplate,
  { tags }: NoteInput,
  run: (source: string, isTraced?: boolean) => Promise<Piece[]>,
): Promise<string> {
  const filled: Property[] = [];
  for (const property of properties.filter(({ name }) => name.trim()))
    filled.push(typedProperty(property, (await run(property.value)).join('').trim()));
  const pieces = await run(note, true);
  // A template with no properties may write front matter of its own.
  const text = withTags(filled.length > 0 ? assembleUnder(filled, pieces) : assembleNote(pieces), tags);
  return text.endsWith('\n') ? text : `${text}\n`;
}

/** Only what goes into the note's body needs to be traced. */
async function runKnap(
  written: string,
  input: NoteInput & Pick<Run, 'answers'>,
  { guard, size }: { guard: Guard; size: number },
  isTraced: boolean,
): Promise<Piece[]> {
  if (written.length > MAX_TEMPLATE_LENGTH) throw new TemplateError('too-much', 'it is too long');
  const { source, origins, literals } = prepare(written);
  const provenance = new Provenance();
  provenance.own(literals);
  const run: Run = {
    answers: input.answers,
    provenance,
    markdownOf: new Map(),
    url: readVariable('url', input) as string,
  };
  const printed: Printed[] = [];
  // knap would pass on only the words of an error.
  let failure: TemplateError | undefined;

  function attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      failure = error;
      throw new TemplateRuntimeError(error.message, 'LIMIT_EXCEEDED');
    }
  }

  function resolveVariable(name: string): TemplateValue {
    const value = attempt(() => readVariable(name, input)) as TemplateValue;
    if (name === 'contentHtml' || name === 'selectionHtml')
      run.markdownOf.set(value as string, readVariable(name.replace('Html', ''), input) as string);
    return withOrigin(name, value, WRITTEN_AS_IS.test(name), provenance);
  }

  const print: TemplateFilter<Run> = (text, place, context) => {
    const value = context?.rawValue;
    // What is empty or false stays so, for a `??` after it.
    if (!value || text === '[]') return value ? '' : value;
    const shadow = asArgument(provenance.shadowOf(value));
    return `\ue000${printed.push(new Printed(text, shadow, origins[Number(place)])) - 1}\ue001`;
  };

  const filters = Object.entries(ALL_FILTERS).map(([name, plain]) => {
    const filter = isTraced ? traced(name, plain, run) : plain;
    const guarded: TemplateFilter<Run> = (...args) => attempt(() => guard(() => filter(...args)));
    return [name, Object.assign(guarded, { metadata: plain.metadata })];
  });
  const engine = createEngine<Run>({
    filters: { ...Object.fromEntries(filters), [PRINT]: print },
    limits: { maxValueLength: size, maxOutputLength: size, maxOperations: MAX_OPERATIONS },
  });
  const { output, errors } = await engine.render(source, { variables: {}, context: run, resolveVariable });
  // A filter that refuses this page's value leaves its place empty, as in Obsidian Web Clipper.
  const error = errors.find(({ code }) => code === 'PARSE_ERROR' || code === 'LIMIT_EXCEEDED');
  if (error?.code === 'PARSE_ERROR')
    throw new TemplateError('syntax', error.message, written.split('\n')[error.line - 1]?.trim());
  const pieces = output.split(SLOT).map((part, place) => (place % 2 === 0 ? part : (printed[Number(part)] ?? '')));
  if (failure || error || printed.reduce((sum, { shadow }) => sum + shadow.length, 0) > size)
    throw failure ?? new TemplateError('too-much', error?.message ?? 'it prints too much');
  return pieces;
}
