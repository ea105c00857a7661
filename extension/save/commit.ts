// Makes a commit whole or undoes it.
import type { Destination } from '../destinations/destination.ts';
import { writerOf } from '../destinations/writers.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { Commit, Journal } from './journal.ts';
import type { SavedPage } from './record-save.ts';
import { LateQuestion, type Prepared } from './writer.ts';

interface Committed {
  /** This is absent if the note arrived although the commit failed. */
  summary?: UiMessage;
  /** The commit's pages, with the place that their note really has. */
  pages: SavedPage[];
}

/** If this throws, nothing of the note is left, or the error says that this is unknown. */
export async function runCommit(
  prepared: Prepared,
  commit: Omit<Commit, 'trace'>,
  journal: Journal,
): Promise<Committed> {
  const { destination } = commit;

  async function attempt(): Promise<Committed> {
    let logged: Commit | undefined;
    try {
      const summary = await prepared.commit((trace, location) => {
        const pages = commit.pages.map((page) => ({ ...page, clip: page.clip && { ...page.clip, ...location } }));
        logged = { ...commit, pages, trace };
        return journal.log(logged);
      });
      return { summary, pages: (logged ?? commit).pages };
    } catch (error) {
      const isWhole = logged ? await settle(logged) : false;
      // A connection can be cut after the note has arrived.
      if (logged && isWhole) return { pages: logged.pages };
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
