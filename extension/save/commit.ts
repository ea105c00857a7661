// Makes a commit whole or undoes it.
import type { Destination } from '../destinations/destination.ts';
import { writerOf } from '../destinations/writers.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { Commit, Journal } from './journal.ts';
import { LateQuestion, type Prepared } from './writer.ts';

/**
 * Resolves to the summary, or to nothing if the note arrived although the commit failed. If it throws, nothing of the
 * note is left, or the error says that this is unknown.
 */
export async function runCommit(
  prepared: Prepared,
  commit: Omit<Commit, 'trace'>,
  journal: Journal,
): Promise<UiMessage | undefined> {
  const { destination } = commit;

  async function attempt(): Promise<UiMessage | undefined> {
    let logged: Commit | undefined;
    try {
      return await prepared.commit((trace) => {
        logged = { ...commit, trace };
        return journal.log(logged);
      });
    } catch (error) {
      const isWhole = logged ? await settle(logged) : false;
      // A connection can be cut after the note has arrived.
      if (isWhole) return undefined;
      await journal.clearLog();
      throw isWhole === false ? error : new CodedError('twoSentences', uiMessageOf(error), uiMessage('saveUnchecked'));
    }
  }

  for (;;) {
    try {
      // A writer that undoes nothing needs no lock, and may wait for the user while it commits.
      return await (writerOf(destination).settle ? withLock(destination, attempt) : attempt());
    } catch (error) {
      if (!(error instanceof LateQuestion)) throw error;
      await error.ask();
    }
  }
}

/** Deals with a commit that a stopped background left. Resolves to whether the note is whole, if that is known. */
export function settleInterrupted(commit: Commit): Promise<boolean | undefined> {
  return withLock(commit.destination, () => settle(commit));
}

async function settle({ destination, trace }: Commit): Promise<boolean | undefined> {
  return writerOf(destination)
    .settle?.(destination, trace)
    .catch(() => undefined);
}

/** Keeps another save from relying on an image that may yet be removed. Two destinations of a kind may be one place. */
function withLock<Result>({ kind }: Destination, work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request(`commit:${kind}`, work);
}
