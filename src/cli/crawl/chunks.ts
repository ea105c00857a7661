const SIZE_LINE = /^(?:\r?\n)?([\da-f]{1,16})[ \t]*(?:;[^\n]*)?\r?\n/i;
const MAX_SIZE_LINE_LENGTH = 256;

/** Joins the chunks of an HTTP body. Some crawlers have done so already, and left the header that announces them. */
export function joinChunks(body: Buffer): { bytes: Buffer; isWhole: boolean } {
  const bytes = Buffer.allocUnsafe(body.length);
  let length = 0;
  for (let start = 0; ; ) {
    const [line, digits = ''] = SIZE_LINE.exec(body.toString('latin1', start, start + MAX_SIZE_LINE_LENGTH)) ?? [];
    if (!line && start === 0) return { bytes: body, isWhole: true };
    const size = Number.parseInt(digits, 16);
    if (!line || size === 0) return { bytes: bytes.subarray(0, length), isWhole: size === 0 };
    start += line.length;
    length += body.subarray(start, start + size).copy(bytes, length);
    start = Math.min(start + size, body.length);
  }
}
