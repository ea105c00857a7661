import { ALL_NUMBERS, DAY_FIRST, MONTH_FIRST, MONTHS, YEAR_FIRST } from '../lexicon/dates.ts';

const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?$/;
export const DAY_MS = 86_400_000;

export interface FoundDate {
  /** The day as `YYYY-MM-DD`. */
  day: string;
  /** The offset of the date in the text. */
  at: number;
}

/** Finds the first full date in the text. An ambiguous one such as `03/04/2024` does not count. */
export function findDate(text: string): FoundDate | undefined {
  if (!/(?:19|20)\d\d/.test(text)) return undefined;
  const found = [
    read(YEAR_FIRST, text, ([, year, month, day]) => dayOf(year, Number(month), day)),
    read(MONTH_FIRST, text, ([, month, day, year]) => dayOf(year, monthOf(month), day)),
    read(DAY_FIRST, text, ([, day, month, year]) => dayOf(year, monthOf(month), day)),
    read(ALL_NUMBERS, text, ([, first, separator, second, year]) => {
      if (separator === '.' || Number(first) > 12 || first === second) return dayOf(year, Number(second), first);
      return Number(second) > 12 ? dayOf(year, Number(first), second) : '';
    }),
  ];
  return found.filter((date) => date !== undefined).sort((a, b) => a.at - b.at)[0];
}

/** A date from an attribute or from JSON-LD. It keeps the page's own day, whatever the reader's time zone. */
export function readTimestamp(text: string | undefined): string {
  const timestamp = text?.trim().slice(0, 100) ?? '';
  const [, year, month, day] = /^(\d{4})-?(\d\d)-?(\d\d)(?:$|T)/.exec(timestamp) ?? [];
  const date = year ? dayOf(year, Number(month), day) : (findDate(timestamp)?.day ?? '');
  return date && ISO_TIME.test(timestamp) ? timestamp : date;
}

function read(pattern: RegExp, text: string, toDay: (match: RegExpExecArray) => string): FoundDate | undefined {
  const match = pattern.exec(text);
  const day = match && toDay(match);
  return match && day ? { day, at: match.index } : undefined;
}

function monthOf(name = ''): number {
  const lowered = name.toLowerCase();
  return MONTHS.findIndex((starts) => starts.some((start) => lowered.startsWith(start))) + 1;
}

/** Formats a day. The result is empty for a day that does not exist, and for the zero dates of an unset field. */
function dayOf(year: string | undefined, month: number, day: string | undefined): string {
  const date = `${year}-${String(month).padStart(2, '0')}-${day?.padStart(2, '0')}`;
  const daysInMonth = (Date.UTC(Number(year), month) - Date.UTC(Number(year), month - 1)) / DAY_MS;
  const exists = month >= 1 && month <= 12 && Number(day) >= 1 && Number(day) <= daysInMonth;
  return exists && date > '1900' && date !== '1970-01-01' && date !== '1969-12-31' ? date : '';
}
