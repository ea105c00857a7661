import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { PASSWORD } from '../../../../extension/destinations/webdav/settings.ts';
import { DEFAULT_APPEARANCE } from '../../../../extension/storage/appearance.ts';
import { DEFAULT_SETTINGS } from '../../../../extension/storage/settings.ts';
import { decode, encode } from '../../../../extension/sync/format.ts';
import { toJson } from '../../../../extension/sync/items.ts';
import { twoDevices } from './devices.ts';
import { noise } from './network.ts';

vi.mock('webextension-polyfill', () => import('../fake-browser.ts'));
vi.mock('idb-keyval', () => import('../fake-idb.ts'));

const template = (id, note = id) => ({ id, name: id, patterns: ['*'], note, fileName: 'x' });
const RULE = { method: 'smart', threshold: 0.4, keep: [], drop: ['.ad'] };
const vault = (name, more = {}) => ({
  kind: 'obsidian',
  id: '',
  name: '',
  settings: { vault: name, folder: '', appendTo: '', ...more },
});
const webdav = (address) => ({
  kind: 'webdav',
  id: '',
  name: '',
  settings: { notes: 'a', images: 'b', appendTo: 'c', address, user: 'me' },
});
const idsOf = (device) => device.read('templates').map(({ id }) => id);

/** Two devices that have exchanged these records of the first. */
async function sharing(records) {
  const devices = twoDevices();
  await devices.one.write(records);
  await devices.turnOn();
  return devices;
}

test('while sync is off, its storage is neither read nor written', async () => {
  const { one } = twoDevices();
  await one.write({ templates: [template('a')] });
  one.area.get = () => expect.unreachable();
  await one.call('syncNow');
  await one.call('setSync', false);
  expect([Object.keys(one.stored), one.area.entries.size, one.hasAlarm]).toEqual([['templates'], 0, false]);
});

test('a new device takes everything with no question, apart from consents and other records', async () => {
  const shared = { threshold: 0.7, reader: { ...DEFAULT_APPEARANCE, size: 22 } };
  const templates = [template('z', '汉字 <b> \ud800'), template('a')];
  const { one, other, server } = await sharing({
    settings: {
      ...DEFAULT_SETTINGS,
      ...shared,
      history: false,
      dropRepeats: true,
      destinations: [vault('V', { mayUseClipboard: true })],
    },
    templates,
    'site:a.example': { ...RULE, getsRest: true },
    tags: ['private'],
  });
  expect(other.settings).toEqual({ ...DEFAULT_SETTINGS, ...shared, destinations: [vault('V')] });
  expect([other.read('templates'), other.read('site:a.example')]).toEqual([templates, RULE]);
  expect([one.problems, other.problems, one.settings.history]).toEqual([[], [], false]);
  const { written } = decode(Object.fromEntries(server), () => true);
  expect(JSON.stringify(written)).not.toMatch(/private|history|Repeats|siteTemplate|mayUse|getsRest/);
});

test('a change from another device leaves this one’s consents as they are', async () => {
  const { one, other, exchange } = await sharing({
    settings: { ...DEFAULT_SETTINGS, history: false, destinations: [vault('V', { mayUseClipboard: true })] },
    'site:a.example': { ...RULE, getsRest: true },
  });
  await other.set({ history: true, destinations: [{ ...vault('V'), name: 'Work' }] });
  await other.write({ 'site:a.example': { ...RULE, threshold: 0.9 } });
  await exchange();
  expect(one.settings).toMatchObject({
    history: false,
    destinations: [{ name: 'Work', settings: { mayUseClipboard: true } }],
  });
  expect(one.read('site:a.example')).toEqual({ ...RULE, threshold: 0.9, getsRest: true });
});

test('two devices that both have data keep all of it, in one order, and ask only where they differ', async () => {
  const { one, other, turnOn, exchange } = twoDevices();
  const { style } = DEFAULT_SETTINGS;
  await one.write({ templates: [template('y'), template('x'), template('same')] });
  await other.write({ templates: [template('q'), template('p'), template('same')] });
  await one.set({ threshold: 0.2, style: { ...style, bullet: '+' } });
  await other.set({ threshold: 0.8, style: { ...style, links: 'none' } });
  await turnOn();
  expect(idsOf(one)).toEqual(idsOf(other));
  expect(idsOf(one).filter((id) => 'xy'.includes(id))).toEqual(['y', 'x']);
  expect(idsOf(one).filter((id) => !'xy'.includes(id))).toEqual(['q', 'p', 'same']);
  for (const device of [one, other]) {
    expect(device.settings.style).toEqual({ ...style, bullet: '+', links: 'none' });
    expect(device.problems).toEqual(['conflict setting:threshold']);
  }
  expect([one.settings.threshold, other.settings.threshold]).toEqual([0.2, 0.8]);

  await one.choose('setting:threshold', 'other');
  await exchange();
  expect([one.settings.threshold, one.problems, other.problems]).toEqual([0.8, [], []]);
});

test('a deletion spreads, unless the other device has edited the item', async () => {
  const { one, other, exchange } = await sharing({ templates: [template('a'), template('b')], 'site:s': RULE });
  await one.write({ templates: [] });
  delete one.stored['site:s'];
  await other.write({ templates: [template('a'), template('b', 'edited')] });
  await exchange();
  expect([other.read('templates'), other.read('site:s')]).toEqual([[template('b', 'edited')], undefined]);
  expect(other.problems).toEqual(['conflict template:b']);
  await other.choose('template:b', 'own');
  await exchange();
  expect(one.read('templates')).toEqual([template('b', 'edited')]);
});

test('a choice is refused if a version has arrived that was not shown', async () => {
  const { one, other, exchange } = await sharing({ 'site:s': RULE });
  await one.write({ 'site:s': { ...RULE, threshold: 0.1 } });
  await other.write({ 'site:s': { ...RULE, threshold: 0.2 } });
  await exchange();
  const choice = one.choice('site:s', 'own');
  await other.write({ 'site:s': { ...RULE, threshold: 0.3 } });
  await exchange();
  await expect(one.call('chooseSynced', choice)).rejects.toThrow('syncChangedAgain');
  expect(one.problems).toEqual(['conflict site:s']);
});

test('a change that arrives while the item’s form is open is not undone by saving that form', async () => {
  const { one, other, exchange } = await sharing({ templates: [template('a')] });
  other.locks = ['editing template:a'];
  await one.write({ templates: [template('a', 'arrived')] });
  await exchange();
  await other.write({ templates: [template('a', 'typed')] });
  other.locks = [];
  await exchange();
  expect([one.read('templates')[0].note, one.problems]).toEqual(['arrived', ['conflict template:a']]);
});

test('a profile that was restored from a backup does not lose its next change', async () => {
  const { one, other, exchange } = await sharing({ templates: [template('a')] });
  const backup = structuredClone(one.stored);
  for (const note of ['second', 'third']) {
    await one.write({ templates: [template('a', note)] });
    await exchange();
  }
  one.stored = backup;
  await one.write({ templates: [template('a', 'restored')] });
  await exchange();
  expect([one, other].map((device) => device.read('templates')[0].note)).toEqual(['restored', 'third']);
  expect(one.problems).toEqual(['conflict template:a']);
});

test('each device chooses for itself between two first destinations of a kind', async () => {
  const { one, other, turnOn, exchange } = twoDevices();
  await one.set({ destinations: [vault('Home')] });
  await other.set({ destinations: [vault('Work')] });
  await turnOn();
  await one.choose('destination:obsidian@', 'own');
  await exchange();
  expect([one.problems, other.problems]).toEqual([[], ['conflict destination:obsidian@']]);
  await other.choose('destination:obsidian@', 'own');
  await exchange();
  expect([one.settings.destinations, other.settings.destinations]).toEqual([[vault('Home')], [vault('Work')]]);
  expect([one.problems, other.problems]).toEqual([[], []]);
});

test.each([
  ['has saved to that kind with no settings', { destinations: ['obsidian-new'] }],
  ['has another of that kind', { settings: { ...DEFAULT_SETTINGS, destinations: [{ ...vault('Own'), id: 'x' }] } }],
])('a first destination waits for the user on a device that %s', async (_, records) => {
  const { one, other, turnOn } = twoDevices();
  await one.set({ destinations: [vault('Home')] });
  await other.write(records);
  await turnOn();
  expect(other.problems).toEqual(['conflict destination:obsidian@']);
  expect(other.settings.destinations).not.toContainEqual(vault('Home'));
});

test('a destination’s new address and its removal wait for the user, and its password stays with its origin', async () => {
  const first = webdav('https://a.example/');
  const { one, other, exchange } = await sharing({ settings: { ...DEFAULT_SETTINGS, destinations: [first] } });
  await PASSWORD.keep('', { origin: 'https://a.example', password: 'secret' });
  await one.set({ destinations: [webdav('https://b.example/')] });
  await exchange();
  expect([other.settings.destinations, other.problems]).toEqual([[first], ['conflict destination:webdav@']]);
  await other.choose('destination:webdav@', 'other');
  expect(other.settings.destinations).toEqual([webdav('https://b.example/')]);
  const { openServer } = await import('../../../../extension/destinations/webdav/open-server.ts');
  await expect(openServer(other.settings.destinations[0], 'save')).rejects.toThrow('webdavNotConnected');

  await one.set({ destinations: [] });
  await exchange();
  expect(other.settings.destinations).toHaveLength(1);
  await other.choose('destination:webdav@', 'other');
  expect([other.settings.destinations, other.problems, await PASSWORD.read('')]).toEqual([[], [], undefined]);
});

test('what does not fit stays here and keeps its earlier version there, while the rest goes on', async () => {
  const { one, other, exchange } = await sharing({ templates: [template('a')] });
  const large = template('a', noise('a', 120_000));
  await one.write({ templates: [large, template('b')] });
  await exchange();
  expect([one.problems, one.read('templates')[0]]).toEqual([['full template:a'], large]);
  expect(other.read('templates')).toEqual([template('a'), template('b')]);
  await one.write({ templates: [template('a', noise('a', 90_000))] });
  await exchange();
  expect([one.problems, other.read('templates')]).toEqual([[], one.read('templates')]);
});

test('removing the synced copy deletes nothing on any device, and neither does a deletion while sync is off', async () => {
  const { one, other, exchange } = await sharing({ templates: [template('a')], 'site:s': RULE });
  await one.call('setSync', false);
  await one.call('clearSync');
  await one.write({ templates: [] });
  await exchange();
  expect([idsOf(other), other.read('site:s'), one.read('site:s')]).toEqual([['a'], RULE, RULE]);
  await one.call('setSync', true);
  await exchange();
  expect([idsOf(one), idsOf(other), one.problems]).toEqual([['a'], ['a'], []]);
});

test.each([
  ['templates', { version: 1, data: 'broken' }],
  ['settings', { version: 2, data: {} }],
  ['site:s', 'broken'],
])('an unreadable %s is reported, left alone and not spread, and comes back once it is deleted', async (key, bad) => {
  const records = { settings: { ...DEFAULT_SETTINGS, threshold: 0.7 }, templates: [template('a')], 'site:s': RULE };
  const { one, other, exchange } = await sharing(records);
  const good = one.read(key);
  one.stored[key] = bad;
  await exchange();
  expect([one.stored[key], one.problems, other.read(key)]).toEqual([bad, [`unreadable ${key}`], good]);
  delete one.stored[key];
  await exchange();
  expect([one.read(key), other.read(key), one.problems]).toEqual([good, good, []]);
});

test('a damaged key is reported and stays until the user deletes it, and is then written again', async () => {
  const { one, other, server, exchange } = twoDevices();
  await one.write({ 'site:s': RULE });
  await one.call('setSync', true);
  one.area.moveAll();
  const [[key, part]] = server;
  const damaged = { ...part, name: 'site:t' };
  server.set(key, damaged);
  await other.call('setSync', true);
  await exchange();
  expect([server.get(key), other.problems, other.read('site:t')]).toEqual([damaged, [`damaged ${key}`], undefined]);
  await other.call('deleteDamagedSync');
  await exchange();
  expect([other.read('site:s'), other.problems]).toEqual([RULE, []]);
});

const version = (value) => ({ clock: { future: 1 }, value: toJson(value), place: 1 });

test.each([
  ['format', { '2.abc.0': 'anything' }],
  ['field', encode('site:s', version({ ...RULE, future: true }))],
  ['value', encode('setting:method', version('future'))],
  ['kind of item', encode('future:x', version(1))],
  ['synced setting', encode('setting:history', version(false))],
])('a newer %s is reported, and is neither used nor overwritten', async (_, entries) => {
  const { one } = twoDevices();
  one.area.set(entries);
  await one.write({ 'site:s': RULE });
  await one.call('setSync', true);
  expect([one.problems, one.read('site:s'), one.settings]).toEqual([['newer'], RULE, DEFAULT_SETTINGS]);
  expect(one.area.get()).toMatchObject(entries);
});

test('a refused write is reported and tried again, and a dismissed problem stays so until a new one comes', async () => {
  const { one } = twoDevices();
  await one.write({ 'site:s': RULE });
  one.area.set = () => {
    throw new Error('Too many writes');
  };
  await one.call('setSync', true);
  expect([one.problems, one.hasAlarm]).toEqual([['failed Too many writes'], true]);
  await one.call('dismissSync');
  one.area.entries.set('junk', 1);
  await one.call('syncNow');
  expect(one.read('sync').problems.map(({ kind, isDismissed }) => [kind, isDismissed])).toEqual([
    ['damaged', undefined],
    ['failed', true],
  ]);
  delete one.area.set;
  await one.call('syncNow');
  expect([one.problems, one.hasAlarm, one.area.entries.size]).toEqual([['damaged junk'], false, 2]);
});

test('a synced copy in the first format opens whole', async () => {
  const { entries, records } = JSON.parse(readFileSync(new URL('format-1.json', import.meta.url), 'utf8'));
  const { one } = twoDevices();
  one.area.set(entries);
  await one.call('setSync', true);
  expect(one.problems).toEqual([]);
  expect(one.stored).toMatchObject(records);
});

test('the language model travels as one item, and so does its removal', async () => {
  const model = { url: 'https://models.example/v1', name: 'small', format: 'openai' };
  const { one, other, exchange } = await sharing({ settings: { ...DEFAULT_SETTINGS, model } });
  expect(other.settings.model).toEqual(model);
  await other.set({ model: undefined });
  await exchange();
  expect([one.settings.model, one.problems, other.problems]).toEqual([undefined, [], []]);
});
