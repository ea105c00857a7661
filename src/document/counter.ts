const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
/** Roman numerals have no letter for 5000. */
const MAX_ROMAN = 3999;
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
  const isRoman = style.includes('roman') && number <= MAX_ROMAN;
  const label = /alpha|latin/.test(style) ? letters(number) : isRoman ? roman(number) : '';
  return label && `${style.startsWith('upper') ? label.toUpperCase() : label}.`;
}

function letters(number: number): string {
  return number < 1 ? '' : letters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
}

function roman(number: number): string {
  const [numeral, value] = Object.entries(ROMAN).find(([, least]) => number >= least) ?? [];
  return value ? numeral + roman(number - value) : '';
}

function han(number: number): string {
  const [tens, ones] = [Math.floor(number / 10), number % 10];
  return `${tens > 1 ? HAN_DIGITS[tens] : ''}${tens > 0 ? '十' : ''}${ones > 0 ? HAN_DIGITS[ones] : ''}`;
}
