/** Chromium and Firefox have the same limits. */
export const QUOTA = { bytes: 102_400, bytesPerKey: 8192, keys: 512 };

/** Firefox counts the whole storage as one JSON object, with each key's quotes, colon and comma. */
const PUNCTUATION_BYTES = 5;
/** Chromium counts these characters as escapes of six bytes. */
const ESCAPED = /[<\u2028\u2029]/g;

/** Returns no less than either browser counts. */
export function sizeOf([key, value]: [string, unknown]): number {
  return new TextEncoder().encode(key + JSON.stringify(value).replace(ESCAPED, '\\u0000')).length + PUNCTUATION_BYTES;
}
