import { standardFilters, type TemplateFilter, type TemplateValue } from 'knap';
import { withoutFragment } from '../../shared/address/compare.ts';
import type { PageAnswers } from '../page/answers.ts';
import { mask, unmask } from '../taint.ts';

export interface FilterState {
  answers: PageAnswers;
  /** The Markdown that `contentHtml` and `selectionHtml` were made from, which `markdown` gives back. */
  markdownByHtml: Map<string, string>;
  pageUrl: string;
}

export type Filter = TemplateFilter<FilterState>;

/** knap leaves these filters to the app, because they need a DOM. */
const HTML_FILTERS: Record<string, Filter> = {
  html_to_json(text, _, { rawValue, context } = { variables: {} }) {
    const html = htmlOf(text, rawValue);
    return html.trim() ? JSON.parse((context as FilterState).answers.get('htmlToJson', html)) : [];
  },
  markdown(text, _, { rawValue, context } = { variables: {} }) {
    const { answers, markdownByHtml } = context as FilterState;
    const html = htmlOf(text, rawValue);
    return html.trim() && (markdownByHtml.get(html) ?? answers.get('htmlToMarkdown', html));
  },
  remove_html(text, _, { rawValue, rawArguments = [], context } = { variables: {} }) {
    const html = htmlOf(text, rawValue);
    const selector = rawArguments
      .join(',')
      .replace(/^\(?["']|["']\)?$/g, '')
      .replace(/["']\s*,\s*["']/g, ',');
    return html.trim() && selector ? (context as FilterState).answers.get('htmlWithout', html, selector) : html;
  },
};

/** The matches of a selector count as one piece of HTML. */
function htmlOf(text: string, rawValue: TemplateValue): string {
  return Array.isArray(rawValue) ? rawValue.join('\n') : text;
}

/** Every loop gets this filter, because a selector with one match gives no list and knap would skip the loop. */
export const AS_LIST = 'pith_list';

const asList: Filter = (_text, _parameter, context) => [fromJson(context?.rawValue) || []].flat();

/** Replaces knap's filter, which knows neither the page's address nor a highlight's link. It runs on masked values. */
const fragmentLink: Filter = (_text, parameter, context) => {
  const label = parameter?.replace(/["'()]/g, '') || 'link';
  const guessLink = (words: string): string => {
    const linked = standardFilters.fragment_link?.(JSON.stringify([unmask(words)]), 'https://page');
    const fragment = /.*(#:~:text=.*)\)/s.exec([linked].flat().join())?.[1] ?? '';
    return mask(withoutFragment(context?.context?.pageUrl ?? '') + fragment);
  };
  return [fromJson(context?.rawValue) || []].flat().map((item) => {
    const { text: words, link } = (typeof item === 'object' ? item : { text: item }) as Record<string, string>;
    const linked = `${words} [${label}](${link ?? guessLink(String(words))})`;
    return typeof item === 'object' ? { ...item, text: linked } : linked;
  });
};

export const ALL_FILTERS = {
  ...standardFilters,
  ...HTML_FILTERS,
  fragment_link: fragmentLink,
  [AS_LIST]: asList,
} as Record<string, Filter>;

/** The text that knap hands to a filter, or prints, for a value. */
export function asArgument(value: unknown): string {
  const [only] = Array.isArray(value) && value.length === 1 && typeof value[0] !== 'object' ? value : [value];
  return textOfValue(only);
}

export function textOfValue(value: unknown): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

/** Parses a list or an object that knap has written as JSON. Any other value stays as it is. */
export function fromJson(value: TemplateValue): TemplateValue {
  try {
    return typeof value === 'string' && /^(?:\[(?!\[\d)|\{)/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
