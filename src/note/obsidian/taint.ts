// Connects knap's filters to the taint tracker, which `../taint.ts` explains.
import type { FilterContext, TemplateValue } from 'knap';
import { mapStrings, mask, SYNTAX, type TaintTracker, unmask } from '../taint.ts';
import { asArgument, type Filter, type FilterState, fromJson } from './filters.ts';

/** These filters put Markdown around a text without reading it, so they run only once, on the masked copy. */
const MARKDOWN_FILTER =
  /^(?:blockquote|bold|callout|code|code_block|comment|embed|escape_md|footnote|fragment_link|h[1-6]|highlight|hr|image|indent|italic|link|list|math|math_block|strike|table|table_pretty|template|wikilink)$/;

const ESCAPED_IN_JSON = new RegExp(`[${mask('"\\\n')}]`, 'g');

/** Wraps a filter so that it propagates taint. */
export function trackFilter(name: string, filter: Filter, tracker: TaintTracker): Filter {
  return (text, parameter, context) => {
    const { rawValue, rawArguments = [] } = context as FilterContext<FilterState>;
    const tracked = rawArguments.filter((each): each is string => typeof each === 'string' && tracker.has(each));
    const inputs = [rawValue, ...tracked];

    // knap gives a filter its arguments twice: as a list, and joined in `parameter`.
    function runMasked([value, ...maskedArguments]: unknown[]): TemplateValue {
      const masked = (each: unknown): unknown => maskedArguments[tracked.indexOf(each as string)] ?? each;
      return filter(
        asArgument(value),
        tracked.reduce((joined, each) => joined?.replaceAll(each, () => String(masked(each))), parameter),
        { ...context, rawValue: value, rawArguments: rawArguments.map(masked) } as FilterContext<FilterState>,
      ) as TemplateValue;
    }

    if (MARKDOWN_FILTER.test(name)) return unmaskResult(runMasked(tracker.maskedCopy(inputs)), tracker);
    const result = filter(text, parameter, context) as TemplateValue;
    if (name === 'markdown') return tracker.trust(result);
    if (stripsMarkup(name, text)) return tracker.taint(result);
    // A second run of this filter would send a second query to the page.
    if (name === 'remove_html') return tracker.propagate(result, inputs, () => undefined);
    // Many filters give a list as JSON, whose brackets and quotes must not be tainted.
    const data = fromJson(result);
    tracker.propagate(data, inputs, (maskedInputs) =>
      fromJson(name === 'replace' ? replaceMasked(maskedInputs, parameter, runMasked) : runMasked(maskedInputs)),
    );
    if (data !== result) tracker.record(result as string, JSON.stringify(tracker.maskedCopy(data)));
    return result;
  };
}

/** The masked copy of `text`, which knap prints for `value`. */
export function maskedText(text: string, value: TemplateValue, tracker: TaintTracker): string {
  const masked = asArgument(tracker.maskedCopy(value));
  // JSON does not escape a masked character, so a list or an object would print as invalid JSON.
  const escaped = masked.replace(ESCAPED_IN_JSON, (each) => mask(JSON.stringify(unmask(each)).slice(1, -1)));
  return unmask(escaped) === text ? escaped : masked;
}

/** Tells whether a filter turns trusted Markdown or HTML back into the page's unescaped text. */
function stripsMarkup(name: string, input: string): boolean {
  return /^(?:strip_?md|html_to_json)$/.test(name) || (name === 'strip_tags' && /^(?:\[")?</.test(input));
}

/** Unmasks the characters that `parameter` names, so that `replace` can match them, and masks them in its result. */
function replaceMasked(
  [value, ...rest]: unknown[],
  parameter: string | undefined,
  run: (maskedInputs: unknown[]) => TemplateValue,
): TemplateValue {
  const named = new Set(parameter?.replace(/^\(?["']|["']\)?$|["']\s*[:,]\s*["']/g, '').match(SYNTAX));
  const present = [...named].filter((character) => asArgument(value).includes(mask(character)));
  const reveal = (text: string): string => present.reduce((all, each) => all.split(mask(each)).join(each), text);
  const hide = (text: string): string => present.reduce((all, each) => all.split(each).join(mask(each)), text);
  return mapStrings(fromJson(run([mapStrings(value, reveal), ...rest])), hide);
}

/** Gives the real value of a result that was made from masked copies, and records its taint. */
function unmaskResult(masked: TemplateValue, tracker: TaintTracker): TemplateValue {
  function unmaskAndRecord(text: string): string {
    tracker.record(unmask(text), text);
    return unmask(text);
  }
  const data = fromJson(masked);
  const real = mapStrings(data, unmaskAndRecord, unmask);
  if (data === masked) return real;
  tracker.record(JSON.stringify(real), masked as string);
  return JSON.stringify(real);
}
