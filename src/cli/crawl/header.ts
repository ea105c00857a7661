// A record and an HTTP message have headers of the same form: a first line, fields, and an empty line.

export const MAX_HEADER_LENGTH = 256 * 1024;

export interface Header {
  firstLine: string;
  /** The names are in lower case. The values of a repeated field are joined by commas. */
  fields: Map<string, string>;
  /** The number of bytes, with the empty line. It is undefined if that line is missing. */
  length: number | undefined;
}

export function readHeader(bytes: Buffer): Header {
  const opening = bytes.subarray(0, MAX_HEADER_LENGTH);
  const length = lengthOf(opening);
  const [firstLine = '', ...lines] = opening
    .toString('utf8', 0, length)
    .replace(/\r?\n[ \t]+/g, ' ')
    .split(/\r?\n/);
  const fields = new Map<string, string>();
  // The last line is empty, unless it is cut off.
  for (const line of lines.slice(0, -1)) {
    const colon = line.indexOf(':');
    if (colon < 0) continue;
    const [name, value] = [line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim()];
    fields.set(name, fields.has(name) ? `${fields.get(name)}, ${value}` : value);
  }
  return { firstLine, fields, length };
}

function lengthOf(bytes: Buffer): number | undefined {
  for (let start = 0, end = bytes.indexOf('\n'); end >= 0; start = end + 1, end = bytes.indexOf('\n', start))
    if (end - start < 2 && bytes.toString('latin1', start, end).trim() === '') return end + 1;
  return undefined;
}
