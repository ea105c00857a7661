// Keeps the clips in IndexedDB, which no script in a page can read. A save or a click touches only one small record.
import { clear, createStore, del, entries, getMany, keys, setMany } from 'idb-keyval';
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { type PageIdentity, shortHash } from '../../src/identity/identity.ts';
import { compareAddresses } from '../../src/shared/address/compare.ts';
import { groupBy } from '../../src/shared/group-by.ts';
import { CodedError } from '../i18n/errors.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { Clip, ClipRecord, ClipStore } from '../messaging/clip-store.ts';
import type { Caller } from '../messaging/rpc.ts';
import { historyRecord } from './history.ts';
import { MarkedAddress, PageIdentitySchema, Time } from './marks.ts';
import { legacyHistoryKey } from './migrate.ts';
import { FORMAT_VERSION, StoredRecord, writeFailure } from './record.ts';

/** These addresses only open a note. An imported file must not bring one that writes a note or starts a program. */
const NOTE_LINK = /^(?:https?:\/\/|obsidian:\/\/open\?|logseq:\/\/graph\/|joplin:\/\/x-callback-url\/openNote\?)/;
/** IndexedDB tells nobody of a change, so this key of session storage does. */
const CHANGE_KEY = 'clipsChanged';

export const ClipSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  time: Time,
  title: v.string(),
  site: v.string(),
  url: v.union([v.literal(''), MarkedAddress]),
  tags: v.array(v.string()),
  outcome: v.picklist(['copied', 'stored', 'handed-over']),
  destination: v.string(),
  path: v.optional(v.string()),
  link: v.optional(v.pipe(v.string(), v.regex(NOTE_LINK))),
  page: v.optional(PageIdentitySchema),
}) satisfies v.GenericSchema<Clip>;

const ClipsSchema = v.array(ClipSchema);
const RECORD = new StoredRecord<Clip[]>('clips', ClipsSchema, []);
const store = createStore('clips', 'clips');

/** Only pages with one path and one headline can be the same. The path alone may be that of a whole site's articles. */
export function keyOfPage({ path, headline }: PageIdentity): string {
  return `${path} ${headline}`;
}

function keyOf({ page, url }: Clip): string {
  return page ? keyOfPage(page) : shortHash(url);
}

/** The store itself, for the background. A window uses `callClips`. */
export const CLIP_STORE: ClipStore = {
  readClips,
  countClipRecords: async () => (await keys(store)).length,
  addClips,
  removeClip,
  removeClipRecord: (key) => write([key], () => del(key, store)),
  async clearHistory() {
    await historyRecord.remove();
    await write(undefined, () => clear(store));
  },
};

/** Firefox gives a private window databases of its own, so such a window reaches the clips through the background. */
export const callClips = ((method: keyof ClipStore, ...args: never[]) =>
  browser.extension.inIncognitoContext
    ? Reflect.apply(callBackground, undefined, [method, ...args])
    : Reflect.apply(CLIP_STORE[method], undefined, args)) as Caller<ClipStore>;

/** Tells `listener` the keys of the records that have changed, or nothing if all may have. Returns how to stop that. */
export function onClipsChanged(listener: (changed?: string[]) => void): () => void {
  function tell(changes: Record<string, { newValue?: unknown }>): void {
    const change = changes[CHANGE_KEY]?.newValue as { changed?: string[] } | undefined;
    if (change) listener(change.changed);
  }
  browser.storage.onChanged.addListener(tell);
  return () => browser.storage.onChanged.removeListener(tell);
}

async function readClips(wanted?: string[]): Promise<ClipRecord[]> {
  if (!wanted) return (await entries<string>(store)).map(([key, stored]) => recordOf(key, stored));
  return (await getMany(wanted, store)).map((stored, index) => recordOf(wanted[index] as string, stored));
}

function recordOf(key: string, stored: unknown): ClipRecord {
  const { value: clips, error } = RECORD.parse(stored);
  if (!error) return { key, clips };
  return { key, clips, stored, error: error.code === 'storageDamaged' ? uiMessage('clipsDamaged') : error };
}

async function addClips(clips: Clip[]): Promise<void> {
  const added = groupBy(v.parse(ClipsSchema, clips), keyOf);
  const changed = [...added.keys()];
  // The keys of a large import would be a burden on session storage.
  await write(changed.length === 1 ? changed : undefined, async () => {
    const records = await readOrThrow(changed);
    await keep(
      records.map(({ key, clips }) => ({ key, clips: withoutRepeats([...clips, ...(added.get(key) ?? [])]) })),
    );
  });
}

async function removeClip(clip: Clip): Promise<void> {
  const key = keyOf(clip);
  await removeHashesOf(clip);
  await write([key], async () => {
    const clips = (await readOrThrow([key])).flatMap((record) => record.clips).filter(({ id }) => id !== clip.id);
    await (clips.length > 0 ? keep([{ key, clips }]) : del(key, store));
  });
}

/** Reads records before they are replaced, since an unreadable one must never be overwritten. */
async function readOrThrow(wanted: string[]): Promise<ClipRecord[]> {
  const records = await readClips(wanted);
  for (const { error } of records) if (error) throw CodedError.of(error);
  return records;
}

function keep(records: ClipRecord[]): Promise<void> {
  return setMany(
    records.map(({ key, clips }) => [key, { version: FORMAT_VERSION, data: clips }]),
    store,
  );
}

async function write(changed: string[] | undefined, work: () => Promise<void>): Promise<void> {
  await navigator.locks.request('clips', work).catch((error: unknown) => {
    throw error instanceof CodedError ? error : writeFailure(error);
  });
  // The change is made even if a large save has filled session storage, so that must not count as its failure.
  await browser.storage.session.set({ [CHANGE_KEY]: { changed, id: crypto.randomUUID() } }).catch(() => {});
}

/** Returns the clips oldest first. A page that went to the same place again, unchanged, is there once. */
function withoutRepeats(clips: Clip[]): Clip[] {
  const latest = new Map<string, Clip>();
  for (const clip of clips.toSorted((one, other) => one.time - other.time)) {
    const { title, tags, outcome, destination, path, link, url, page } = clip;
    const key = JSON.stringify([title, tags, outcome, destination, path, link, page?.parameters ?? url, page?.digest]);
    // An open popup may still lead to the earlier id.
    const { id } = latest.get(key) ?? clip;
    latest.delete(key);
    latest.set(key, { ...clip, id });
  }
  return [...latest.values()];
}

/** An older entry of the same page would make the popup say "Clipped" after the clip is deleted. */
async function removeHashesOf({ page, url }: Clip): Promise<void> {
  if (!page) return;
  const [hash, { value: all }] = await Promise.all([legacyHistoryKey(page, url), historyRecord.read()]);
  const isOfPage = ([known]: (typeof all)[number]): boolean =>
    typeof known === 'string'
      ? known === hash
      : known.digest === page.digest && known.headline === page.headline && compareAddresses(known, page) === 'equal';
  if (all.some(isOfPage)) await historyRecord.update((stored) => stored.filter((entry) => !isOfPage(entry)));
}
