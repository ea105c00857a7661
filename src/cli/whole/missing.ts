import { publicAddress } from '../../shared/address/clean.ts';
import { describeError } from '../terminal.ts';

/** Returns the sentence for a page that failed, and makes the command exit with an error. */
export function noteFailure(error: unknown): string {
  process.exitCode = 1;
  return `This page is missing. ${describeError(error)}`;
}

export function about(url: string, warning: string): string {
  return `${publicAddress(url)}: ${warning}`;
}
