import pMap from 'p-map';
import pTimeout from 'p-timeout';
import { CodedError } from '../i18n/errors.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { User } from './user.ts';

/** Maps `items` with limited concurrency, and shows the user how many are done. */
export function mapWithProgress<Item, Output>(
  items: Item[],
  concurrency: number,
  user: User,
  work: (item: Item) => Promise<Output>,
): Promise<Output[]> {
  let done = 0;
  user.showProgress(done, items.length);
  const counted = async (item: Item): Promise<Output> => {
    const output = await work(item);
    user.showProgress(++done, items.length);
    return output;
  };
  return pMap(items, counted, { concurrency });
}

/** Throws `error` if `work` takes too long. A page that is frozen or shows a dialog never answers. */
export function withinSeconds<T>(seconds: number, work: Promise<T>, error: UiMessage): Promise<T> {
  return pTimeout(work, { milliseconds: seconds * 1000, message: CodedError.of(error) });
}
