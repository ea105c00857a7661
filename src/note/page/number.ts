const NUMBER = /(?:(?<![\p{L}\d])[-−])?\d+(?:[.,]\d+|[ \u00a0\u202f']\d{3}(?!\d))*/u;

/** The first number in a text such as `¥1,299.00`, `19,99 €` or `(142 min)`. */
export function firstNumber(value: unknown): number | null {
  const [first] = [value].flat();
  if (typeof first === 'number') return first;
  const written = NUMBER.exec(String(first ?? '').normalize('NFKC'))?.[0].replace('−', '-');
  if (written === undefined) return null;
  const [, whole = written, separator = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(written) ?? [];
  // A separator that comes twice groups thousands, and so does a lone comma before three digits.
  const isGrouping =
    whole.includes(separator) || (separator === ',' && fraction.length === 3 && /^-?[1-9]\d{0,2}$/.test(whole));
  const digits = whole.replace(/[^\d-]/g, '');
  return Number(isGrouping ? digits + fraction : `${digits}.${fraction}`);
}

/** The minutes in a duration as JSON-LD writes it, such as `PT1H30M`. */
export function minutesIn(value: unknown): number | null {
  const parts = /^P(?:0+Y)?(?:0+M)?(?:(\d+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/i.exec(
    String([value].flat()[0]),
  );
  const [days = 0, hours = 0, minutes = 0, seconds = 0] = parts?.slice(1).map((part) => Number(part ?? 0)) ?? [];
  return parts ? Math.round(days * 1440 + hours * 60 + minutes + seconds / 60) : null;
}
