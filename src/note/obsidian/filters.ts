import { type FilterContext, standardFilters, type TemplateFilter, type TemplateValue } from 'knap';
import { withoutPlace } from '../../shared/address/compare.ts';
import type { PageAnswers } from '../page/answers.ts';
import { mapTexts, mask, type Provenance, SIGN, unmask } from '../provenance.ts';

/** What the filters of one run share. */
export interface Run {
  answers: PageAnswers;
  provenance: Provenance;
  /** The Markdown that each of the run's HTML variables was made from. */
  markdownOf: Map<string, string>;
  /** The page's address. */
  url: string;
}

type Filter = TemplateFilter<Run>;

/** These put Markdown around a text, and need not read its signs. */
const WRITES_MARKDOWN =
  /^(?:blockquote|bold|callout|code|code_block|comment|embed|escape_md|footnote|fragment_link|h[1-6]|highlight|hr|image|indent|italic|link|list|math|math_block|strike|table|table_pretty|template|wikilink)$/;

/** Those that knap leaves to the app, since they take a DOM. */
const HTML_FILTERS: Record<string, Filter> = {
  markdown(text, _, { rawValue, context } = { variables: {} }) {
    const { answers, markdownOf } = context as Run;
    const html = Array.isArray(rawValue) ? rawValue.join('\n') : text;
    return html.trim() && (markdownOf.get(html) ?? answers.get('htmlToMarkdown', html));
  },
  remove_html(text, _, { rawValue, rawArguments = [], context } = { variables: {} }) {
    const html = Array.isArray(rawValue) ? rawValue.join('\n') : text;
    const selector = rawArguments
      .join(',')
      .replace(/^\(?["']|["']\)?$/g, '')
      .replace(/["']\s*,\s*["']/g, ',');
    return html.trim() && selector ? (context as Run).answers.get('htmlWithout', html, selector) : html;
  },
};

/** A selector with one match gives no list, and knap would pass over a loop on it. */
export const AS_LIST = 'pith_list';

const asList: Filter = (_text, _parameter, context) => [fromJson(context?.rawValue) || []].flat();

/** knap expects the app to give it the page's address. A highlight has a better link than knap could guess. */
const fragmentLink: Filter = (_text, parameter, context) => {
  const label = parameter?.replace(/["'()]/g, '') || 'link';
  const guess = (words: string): string => {
    const linked = standardFilters.fragment_link?.(JSON.stringify([unmask(words)]), 'https://page');
    const fragment = /.*(#:~:text=.*)\)/s.exec([linked].flat().join())?.[1] ?? '';
    return mask(withoutPlace(context?.context?.url ?? '') + fragment);
  };
  return [fromJson(context?.rawValue) || []].flat().map((item) => {
    const { text: words, link } = (typeof item === 'object' ? item : { text: item }) as Record<string, string>;
    const linked = `${words} [${label}](${link ?? guess(String(words))})`;
    return typeof item === 'object' ? { ...item, text: linked } : linked;
  });
};

export const ALL_FILTERS = {
  ...standardFilters,
  ...HTML_FILTERS,
  fragment_link: fragmentLink,
  [AS_LIST]: asList,
} as Record<string, Filter>;

/** The same filter, which also keeps the shadow of its result. */
export function traced(name: string, filter: Filter, { provenance }: Run): Filter {
  return (text, parameter, context) => {
    const { rawValue, rawArguments = [] } = context as FilterContext<Run>;
    const given = rawArguments.filter((each): each is string => typeof each === 'string' && provenance.knows(each));

    function runOn([value, ...shadows]: unknown[]): TemplateValue {
      const shadowOf = (each: unknown): TemplateValue =>
        (shadows[given.indexOf(each as string)] ?? each) as TemplateValue;
      const itsParameter = given.reduce((all, each) => all?.replaceAll(each, () => String(shadowOf(each))), parameter);
      const itsContext = {
        ...(context as FilterContext<Run>),
        rawValue: value as TemplateValue,
        rawArguments: rawArguments.map(shadowOf),
      };
      return filter(asArgument(value), itsParameter, itsContext) as TemplateValue;
    }

    const inputs = [rawValue, ...given];
    if (WRITES_MARKDOWN.test(name)) return adopt(runOn(provenance.shadowOf(inputs)), provenance);
    const result = filter(text, parameter, context) as TemplateValue;
    if (name === 'markdown') return provenance.own(result);
    if (givesPlainText(name, text)) return provenance.fromPage(result);
    // It would put a second question to the page.
    if (name === 'remove_html') return provenance.derive(result, inputs, () => undefined);
    // Many filters give a list as JSON, whose brackets are not the page's.
    const data = fromJson(result);
    provenance.derive(data, inputs, (shadows) =>
      fromJson(name === 'replace' ? replaceInShadow(shadows, parameter, runOn) : runOn(shadows)),
    );
    if (data !== result) provenance.set(result as string, JSON.stringify(provenance.shadowOf(data)));
    return result;
  };
}

/** Whether it turns what was safe as Markdown or HTML back into the page's words. */
function givesPlainText(name: string, input: string): boolean {
  return /^strip_?md$/.test(name) || (name === 'strip_tags' && /^(?:\[")?</.test(input));
}

/** The page's signs that the parameter names must be found. In the result every such sign counts as the page's. */
function replaceInShadow(
  [value, ...rest]: unknown[],
  parameter: string | undefined,
  run: (shadows: unknown[]) => TemplateValue,
): TemplateValue {
  const signs = new Set(parameter?.replace(/^\(?["']|["']\)?$|["']\s*[:,]\s*["']/g, '').match(SIGN));
  const sought = [...signs].filter((sign) => asArgument(value).includes(mask(sign)));
  const swap = (text: string, from: (sign: string) => string, to: (sign: string) => string): string =>
    sought.reduce((swapped, sign) => swapped.replaceAll(from(sign), () => to(sign)), text);
  const result = run([mapTexts(value, (text) => swap(text, mask, String)), ...rest]);
  return mapTexts(fromJson(result), (text) => swap(text, String, mask));
}

/** The real value of a result that was made from shadows alone. */
function adopt(shadow: TemplateValue, provenance: Provenance): TemplateValue {
  const data = fromJson(shadow);
  const real = mapTexts(
    data,
    (each) => {
      provenance.set(unmask(each), each);
      return unmask(each);
    },
    unmask,
  );
  if (data === shadow) return real;
  provenance.set(JSON.stringify(real), shadow as string);
  return JSON.stringify(real);
}

/** A value as knap hands it to a filter, and prints it. */
export function asArgument(value: unknown): string {
  const [only] = Array.isArray(value) && value.length === 1 && typeof value[0] !== 'object' ? value : [value];
  return textOfValue(only);
}

export function textOfValue(value: unknown): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

/** Any other value stays as it is. */
export function fromJson(value: TemplateValue): TemplateValue {
  try {
    return typeof value === 'string' && /^(?:\[(?!\[\d)|\{)/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
