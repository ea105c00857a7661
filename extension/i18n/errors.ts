import { ClipError, MAX_ELEMENTS } from '../../src/shared/error.ts';
import { type MessageKey, type UiMessage, uiMessage } from './ui-message.ts';

/** An error whose reason is a `UiMessage`, so that it can cross contexts and be translated where it is shown. */
export class CodedError extends Error {
  readonly reason: UiMessage;

  constructor(code: MessageKey, ...args: UiMessage['args']) {
    super(code);
    this.reason = uiMessage(code, ...args);
  }

  static of({ code, args }: UiMessage): CodedError {
    return new CodedError(code, ...args);
  }
}

/** An error that means that the destination is not set up, so that the user should be shown its form. */
export class SetUpError extends CodedError {}

/** Converts anything that was thrown to a message for the user. */
export function uiMessageOf(error: unknown): UiMessage {
  if (error instanceof CodedError) return error.reason;
  if (error instanceof ClipError) {
    if (error.code === 'too-large') return uiMessage('errorTooLarge', MAX_ELEMENTS);
    if (error.code === 'no-text') return uiMessage('errorNoText');
    if (error.code === 'invalid-rule') return uiMessage('invalidRule', error.subject ?? '');
  }
  return uiMessage('errorUnexpected', rawMessageOf(error));
}

/** Returns an error's untranslated text. Firefox throws some errors as plain objects. */
export function rawMessageOf(error: unknown): string {
  return (error as Partial<Error> | undefined)?.message ?? String(error);
}
