import { type FilterImplOptions, type Liquid, toValueSync } from 'liquidjs';
import type { MatchPart } from '../../data/queries.ts';
import { firstNumber, minutesIn } from '../page/number.ts';
import type { PageData } from '../page/page-data.ts';
import { asText } from '../printed.ts';
import { mask, type Provenance, unmask } from '../provenance.ts';

export type FilterHandler = Extract<FilterImplOptions, CallableFunction>;

/** These look for their first argument in the text, and put none of it in the result. */
const SEARCHES = /^(?:split|(?:remove|replace)(?:_first|_last)?)$/;
/** These write HTML for the page's signs. */
const WRITES_HTML = /^(?:escape|escape_once|xml_escape|newline_to_br)$/;
const WRITTEN_HTML = /(&#?\w+;|<br \/>\n)/;

export function registerPageFilters(liquid: Liquid, page: PageData, provenance: Provenance): void {
  function select(selector: unknown, attribute: unknown, most?: number): string[] {
    const part: MatchPart = attribute ? `@${asText(attribute)}` : 'text';
    return provenance.fromPage(page.select(asText(selector), part, most));
  }
  liquid.registerFilter('select', (selector, attribute) => select(selector, attribute, 1)[0] ?? '');
  liquid.registerFilter('select_all', (selector, attribute) => select(selector, attribute));
  liquid.registerFilter('select_markdown', (selector) => provenance.own(page.markdownOf(asText(selector))));
  liquid.registerFilter('number', firstNumber);
  liquid.registerFilter('minutes', minutesIn);
}

/** Makes each of the engine's filters keep the shadow of its result. */
export function traceFilters(liquid: Liquid, provenance: Provenance): void {
  for (const [name, options] of Object.entries(liquid.filters)) {
    const handler = typeof options === 'function' ? options : options.handler;
    liquid.registerFilter(name, function (...inputs: unknown[]): unknown {
      const run = ([value, ...args]: unknown[]): unknown => toValueSync(handler.call(this, value, ...args));
      const result = run(inputs);
      // This one can make any sign out of letters.
      if (name === 'base64_decode') return provenance.fromPage(result);
      return provenance.derive(result, inputs, (shadows) => {
        if (WRITES_HTML.test(name)) return keepingHtml(String(result));
        return run(SEARCHES.test(name) ? forSearch(name, shadows, asText(inputs[1])) : shadows);
      });
    });
  }
}

/** In the shadow, puts what is looked for wherever the real text has it. The filter takes it out again. */
function forSearch(name: string, [value, , ...rest]: unknown[], sought: string): unknown[] {
  const shadow = typeof value === 'string' ? value : [value].flat().join('');
  if (!sought) return [shadow, sought, ...rest];
  const text = unmask(shadow);
  if (/_(?:first|last)$/.test(name)) {
    const at = name.endsWith('first') ? text.indexOf(sought) : text.lastIndexOf(sought);
    return [at < 0 ? shadow : shadow.slice(0, at) + sought + shadow.slice(at + sought.length), sought, ...rest];
  }
  let end = -sought.length;
  const between = text.split(sought).map(({ length }) => {
    end += sought.length + length;
    return shadow.slice(end - length, end);
  });
  return [between.join(sought), sought, ...rest];
}

function keepingHtml(text: string): string {
  return text
    .split(WRITTEN_HTML)
    .map((part, place) => (place % 2 === 1 ? part : mask(part)))
    .join('');
}
