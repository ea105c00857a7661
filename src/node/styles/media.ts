/** With no screen to ask, media queries are answered for a desktop window of this size. */
const WINDOW = { width: 1280, height: 900 };
const TRUE_FEATURE = /^(any-)?(hover(:hover)?|pointer:fine)$|:(landscape|light|no-preference)$/;
const PIXELS_PER_EM = 16;

export function matchesMedia(queries: string): boolean {
  return queries
    .toLowerCase()
    .split(/,|\bor\b/)
    .some((query) => {
      const [, negated, rest = ''] = /^\s*(?:only\s+|(not)\b)?(.*)$/s.exec(query) ?? [];
      return rest.split(/\band\b/).every((term) => holds(term.replace(/[\s()]/g, ''))) !== Boolean(negated);
    });
}

function holds(term: string): boolean {
  if (term === '' || term === 'all' || term === 'screen') return true;
  const range = term.replace(/^(min|max)-(?:device-)?(\w+):/, (_, end, side) => side + (end === 'min' ? '>=' : '<='));
  const parts = range.split(/([<>]=?)/);
  if (parts.length === 1) return TRUE_FEATURE.test(term);
  const sizeAt = (index: number): number => WINDOW[parts[index] as keyof typeof WINDOW] ?? toPixels(parts[index] ?? '');
  return parts.every((operator, index) => {
    if (index % 2 === 0) return true;
    const difference = sizeAt(index - 1) - sizeAt(index + 1);
    return difference === 0 ? operator.endsWith('=') : operator.startsWith('<') ? difference < 0 : difference > 0;
  });
}

/** Returns NaN for a length that depends on layout. */
export function toPixels(length: string): number {
  const [, number, unit] = /^(-?[\d.]+)(px|r?em)?$/.exec(length) ?? [];
  return Number(number) * (unit?.endsWith('em') ? PIXELS_PER_EM : 1);
}
