import {
  Context,
  EchoTag,
  type Emitter,
  type FilterImplOptions,
  filters,
  Liquid,
  LiquidError,
  Output,
  type Template,
  toValue,
  toValueSync,
  Value,
} from 'liquidjs';
import { TemplateError, type TemplateProblem } from './template-error.ts';

const MAX_TEMPLATE_LENGTH = 100_000;
const TIME_LIMIT_MS = 2000;
const SUBJECT_LENGTH = 60;
const PROBLEMS: [TemplateProblem, RegExp][] = [
  ['unknown-variable', /^undefined variable: ([^,]+)/],
  ['unknown-filter', /^undefined filter: ([^,]+)/],
  ['unknown-tag', /^tag "(.+?)" not found/],
  ['unclosed', /^(?:tag|output|raw) "?(.+?)"? not closed/],
  ['too-much', /limit exceeded/],
];

/** What one `{{ }}` gave. It is kept apart from the template's own text, to be quoted for its place. */
export class Printed {
  constructor(
    readonly value: unknown,
    /** What its expression starts with, such as `title`. */
    readonly variable: string,
    readonly lastFilter: string,
  ) {}

  toString(): string {
    const { value } = this;
    return Array.isArray(value) ? value.join(', ') : String(value ?? '');
  }
}

export type Piece = string | Printed;

/**
 * Runs a template, which can read `variables` and nothing else. Throws if it is broken, runs too
 * long, or builds or prints far more than they hold.
 */
export function runTemplate(source: string, variables: object): Piece[] {
  const size = Object.values(variables).reduce<number>((sum, value) => sum + String(value).length, 0);
  const liquid = createEngine(1_000_000 + 50 * size);
  const templates = liquid.parse(source);
  markOutputs(templates);
  const context = new Context({ ...variables }, liquid.options, { sync: true }, { liquid });
  const pieces: Piece[] = [];
  const emitter: Emitter = {
    buffer: '',
    write(written: unknown): void {
      const piece = written instanceof Printed ? written : String(written);
      context.memoryLimit.use(piece.toString().length);
      pieces.push(piece);
    },
  };
  toValueSync(liquid.renderer.renderTemplates(templates, context, emitter));
  return pieces;
}

/** The engine's errors have no codes, so they are told apart by their words. */
export function liquidFault(error: Error): TemplateError {
  const [problem, wording] = PROBLEMS.find(([, pattern]) => pattern.test(error.message)) ?? ['syntax'];
  const place = error instanceof LiquidError ? error.token.input.slice(error.token.begin, error.token.end) : '';
  const subject = wording?.exec(error.message)?.[1] ?? place.trim().split('\n')[0] ?? '';
  return new TemplateError(problem, error.message, subject.slice(0, SUBJECT_LENGTH));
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
  // JavaScript reads a bare date as midnight UTC, which is the day before in the Americas.
  const date = filters.date as Extract<FilterImplOptions, CallableFunction>;
  liquid.registerFilter('date', function (value: unknown, ...options: unknown[]): unknown {
    const isBareDate = typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);
    return date.call(this, isBareDate ? `${value}T00:00:00` : value, ...options);
  });
  return liquid;
}

/** Makes every `{{ }}` and `echo` write a `Printed` in place of a string. */
function markOutputs(templates: Template[]): void {
  for (const template of templates) {
    if (template.children) markOutputs(toValueSync(template.children(false, true)));
    if (!(template instanceof Output || template instanceof EchoTag)) continue;
    const [expression] = template.arguments();
    if (!(expression instanceof Value)) continue;
    const variable = expression.initial.postfix[0]?.getText() ?? '';
    const lastFilter = expression.filters.at(-1)?.name ?? '';
    template.render = function* (context: Context, emitter: Emitter): Generator<unknown, void, unknown> {
      const value = toValue(yield expression.value(context, false));
      emitter.write(new Printed(value, variable, lastFilter));
    };
  }
}
