import { filters, type Liquid } from 'liquidjs';
import { unmask } from '../provenance.ts';
import type { DateFormatWarning } from '../template.ts';
import type { FilterHandler } from './filters.ts';

const CODES: Record<string, string> = {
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
const LETTERS = new RegExp(Object.keys(CODES).join('|'), 'g');

export function registerDateFilters(liquid: Liquid, onSlip: (slip: DateFormatWarning) => void): void {
  for (const name of Object.keys(filters).filter((each) => each.startsWith('date'))) {
    const format = filters[name] as FilterHandler;
    liquid.registerFilter(name, function (value: unknown, ...options: unknown[]): unknown {
      const [written] = options;
      if (name === 'date' && typeof written === 'string' && isForeign(written))
        onSlip({ written, meant: translate(written) });
      // Nothing of a page's signs is left in a date, so its shadow reads as the date does.
      const text = typeof value === 'string' ? unmask(value) : value;
      // JavaScript reads a bare date as midnight UTC, which is the day before in the Americas. Liquid reads a year as seconds.
      const date = typeof text === 'string' && /^\d{4}(?:-\d\d){0,2}$/.test(text) ? `${text}T00:00:00` : text;
      const result = format.call(this, date, ...options);
      return result === date ? value : result;
    });
  }
}

function isForeign(format: string): boolean {
  return !format.includes('%') && /yy|mm|dd|hh/i.test(format);
}

function translate(format: string): string {
  // With no hour beside it, `mm` is meant as the month.
  const spelled = /h/i.test(format) ? format : format.replaceAll('mm', 'MM');
  return spelled.replace(LETTERS, (letters) => CODES[letters] as string);
}
