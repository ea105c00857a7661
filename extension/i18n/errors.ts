import { ClipError, MAX_ELEMENTS } from '../../src/shared/error.ts';
import { type MessageKey, type Phrase, phrase } from './phrase.ts';

/** What the extension throws. It is put into words only where it is shown. */
export class CodedError extends Error {
  readonly fault: Phrase;

  constructor(code: MessageKey, ...args: Phrase['args']) {
    super(code);
    this.fault = phrase(code, ...args);
  }

  static of({ code, args }: Phrase): CodedError {
    return new CodedError(code, ...args);
  }
}

/** The code and arguments of anything that was thrown. */
export function faultOf(error: unknown): Phrase {
  if (error instanceof CodedError) return error.fault;
  if (error instanceof ClipError) {
    if (error.code === 'too-large') return phrase('errorTooLarge', MAX_ELEMENTS);
    if (error.code === 'no-text') return phrase('errorNoText');
    if (error.code === 'invalid-rule') return phrase('invalidRule', error.subject ?? '');
  }
  return phrase('errorUnexpected', messageOf(error));
}

/** The browser's own words. Firefox gives some errors as plain objects. */
export function messageOf(error: unknown): string {
  return (error as Partial<Error> | undefined)?.message ?? String(error);
}
