import { Liquid, LiquidError, toValueSync } from 'liquidjs';
import type { OutputPart } from '../output.ts';
import type { Prompts } from '../prompts.ts';
import { TaintTracker } from '../taint.ts';
import { type DateFormatWarning, MAX_TEMPLATE_LENGTH, sizeLimit, TIME_LIMIT_MS } from '../template.ts';
import { TemplateError, type TemplateProblem } from '../template-error.ts';
import { dataOf, type NoteInput } from '../variables.ts';
import { NoteContext } from './context.ts';
import { registerDateFilters, registerPageFilters, registerPromptFilters } from './filters.ts';
import { renderParts, trackFilters, trackTags } from './taint.ts';

/** LiquidJS's errors have no codes, so they are told apart by their messages. */
const PROBLEMS: [TemplateProblem, RegExp][] = [
  ['unknown-variable', /^undefined variable: ([^,]+)/],
  ['unknown-filter', /^undefined filter: ([^,]+)/],
  ['unknown-tag', /^tag "(.+?)" not found/],
  ['unclosed', /^(?:tag|output|raw) "?(.+?)"? not closed/],
  ['too-much', /limit exceeded/],
];

interface RunOptions {
  /** Without these, there is no filter for a prompt. */
  prompts?: Prompts;
  warn?(warning: DateFormatWarning): void;
}

/**
 * Runs a template, which can read the input's variables and nothing else. Throws a `TemplateError` if it is broken,
 * runs too long, or builds or prints far more text than the variables hold.
 */
export function runLiquid(
  source: string,
  input: NoteInput,
  { prompts, warn = () => {} }: RunOptions = {},
): OutputPart[] {
  const tracker = new TaintTracker();
  const liquid = createEngine(sizeLimit(input));
  registerDateFilters(liquid, warn);
  trackFilters(liquid, tracker);
  // The page filters come after `trackFilters`, because they record the taint of their own results.
  registerPageFilters(liquid, dataOf(input), tracker);
  const literals = new Set<string>();
  if (prompts) registerPromptFilters(liquid, prompts, literals, tracker);
  try {
    const templates = liquid.parse(source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
    trackTags(templates, liquid, tracker, literals);
    return toValueSync(renderParts(templates, liquid, new NoteContext(input, liquid, tracker)));
  } catch (error) {
    throw toTemplateError(error as Error);
  }
}

function toTemplateError(error: Error): TemplateError {
  if (error instanceof LiquidError && error.originalError instanceof TemplateError) return error.originalError;
  const [problem, messagePattern] = PROBLEMS.find(([, pattern]) => pattern.test(error.message)) ?? ['syntax'];
  const tag = error instanceof LiquidError ? error.token.getText() : '';
  const subject = messagePattern?.exec(error.message)?.[1] ?? tag.trim().split('\n')[0];
  return new TemplateError(problem, error.message, subject);
}

function createEngine(memoryLimit: number): Liquid {
  const liquid = new Liquid({
    strictFilters: true,
    strictVariables: true,
    lenientIf: true,
    // Empty text is false, so that `{% if author %}` fails on a page that names no author.
    jsTruthy: true,
    ownPropertyOnly: true,
    preserveTimezones: true,
    dateFormat: '%Y-%m-%d',
    parseLimit: MAX_TEMPLATE_LENGTH,
    renderLimit: TIME_LIMIT_MS,
    memoryLimit,
  });
  for (const fileTag of ['include', 'render', 'layout']) delete liquid.tags[fileTag];
  return liquid;
}
