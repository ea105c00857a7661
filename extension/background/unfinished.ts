import type { Unfinished } from '../messaging/background-api.ts';
import { openTask } from '../messaging/task.ts';

/** A note is too large for a tab's address, and must not be stored. It waits here for the moment that its tab loads. */
const waiting = new Map<string, Unfinished>();

export async function moveToTab(save: Unfinished): Promise<void> {
  const id = crypto.randomUUID();
  waiting.set(id, save);
  await openTask({ name: 'save', id });
}

export function takeUnfinished(id: string): Unfinished | undefined {
  const save = waiting.get(id);
  waiting.delete(id);
  return save;
}
