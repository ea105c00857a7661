import { ClipError } from '../../shared/error.ts';

export const MAX_INPUT_BYTES = 20 * 1024 * 1024;

export function checkInputSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new ClipError('too-large', 'The input is over 20 MB, the most that Pith reads.');
}
