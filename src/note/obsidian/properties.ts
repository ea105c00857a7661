import type { Property } from '../front-matter.ts';
import { firstNumber } from '../page/number.ts';
import type { PropertyTemplate } from '../template.ts';
import { localTime } from '../variables.ts';
import { fromJson, textOfValue } from './filters.ts';

/** A comma inside `[[ ]]`, or in a lone address, does not separate items. */
const LIST_ITEM = /^https?:(?!.*,https?:)\S+$|(?:\[\[.*?\]\]|[^,])+/gs;

/** Converts the `text` that a property's template printed to the property's type. */
export function typedProperty({ name, type, value: source }: PropertyTemplate, text: string): Property {
  switch (type) {
    case 'multitext':
      return { name, value: asList(text) };
    case 'number':
      return { name, value: firstNumber(fromJson(text)) };
    case 'checkbox':
      return { name, value: /^(?:true|1)$/i.test(text) };
    case 'date':
    case 'datetime':
      // A date that the template has formatted keeps that format.
      return { name, isDate: true, value: /\|\s*date\s*:/.test(source) ? text : asDate(text, type) };
    default:
      return { name, value: text };
  }
}

function asList(text: string): string[] | null {
  const data = fromJson(text.startsWith('"') ? `[${text}]` : text);
  const items = Array.isArray(data) ? data.flat().map(textOfValue) : (text.match(LIST_ITEM) ?? []);
  const list = items.map((item) => item.trim()).filter(Boolean);
  return list.length > 0 ? list : null;
}

/** An ISO timestamp is cut and not converted, so it keeps the page's day. Text that is no date stays as it is. */
function asDate(text: string, type: 'date' | 'datetime'): string {
  const length = type === 'date' ? 'YYYY-MM-DD'.length : undefined;
  if (/^\d{4}-\d\d-\d\d/.test(text)) return text.slice(0, length);
  const date = new Date(text);
  return /\d{4}\D+\d|\d\D+\d{4}/.test(text) && date.getTime() ? localTime(date).slice(0, length) : text;
}
