/** A fault in the input, with a message fit to show. `code` lets an interface word it in its own language. */
export class ClipError extends Error {
  override name = 'ClipError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
