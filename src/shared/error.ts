type ClipErrorCode = 'invalid-option' | 'invalid-rule' | 'no-text' | 'not-html' | 'too-large';

/** An error in the input, with a message fit to show. `code` lets an interface translate the message. */
export class ClipError extends Error {
  override name = 'ClipError';
  readonly code: ClipErrorCode;
  /** The value that the message quotes, such as the invalid rule. */
  readonly subject: string | undefined;

  constructor(code: ClipErrorCode, message: string, subject?: string) {
    super(message);
    this.code = code;
    this.subject = subject;
  }
}

export const MAX_ELEMENTS = 500_000;

export function checkElementCount(elementCount: number): void {
  if (elementCount <= MAX_ELEMENTS) return;
  throw new ClipError('too-large', 'The page has more than 500,000 elements, which is the most that Pith reads.');
}
