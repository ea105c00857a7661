import { language } from '../i18n/translate.ts';
import type { Clip } from '../messaging/clip-store.ts';
import { outcomeLabel } from '../save/report.ts';

let dates: Intl.DateTimeFormat | undefined;

/** One format serves all dates, since making one is slow. */
export function dateOf(time: number): string {
  dates ??= new Intl.DateTimeFormat(language(), { dateStyle: 'medium' });
  return dates.format(time);
}

/** Says when a note went where, and no more than Pith knew of its arrival. */
export function describeClip(clip: Clip): string {
  return [dateOf(clip.time), outcomeLabel(clip), clip.destination, clip.path].filter(Boolean).join(' · ');
}
