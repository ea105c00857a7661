import { standardFilters } from 'knap';
import type { Property } from '../front-matter.ts';
import { firstNumber } from '../page/number.ts';
import type { PropertyTemplate } from '../template.ts';
import { fromJson, textOfValue } from './filters.ts';

/** A comma inside `[[ ]]`, or in a lone address, does not separate items. */
const LIST_ITEM = /^https?:(?!.*,https?:)\S+$|(?:\[\[.*?\]\]|[^,])+/gs;
const DATE_FORMATS = { date: 'YYYY-MM-DD', datetime: 'YYYY-MM-DDTHH:mm:ssZ' };
/** Without a year, JavaScript takes even `Part 1` for a day in 2001. */
const HAS_YEAR = /\d{4}|\d\D{1,12}\d\d?\D{1,12}\d\d/;
/** The point of a number such as `.5`, which `firstNumber` would skip. */
const LEADING_POINT = /(?<![\p{L}\d.])\.(?=\d)/u;

/** Converts the `text` that a property's template printed to the property's type. */
export function typedProperty({ name, type, value: source }: PropertyTemplate, text: string): Property {
  switch (type) {
    case 'multitext':
      return { name, value: asList(text) };
    case 'number':
      return { name, value: firstNumber(fromJson(text.replace(LEADING_POINT, '0.'))) };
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

/** knap's `date` filter converts the date, so a property and the body have the same day. Other text stays as it is. */
function asDate(text: string, type: keyof typeof DATE_FORMATS): string {
  return HAS_YEAR.test(text) ? String(standardFilters.date?.(text, DATE_FORMATS[type])) : text;
}
