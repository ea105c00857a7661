import { type ClipError, MAX_ELEMENTS } from '../../src/shared/error.ts';
import { type MessageKey, type UiMessage, uiMessage } from './ui-message.ts';

/** An error whose reason is a `UiMessage`, so that it can cross contexts and be translated where it is shown. */
export class CodedError extends Error {
  override name = 'CodedError';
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
  // Each script in a page has its own copy of the classes, so an error is known by its name.
  const name = (error as Partial<Error> | undefined)?.name;
  if (name === 'CodedError') return (error as CodedError).reason;
  if (name === 'ClipError') {
    const { code, subject = '' } = error as ClipError;
    if (code === 'too-large') return uiMessage('errorTooLarge', MAX_ELEMENTS);
    if (code === 'no-text') return uiMessage('errorNoText');
    if (code === 'invalid-rule') return uiMessage('invalidRule', subject);
  }
  return uiMessage('errorUnexpected', rawMessageOf(error));
}

/** Returns an error's untranslated text. Firefox throws some errors as plain objects. */
export function rawMessageOf(error: unknown): string {
  return (error as Partial<Error> | undefined)?.message ?? String(error);
}
