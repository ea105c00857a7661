// What the background does for sync, at the user's request or after a change.
import browser from 'webextension-polyfill';
import { CodedError, rawMessageOf } from '../i18n/errors.ts';
import { describeError } from '../i18n/translate.ts';
import type { SyncApi, SyncChoice } from '../messaging/background-api.ts';
import { removeDestination } from '../storage/destinations.ts';
import { removeRecords } from '../storage/record.ts';
import { decode } from './format.ts';
import { destinationOf, isDestination, isUnderstood } from './items.ts';
import { itemsRecord } from './local.ts';
import { ABSENT } from './merge.ts';
import { runSync } from './run.ts';
import { type Problem, type Status, statusRecord } from './status.ts';

export const SYNC_ALARM = 'sync';

export const SYNC_API: SyncApi = {
  syncNow,
  async setSync(isOn: boolean): Promise<void> {
    await inTurn(async () => {
      if (isOn === ((await statusRecord.readOrThrow()) !== undefined)) return;
      // The items are forgotten, so that what is deleted while sync is off is not later deleted on other devices.
      await removeRecords([statusRecord.key, itemsRecord.key]);
      if (isOn) await statusRecord.update(() => ({ problems: [] }));
    });
    await syncNow();
  },
  async chooseSynced(choice: SyncChoice): Promise<void> {
    const { name, value } = choice;
    if (isDestination(name) && value === ABSENT) await removeDestination(destinationOf(name, value));
    await whileOn(async () => report(await runSync(choice)));
  },
  dismissSync: () =>
    whileOn((status) =>
      statusRecord.update(() => ({
        ...status,
        problems: status.problems.map((each) => ({ ...each, isDismissed: true })),
      })),
    ),
  async deleteDamagedSync(): Promise<void> {
    await whileOn(async () => {
      const { damagedKeys } = decode(await browser.storage.sync.get(null), isUnderstood);
      await browser.storage.sync.remove(damagedKeys);
    });
    await syncNow();
  },
  clearSync: () => browser.storage.sync.clear(),
};

/** Has the browser start a run in a minute, in case the background is stopped first or the run fails. */
export async function setAlarm(): Promise<void> {
  await browser.alarms.create(SYNC_ALARM, { delayInMinutes: 1 });
}

export function syncNow(): Promise<void> {
  return whileOn(async ({ problems }) => {
    await setAlarm();
    const status = await runSync().catch((error): Status => {
      const subject = error instanceof CodedError ? describeError(error) : rawMessageOf(error);
      return { problems: [...problems.filter((each) => !isFailure(each)), { kind: 'failed', subject }] };
    });
    await report(status);
  });
}

/** A problem that the user has dismissed stays so for as long as it lasts. */
async function report({ bytes, problems }: Status): Promise<void> {
  await statusRecord.update((earlier) => ({
    bytes,
    problems: problems.map(
      (problem) =>
        earlier?.problems.find(({ kind, subject }) => kind === problem.kind && subject === problem.subject) ?? problem,
    ),
  }));
  await (problems.some(isFailure) ? setAlarm() : browser.alarms.clear(SYNC_ALARM));
}

function isFailure({ kind }: Problem): boolean {
  return kind === 'failed';
}

function whileOn(work: (status: Status) => Promise<unknown>): Promise<void> {
  return inTurn(async () => {
    const { value: status } = await statusRecord.read();
    if (status) await work(status);
  });
}

function inTurn(work: () => Promise<void>): Promise<void> {
  return navigator.locks.request('sync', work);
}
