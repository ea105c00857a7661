import {
  CaptureTag,
  type Context,
  CycleTag,
  EchoTag,
  type Emitter,
  Liquid,
  LiquidError,
  Output,
  type Template,
  Tokenizer,
  TokenKind,
  toValue,
  toValueSync,
  Value,
} from 'liquidjs';
import { MAX_TEMPLATE_LENGTH, sizeLimit, TIME_LIMIT_MS } from '../limits.ts';
import { type Piece, Printed } from '../printed.ts';
import { Provenance } from '../provenance.ts';
import type { DateFormatWarning } from '../template.ts';
import { TemplateError, type TemplateProblem } from '../template-error.ts';
import { dataOf, type NoteInput } from '../variables.ts';
import { NoteContext } from './context.ts';
import { registerDateFilters } from './dates.ts';
import { registerPageFilters, traceFilters } from './filters.ts';

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
const PROBLEMS: [TemplateProblem, RegExp][] = [
  ['unknown-variable', /^undefined variable: ([^,]+)/],
  ['unknown-filter', /^undefined filter: ([^,]+)/],
  ['unknown-tag', /^tag "(.+?)" not found/],
  ['unclosed', /^(?:tag|output|raw) "?(.+?)"? not closed/],
  ['too-much', /limit exceeded/],
];

/**
 * Runs a template, which can read the input's variables and nothing else. Throws a `TemplateError` if it is broken,
 * runs too long, or builds or prints far more than they hold.
 */
export function runLiquid(
  source: string,
  input: NoteInput,
  onSlip: (slip: DateFormatWarning) => void = () => {},
): Piece[] {
  const provenance = new Provenance();
  const liquid = createEngine(sizeLimit(input));
  registerDateFilters(liquid, onSlip);
  traceFilters(liquid, provenance);
  registerPageFilters(liquid, dataOf(input), provenance);
  try {
    const templates = liquid.parse(source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
    traceTemplates(templates, liquid, provenance);
    return toValueSync(collect(templates, liquid, new NoteContext(input, liquid, provenance)));
  } catch (error) {
    throw explain(error as Error);
  }
}

function* collect(templates: Template[], liquid: Liquid, context: Context): Generator<unknown, Piece[], unknown> {
  const pieces: Piece[] = [];
  const emitter: Emitter = {
    buffer: '',
    write(written: unknown): void {
      const piece = written instanceof Printed ? written : String(written);
      context.memoryLimit.use(piece.toString().length);
      pieces.push(piece);
    },
  };
  yield liquid.renderer.renderTemplates(templates, context, emitter);
  return pieces;
}

/** The engine's errors have no codes, so they are told apart by their words. */
function explain(error: Error): TemplateError {
  if (error instanceof LiquidError && error.originalError instanceof TemplateError) return error.originalError;
  const [problem, wording] = PROBLEMS.find(([, pattern]) => pattern.test(error.message)) ?? ['syntax'];
  const place = error instanceof LiquidError ? error.token.input.slice(error.token.begin, error.token.end) : '';
  return new TemplateError(problem, error.message, wording?.exec(error.message)?.[1] ?? place.trim().split('\n')[0]);
}

function createEngine(budget: number): Liquid {
  const liquid = new Liquid({
    strictFilters: true,
    strictVariables: true,
    lenientIf: true,
    // So that `{% if author %}` is false on a page that names none.
    jsTruthy: true,
    ownPropertyOnly: true,
    preserveTimezones: true,
    dateFormat: '%Y-%m-%d',
    parseLimit: MAX_TEMPLATE_LENGTH,
    renderLimit: TIME_LIMIT_MS,
    memoryLimit: budget,
  });
  for (const readsFiles of ['include', 'render', 'layout']) delete liquid.tags[readsFiles];
  return liquid;
}

/** Makes whatever prints a value write a `Printed`, and notes which texts are the template's own. */
function traceTemplates(templates: Template[], liquid: Liquid, provenance: Provenance): void {
  for (const template of templates) {
    if (template.token.kind === TokenKind.HTML) continue;
    if (template.children) traceTemplates(toValueSync(template.children(false, true)), liquid, provenance);
    for (const [quoted] of template.token.getText().matchAll(QUOTED))
      provenance.own(new Tokenizer(quoted).readQuoted()?.content);
    if (template instanceof Output || template instanceof EchoTag) traceOutput(template, provenance);
    if (template instanceof CycleTag) traceCycle(template, provenance);
    if (template instanceof CaptureTag) traceCapture(template, liquid, provenance);
  }
}

function traceOutput(template: Output | EchoTag, provenance: Provenance): void {
  const [expression] = template.arguments();
  if (!(expression instanceof Value)) return;
  const variable = expression.initial.postfix[0]?.getText() ?? '';
  const lastFilter = expression.filters.at(-1)?.name ?? '';
  template.render = function* (context: Context, emitter: Emitter): Generator<unknown, void, unknown> {
    const value = toValue(yield expression.value(context, false));
    emitter.write(
      new Printed(value, lastFilter === 'raw' ? value : provenance.shadowOf(value), { variable, lastFilter }),
    );
  };
}

function traceCycle(template: Template, provenance: Provenance): void {
  const next = template.render.bind(template);
  template.render = function* (context: Context, emitter: Emitter): Generator<unknown, void, unknown> {
    const value = yield next(context, emitter);
    emitter.write(new Printed(value, provenance.shadowOf(value)));
  };
}

function traceCapture(template: CaptureTag, liquid: Liquid, provenance: Provenance): void {
  template.render = function* (context: Context): Generator<unknown, void, unknown> {
    const pieces = (yield collect(template.templates, liquid, context)) as Piece[];
    const text = pieces.join('');
    provenance.set(text, pieces.map((piece) => (typeof piece === 'string' ? piece : piece.shadow)).join(''));
    Object.assign(context.bottom(), { [template.variable]: text });
  };
}
