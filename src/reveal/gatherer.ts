import type { Edits } from './edits.ts';
import type { Run } from './run.ts';

/** Gets the content of one list, fold or tab set, and keeps it. */
export interface Gatherer {
  /** Whether a stop or the limit cut the last `gather` short. */
  readonly isInterrupted: boolean;
  /** Whether an unread part at this element is this gatherer's. */
  covers(element: Element): boolean;
  gather(run: Run): Promise<void>;
  /** Records how a run has left the page, so that `edit` can tell later changes from the run's own. */
  finish?(run: Run): void;
  /** Adds the changes that put what was gathered into a later tree. */
  edit(edits: Edits): void;
}
