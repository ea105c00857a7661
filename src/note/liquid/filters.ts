import { type FilterImplOptions, filters, type Liquid } from 'liquidjs';
import type { MatchPart } from '../../data/queries.ts';
import { asText } from '../output.ts';
import { firstNumber, minutesIn } from '../page/number.ts';
import type { PageData } from '../page/page-data.ts';
import { stepsIn } from '../page/steps.ts';
import type { Prompts } from '../prompts.ts';
import { type TaintTracker, unmask } from '../taint.ts';
import type { DateFormatWarning } from '../template.ts';
import { TemplateError } from '../template-error.ts';

type FilterHandler = Extract<FilterImplOptions, CallableFunction>;

/** The tokens of Moment-style date formats with Liquid's codes for them. A token stands before its own prefixes. */
const DATE_CODES: Record<string, string> = {
  YYYY: '%Y',
  yyyy: '%Y',
  YY: '%y',
  yy: '%y',
  MMMM: '%B',
  MMM: '%b',
  MM: '%m',
  M: '%-m',
  dddd: '%A',
  ddd: '%a',
  DD: '%d',
  dd: '%d',
  Do: '%-d%q',
  D: '%-d',
  d: '%-d',
  HH: '%H',
  H: '%-H',
  hh: '%I',
  h: '%-I',
  mm: '%M',
  ss: '%S',
  A: '%p',
  Z: '%:z',
};
const DATE_TOKEN = new RegExp(Object.keys(DATE_CODES).join('|'), 'g');

export function registerPageFilters(liquid: Liquid, page: PageData, tracker: TaintTracker): void {
  function select(selector: unknown, attribute: unknown, limit?: number): string[] {
    const part: MatchPart = attribute ? `@${asText(attribute)}` : 'text';
    return tracker.taint(page.select(asText(selector), part, limit));
  }
  liquid.registerFilter('select', (selector, attribute) => select(selector, attribute, 1)[0] ?? '');
  liquid.registerFilter('select_all', (selector, attribute) => select(selector, attribute));
  liquid.registerFilter('select_markdown', (selector) => tracker.trust(page.markdownOf(asText(selector))));
  liquid.registerFilter('number', firstNumber);
  liquid.registerFilter('minutes', minutesIn);
  liquid.registerFilter('steps', (value) => tracker.taint(stepsIn(value).map(({ text }) => text)));
}

/**
 * A prompt must be one of the template's `literals`. One that was built from the page would let the page give orders,
 * and would lose its answer whenever the clip changed.
 */
export function registerPromptFilters(
  liquid: Liquid,
  prompts: Prompts,
  literals: ReadonlySet<string>,
  tracker: TaintTracker,
): void {
  function written(prompt: unknown): string {
    if (typeof prompt === 'string' && literals.has(prompt)) return prompt;
    throw new TemplateError('built-prompt', 'a prompt must be one text in quotes, as in "a summary" | prompt');
  }
  liquid.registerFilter('prompt', (prompt) => tracker.taint(prompts.text(written(prompt))));
  liquid.registerFilter('prompt_list', (prompt) => tracker.taint(prompts.list(written(prompt))));
}

/** Wraps Liquid's date filters so that a bare date keeps its day, and a Moment-style format gives a warning. */
export function registerDateFilters(liquid: Liquid, warn: (warning: DateFormatWarning) => void): void {
  for (const name of Object.keys(filters).filter((each) => each.startsWith('date'))) {
    const format = filters[name] as FilterHandler;
    liquid.registerFilter(name, function (value: unknown, ...options: unknown[]): unknown {
      const [written] = options;
      if (name === 'date' && typeof written === 'string' && isMomentFormat(written))
        warn({ written, suggestion: toLiquidFormat(written) });
      // A formatted date keeps none of the page's characters, so the masked copy may be read as the real date.
      const text = typeof value === 'string' ? unmask(value) : value;
      // JavaScript reads a bare date as midnight UTC, the day before in the Americas. Liquid reads a year as seconds.
      const date = typeof text === 'string' && /^\d{4}(?:-\d\d){0,2}$/.test(text) ? `${text}T00:00:00` : text;
      const result = format.call(this, date, ...options);
      return result === date ? value : result;
    });
  }
}

function isMomentFormat(format: string): boolean {
  return !format.includes('%') && /yy|mm|dd|hh/i.test(format);
}

function toLiquidFormat(format: string): string {
  // With no hour beside it, `mm` is meant as the month.
  const corrected = /h/i.test(format) ? format : format.replaceAll('mm', 'MM');
  return corrected.replace(DATE_TOKEN, (token) => DATE_CODES[token] as string);
}
