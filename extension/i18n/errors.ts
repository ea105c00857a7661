import { ClipError } from '../../src/snapshot/error.ts';
import { MAX_ELEMENTS } from '../../src/snapshot/walk.ts';
import { t } from './translate.ts';

/** What to tell the user. The extension's own errors are thrown in the user's language already. */
export function describeError(error: unknown): string {
  if (error instanceof ClipError && error.code === 'too-large') return t('errorTooLarge', MAX_ELEMENTS);
  if (error instanceof ClipError && error.code === 'no-text') return t('errorNoText');
  return (error as Partial<Error> | undefined)?.message ?? String(error);
}
