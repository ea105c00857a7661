declare module 'text-fragments-polyfill/dist/fragment-generation-utils.js' {
  export interface TextFragment {
    textStart: string;
    textEnd?: string;
    prefix?: string;
    suffix?: string;
  }

  /** It gives up half a second after `startTime`, and widens the range to whole words. */
  export function generateFragmentFromRange(range: Range, startTime?: number): { fragment?: TextFragment };
}
