// One run of sync. It works out everything from what is stored, so the next run finishes one that was stopped.
import browser from 'webextension-polyfill';
import { rawMessageOf } from '../i18n/errors.ts';
import type { SyncChoice } from '../messaging/background-api.ts';
import { destinationsRecord } from '../storage/history.ts';
import { withStorageLock } from '../storage/record.ts';
import { withChoice } from './choice.ts';
import { newDeviceId } from './clock.ts';
import { editedItems } from './editing.ts';
import { decode, type SyncedCopy, versionsIn } from './format.ts';
import { DEFAULT_ITEMS, isDestination, isUnderstood, itemsOf } from './items.ts';
import { readLocal, recordKeyOf, writeLocal } from './local.ts';
import { type Item, merge, unseenVersions } from './merge.ts';
import { mayRedirect } from './redirects.ts';
import type { Problem, Status } from './status.ts';
import { planWrites, type Writes } from './writes.ts';

export async function runSync(choice?: SyncChoice): Promise<Status> {
  const entries = await browser.storage.sync.get(null);
  const copy = decode(entries, isUnderstood);
  // This device stores a version before others can see it, so that it never gives two versions the same clock.
  const { items, unreadable } = await withStorageLock(() => mergeLocal(copy, choice));
  const writes = planWrites(items, entries, copy);
  const failures = await write(writes).then(
    () => [],
    (error) => [rawMessageOf(error)],
  );
  const conflicts = [...items]
    .filter(([name, item]) => unseenVersions(item).length > 0 && !unreadable.includes(recordKeyOf(name)))
    .map(([name]) => name);
  const problems = [
    ...problemsOf('conflict', conflicts),
    ...problemsOf('full', writes.tooLarge),
    ...problemsOf('damaged', copy.damagedKeys),
    ...problemsOf('newer', copy.hasNewer ? [''] : []),
    ...problemsOf('unreadable', unreadable),
    ...problemsOf('failed', failures),
  ];
  return failures.length > 0 ? { problems } : { bytes: writes.bytes, problems };
}

async function mergeLocal(
  copy: SyncedCopy,
  choice?: SyncChoice,
): Promise<{ items: Map<string, Item>; unreadable: string[] }> {
  const [local, recent, edited] = await Promise.all([readLocal(), destinationsRecord.read(), editedItems()]);
  const { records, known, unreadable } = local;
  const items = merge({
    known,
    local: itemsOf(records),
    defaults: DEFAULT_ITEMS,
    arrived: versionsIn(copy),
    newId: newDeviceId(),
    mayTake: (name, value) =>
      !unreadable.includes(recordKeyOf(name)) &&
      !edited.includes(name) &&
      !(isDestination(name) && mayRedirect(name, value, records, recent.value)),
  });
  if (choice) items.set(choice.name, withChoice(items.get(choice.name), choice));
  await writeLocal(local, items);
  return { items, unreadable };
}

async function write({ remove, set }: Writes): Promise<void> {
  if (remove.length > 0) await browser.storage.sync.remove(remove);
  if (Object.keys(set).length > 0) await browser.storage.sync.set(set);
}

function problemsOf(kind: Problem['kind'], subjects: string[]): Problem[] {
  return [...new Set(subjects)].map((subject) => ({ kind, subject }));
}
