// Runs the background's own sync code for several devices in turn, each with its storage.
import { vi } from 'vitest';
import { writeRecords } from '../../../../extension/storage/record.ts';
import { DEFAULT_SETTINGS, settingsRecord } from '../../../../extension/storage/settings.ts';
import { joinClocks } from '../../../../extension/sync/clock.ts';
import { SYNC_API } from '../../../../extension/sync/commands.ts';
import { unseenVersions } from '../../../../extension/sync/merge.ts';
import browser from '../fake-browser.ts';
import { Area } from './network.ts';

class Device {
  stored = {};
  /** The names of the locks that its options page holds. */
  locks = [];
  hasAlarm = false;
  readonly area: Area;

  constructor(server) {
    this.area = new Area(server);
  }

  /** Makes the extension's APIs this device's, and runs `work`. */
  async act(work) {
    const { area } = this;
    const local = {
      get: async () => structuredClone(this.stored),
      getKeys: async () => Object.keys(this.stored),
      set: async (records) => void Object.assign(this.stored, JSON.parse(JSON.stringify(records))),
      remove: async (keys) => keys.map((key) => delete this.stored[key]),
    };
    const sync = Object.fromEntries(
      ['get', 'set', 'remove', 'clear'].map((name) => [name, async (arg) => area[name](arg)]),
    );
    const alarm = (hasAlarm) => async () => Object.assign(this, { hasAlarm });
    vi.spyOn(browser, 'storage', 'get').mockReturnValue({ local, sync });
    vi.spyOn(browser, 'alarms', 'get').mockReturnValue({ create: alarm(true), clear: alarm(false) });
    navigator.locks.query = async () => ({ held: this.locks.map((name) => ({ name })) });
    try {
      return await work();
    } finally {
      vi.restoreAllMocks();
    }
  }

  call(method, ...args) {
    return this.act(() => SYNC_API[method](...args));
  }

  write(records) {
    return this.act(() => writeRecords(records));
  }

  set(part) {
    return this.write({ settings: { ...this.settings, ...part } });
  }

  read(key) {
    return this.stored[key]?.data;
  }

  get settings() {
    return this.stored.settings ? settingsRecord.parse(this.stored.settings).value : DEFAULT_SETTINGS;
  }

  get problems() {
    return this.read('sync').problems.map(({ kind, subject }) => `${kind} ${subject}`.trim());
  }

  /** Returns the answer that the options would send for the other device's version, or for this one's. */
  choice(name, side: 'own' | 'other') {
    const others = unseenVersions(this.read('syncItems')[name]);
    return { name, shown: joinClocks(others), value: side === 'other' ? others[0].value : undefined };
  }

  choose(name, side: 'own' | 'other') {
    return this.call('chooseSynced', this.choice(name, side));
  }
}

/** Returns two devices with sync off, and a function that lets them exchange everything. */
export function twoDevices() {
  const server = new Map();
  const [one, other] = [new Device(server), new Device(server)];
  async function exchange() {
    for (const device of [one, other, one, other]) {
      device.area.moveAll();
      await device.call('syncNow');
      device.area.moveAll();
    }
  }
  async function turnOn() {
    for (const device of [one, other]) await device.call('setSync', true);
    await exchange();
  }
  return { one, other, server, exchange, turnOn };
}
