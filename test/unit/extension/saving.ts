// Runs saves without a browser.
import { vi } from 'vitest';
import { findTarget } from '../../../extension/destinations/targets.ts';
import { deliver } from '../../../extension/save/deliver.ts';
import { Journal } from '../../../extension/save/journal.ts';
import { CLIP_STORE } from '../../../extension/storage/clips.ts';
import { toStored } from '../../../extension/storage/migrate.ts';
import { DEFAULT_SETTINGS, settingsRecord } from '../../../extension/storage/settings.ts';
import { stored } from './fake-browser.ts';

/** The user gives the first of `answers` that a question offers. */
export function fakeUser(...answers) {
  return {
    copy: vi.fn(async () => {}),
    openApp: vi.fn(async () => {}),
    showProgress() {},
    throwIfCancelled() {},
    choose: vi.fn(async (question) => answers.find((answer) => question.answers.includes(answer))),
  };
}

/** Every clip in the history, oldest first within each page. */
export async function storedClips() {
  return (await CLIP_STORE.readClips()).flatMap(({ clips }) => clips);
}

export function storeDestinations(...destinations) {
  const whole = destinations.map((each) => ({ id: '', name: '', ...each }));
  stored.set('settings', { version: 1, data: toStored('settings', { ...DEFAULT_SETTINGS, destinations: whole }) });
}

export function storeTemplate(note, fields = {}) {
  const template = { id: 'a', name: 'A', patterns: ['*'], note, fileName: 'Mine', ...fields };
  stored.set('templates', { version: 1, data: [template] });
}

export async function save(name, user, ...captures) {
  const target = findTarget(name, (await settingsRecord.readOrThrow()).destinations);
  return deliver(captures, { target, user, journal: new Journal('test'), isBatch: captures.length > 1, onSaved() {} });
}
