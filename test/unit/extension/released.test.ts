import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { recordSave } from '../../../extension/save/record-save.ts';
import { exportOptions, importOptions } from '../../../extension/set-up/backup.ts';
import { CLIP_STORE } from '../../../extension/storage/clips.ts';
import { adoptDestinations, readyDestinations } from '../../../extension/storage/destinations.ts';
import { fingerprintsRecord } from '../../../extension/storage/fingerprints.ts';
import { historyRecord } from '../../../extension/storage/history.ts';
import { lastClipped } from '../../../extension/storage/last-clip.ts';
import { loadPageConfig } from '../../../extension/storage/page-config.ts';
import { listRecords } from '../../../extension/storage/record.ts';
import { settingsRecord } from '../../../extension/storage/settings.ts';
import { siteRecord } from '../../../extension/storage/sites.ts';
import { templatesRecord } from '../../../extension/storage/templates.ts';
import { markedPageOf } from '../../../src/marks/marked-page.ts';
import { placeMarks } from '../../../src/marks/placement.ts';
import { parseDocument } from '../../../src/node/parse.ts';
import LATER from '../../fixtures/released/storage-2c1db49.json';
import STORAGE from '../../fixtures/released/storage-v1.json';
import { stored } from './fake-browser.ts';
import { createStore } from './fake-idb.ts';
import { clipAt, pageAt } from './samples.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
beforeEach(() => void vi.stubGlobal('document', parseDocument('')));

const EXPORTED = readFileSync('test/fixtures/released/options-v1.json', 'utf8');

function migrated({ siteTemplate, folder, joplin, obsidian, ...rest }) {
  const own = Object.entries({ folder, joplin, obsidian }).filter(([, settings]) => settings);
  const destinations = own.map(([kind, settings]) => ({ kind, id: '', name: '', settings }));
  return { ...rest, dropRepeats: siteTemplate, destinations };
}

function storeReleased(records = STORAGE) {
  for (const [key, record] of Object.entries(structuredClone(records))) stored.set(key, record);
}

/** Reads all records by key, as the extension does. An unreadable record gives its error. */
async function readAll() {
  const single = [settingsRecord, templatesRecord, historyRecord].map(async (record) => ({
    key: record.key,
    ...(await record.read()),
  }));
  const records = await Promise.all([...single, listRecords(siteRecord), listRecords(fingerprintsRecord)]);
  return Object.fromEntries(records.flat().map(({ key, value, error }) => [key, error ?? value]));
}

test('every record of version 1 opens with every value', async () => {
  storeReleased();
  const values = Object.entries(STORAGE).map(([key, { data }]) => [key, data]);
  expect(await readAll()).toStrictEqual({ ...Object.fromEntries(values), settings: migrated(STORAGE.settings.data) });
});

test.each([STORAGE, LATER])('released settings keep every value through a change', async (records) => {
  storeReleased(records);
  const { data } = records.settings;
  await settingsRecord.update((settings) => ({ ...settings, dropRepeats: !settings.dropRepeats }));
  expect(await settingsRecord.readOrThrow()).toStrictEqual(migrated({ ...data, siteTemplate: !data.siteTemplate }));
});

test('a destination that was in use with its default settings is listed after an update, and no other', async () => {
  const data = { ...STORAGE.settings.data, obsidian: { vault: '', folder: '', appendTo: '' } };
  const kinds = async () => (await readyDestinations()).map(({ kind }) => kind);
  stored.set('settings', { version: 1, data });
  await adoptDestinations();
  expect(await kinds()).toEqual([]);
  stored.set('destinations', { version: 1, data: ['obsidian-daily'] });
  createStore('access').set('folder', {});
  await adoptDestinations();
  expect(await kinds()).toEqual(['folder', 'obsidian']);
});

test('an import keeps the destinations that the file lacks', async () => {
  storeReleased(LATER);
  await importOptions(new File([EXPORTED], 'options.json'));
  const { destinations } = await settingsRecord.readOrThrow();
  expect(destinations).toEqual(migrated({ ...LATER.settings.data, ...JSON.parse(EXPORTED).settings }).destinations);
});

test('a page gets its settings, rule and fingerprints from them', async () => {
  storeReleased();
  const { config, errors } = await loadPageConfig({ url: 'http://127.0.0.1:8000/post', incognito: false });
  expect(errors).toEqual([]);
  expect(config).toStrictEqual({
    defaults: { method: 'smart', threshold: 0.4 },
    style: { bullet: '+', emphasis: '_', links: 'inline', images: true },
    site: '127.0.0.1',
    isPrivate: false,
    rule: { method: 'smart', threshold: 0.4, keep: [], drop: ['p.appeal'] },
    fingerprints: STORAGE['prints:127.0.0.1'].data.pages,
  });
});

test('a save adds to them and loses nothing', async () => {
  storeReleased();
  const pageUrl = 'http://127.0.0.1/new';
  const clip = clipAt(pageUrl);
  const fingerprint = { page: 1, title: 2, blocks: [3], length: 4 };
  expect(await recordSave({ pageUrl, clip, fingerprint, isPrivate: false, tags: [] })).toEqual([]);
  const records = await readAll();
  expect([records.history, await CLIP_STORE.readClips()]).toEqual([
    STORAGE.history.data,
    [{ key: expect.any(String), clips: [clip] }],
  ]);
  expect(records['prints:127.0.0.1'].pages).toEqual([...STORAGE['prints:127.0.0.1'].data.pages, fingerprint]);
});

test('a file of version 1 imports with every value, and so does its export', async () => {
  await importOptions(new File([EXPORTED], 'options.json'));
  const { settings, templates, sites } = JSON.parse(EXPORTED);
  const records = await readAll();
  expect(records).toStrictEqual({
    settings: migrated(settings),
    templates,
    history: [],
    'site:127.0.0.1': sites['127.0.0.1'],
    'site:example.cn': sites['example.cn'],
  });
  const rules = Object.fromEntries((await listRecords(siteRecord)).map(({ name, value }) => [name, value]));
  const exported = exportOptions({
    settings: records.settings,
    templates: records.templates,
    sites: rules,
    marks: {},
    clips: [],
  });
  stored.clear();
  await importOptions(new File([exported], 'options.json'));
  expect(await readAll()).toStrictEqual(records);
});

const WALL = 'http://127.0.0.1:43031/wall';
const SURVEY = `<title>Sea wall</title><h1>Sea wall</h1><p id="p1">The council met about the wall, which the winter storms had damaged.
  <p>Engineers found that the footing had moved by a hand since the autumn survey.
  <p>工程师说，海堤的基础移动了一掌宽，需要在明年春天以前修好。<p>These walks are written up by volunteers, who welcome corrections.`;

test.each([
  ['as it was', WALL, SURVEY, ['found', 'found']],
  ['under another spelling of its address', `${WALL}.html?sessionid=7#p1`, SURVEY, ['found', 'found']],
  ['with one passage gone', WALL, SURVEY.replace(/<p>Engineers.*/, ''), ['lost', 'found']],
  ['as a route that the address lacked', `${WALL}#inbox/111`, SURVEY, ['found', 'found']],
  ['as another route', `${WALL}#inbox/222`, '<title>Sea wall</title><p>Bakers rise early.', []],
  ['as another page of an app', WALL, '<title>Sea wall</title><p>Bakers rise early.', ['doubtful', 'doubtful']],
])('marks that were stored with no identity, on their page %s', async (_, url, html, expected) => {
  storeReleased(LATER);
  const { marks, errors } = await loadPageConfig({ url, incognito: false });
  const { own, doubtful } = placeMarks(markedPageOf(pageAt(url, html).snapshot), marks.value);
  expect([...own.map(({ place }) => (place ? 'found' : 'lost')), ...doubtful.map(() => 'doubtful')]).toEqual(expected);
  expect(errors).toEqual([]);
});

test.each([
  [WALL, true],
  [`${WALL}?utm_source=mail#p1`, true],
  [`${WALL}#inbox/222`, false],
  [`${WALL}?id=2`, false],
])('a history of hashed addresses knows %s: %s', async (url, isKnown) => {
  storeReleased(LATER);
  const known = { date: new Date(LATER.history.data[1][1]), isHandedOver: true };
  expect(await lastClipped(pageAt(url, SURVEY), url)).toEqual(isKnown ? known : undefined);
});
