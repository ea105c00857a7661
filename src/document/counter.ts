const ROMAN: [number, string][] = [
  [1000, 'm'],
  [900, 'cm'],
  [500, 'd'],
  [400, 'cd'],
  [100, 'c'],
  [90, 'xc'],
  [50, 'l'],
  [40, 'xl'],
  [10, 'x'],
  [9, 'ix'],
  [5, 'v'],
  [4, 'iv'],
  [1, 'i'],
];
const LARGEST_ROMAN = 3999;
const HAN_DIGITS = '〇一二三四五六七八九';
const STYLE_OF_TYPE: Record<string, string> = {
  1: 'decimal',
  a: 'lower-alpha',
  A: 'upper-alpha',
  i: 'lower-roman',
  I: 'upper-roman',
};

/** The counter style that a list's `type` attribute stands for. */
export function styleOfType(type: string | undefined): string | undefined {
  return type !== undefined && type.length === 1 ? STYLE_OF_TYPE[type] : undefined;
}

export function isCounting(style: string): boolean {
  return /decimal|alpha|latin|roman|cjk|chinese/.test(style);
}

/** How a counter style that Markdown lacks writes a number. Empty where plain digits will do. */
export function labelOf(number: number, style: string): string {
  if (number < 1) return '';
  if (/chinese|ideographic/.test(style)) return number < 100 ? `${han(number)}、` : '';
  const label = /alpha|latin/.test(style)
    ? letters(number)
    : style.includes('roman') && number <= LARGEST_ROMAN
      ? roman(number)
      : '';
  return label && `${style.startsWith('upper') ? label.toUpperCase() : label}.`;
}

function letters(number: number): string {
  return number < 1 ? '' : letters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
}

function roman(number: number): string {
  const [value, sign] = ROMAN.find(([least]) => number >= least) ?? [];
  return value ? sign + roman(number - value) : '';
}

function han(number: number): string {
  const [tens, ones] = [Math.floor(number / 10), number % 10];
  return `${tens > 1 ? HAN_DIGITS[tens] : ''}${tens > 0 ? '十' : ''}${ones > 0 ? HAN_DIGITS[ones] : ''}`;
}
