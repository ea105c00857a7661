import { CodedError } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import type { User } from './user.ts';

/** Runs `work` on a few items at a time. The results are in the items' order. */
export async function mapWithProgress<Item, Output>(
  items: Item[],
  atOnce: number,
  user: User,
  work: (item: Item) => Promise<Output>,
): Promise<Output[]> {
  const outputs: Output[] = [];
  const queue = items.entries();
  let done = 0;
  user.showProgress(done, items.length);
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (const [index, item] of queue) {
        outputs[index] = await work(item);
        user.showProgress(++done, items.length);
      }
    }),
  );
  return outputs;
}

/** A page that is frozen, or waits on a dialog, never answers. */
export function withinSeconds<T>(seconds: number, work: Promise<T>, fault: Phrase): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(CodedError.of(fault)), seconds * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
