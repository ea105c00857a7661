// Reads and writes the times of a recording, which are all in seconds.

/** A time such as `4:05`, `1:04:05` or `00:04:05.120`, for use inside a pattern. */
export const CLOCK = String.raw`(?:\d{1,2}:)?\d{1,3}:[0-5]\d(?:[.,]\d{1,3})?(?![\d:]\d)`;

export function secondsOfClock(clock: string): number {
  return clock.split(':').reduce((sum, part) => sum * 60 + Number(part.replace(',', '.')), 0);
}

export function clockOf(time: number): string {
  const whole = Math.floor(time);
  const [hours, minutes, seconds] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
}

/** Reads a time as markup gives it: `245`, `4:05`, `4m5s` or `PT4M5S`. */
export function secondsOf(value: unknown): number | undefined {
  const text = String(value ?? '').trim();
  if (/^\d+(?::\d\d){0,2}(?:\.\d+)?$/.test(text)) return secondsOfClock(text);
  const units = /^(?:P(?:0+[YMD])*T)?(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?$/i.exec(text)?.slice(1) ?? [];
  return units.some(Boolean) ? units.reduce((sum, part) => sum * 60 + (Number(part) || 0), 0) : undefined;
}
