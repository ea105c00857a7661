// Joins the clips and the marks into one entry for each page.
import { shortHash } from '../../src/identity/identity.ts';
import { byPosition } from '../../src/marks/placement.ts';
import type { PageMark } from '../../src/marks/types.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import { type AddressParts, addressParts } from '../../src/shared/address/compare.ts';
import { groupBy } from '../../src/shared/group-by.ts';
import type { Clip } from '../messaging/clip-store.ts';
import { type MarkedPages, marksOf } from '../storage/marks.ts';
import { displayHost } from '../storage/sites.ts';

/** One page. An app that never changes its address has an entry for each title. */
export interface Entry {
  key: string;
  /** The address without credentials, which makes it safe to show and export. It may be empty. */
  url: string;
  title: string;
  /** The newest is first. */
  clips: Clip[];
  /** They are in page order. */
  marks: PageMark[];
  /** The time of the newest clip or mark. */
  latest: number;
}

/** The entry that was clipped or marked last comes first. */
export function entriesOf(clips: Clip[], pages: MarkedPages): Entry[] {
  const newestFirst = clips.toSorted((one, other) => other.time - one.time);
  const entries = new Map<string, Entry>();
  for (const [key, own] of groupBy(newestFirst, (clip) => `${addressOf(clip)}\n${clip.title}`)) {
    const { url, title, time } = own[0] as Clip;
    entries.set(key, { key, url, title, clips: own, marks: [], latest: time });
  }

  const byAddress = groupBy(entries.values(), (entry) => addressOf(entry.clips[0] as Clip));
  for (const [address, page] of Object.entries(pages)) {
    const { path, parameters } = addressParts(address);
    const clipped = byAddress.get(keyOfAddress({ path: shortHash(path), parameters: parameters.map(shortHash) })) ?? [];
    for (const [title, marks] of groupBy(marksOf(address, page), (mark) => mark.title)) {
      const own = { key: `${address} ${title}`, url: publicAddress(address), title, clips: [], marks: [], latest: 0 };
      const entry: Entry = entryWith(marks, title, clipped) ?? own;
      entry.marks = [...entry.marks, ...marks].sort(byPosition);
      entry.latest = marks.reduce((latest, { created }) => Math.max(latest, created), entry.latest);
      entries.set(entry.key, entry);
    }
  }
  return [...entries.values()].sort((one, other) => other.latest - one.latest);
}

function addressOf({ page, url }: Clip): string {
  return page ? keyOfAddress(page) : url;
}

function keyOfAddress({ path, parameters }: AddressParts): string {
  return `${path} ${parameters}`;
}

/** Finds the marks' page among those that were clipped at their address. A mark's title is usually the tab's. */
function entryWith(marks: PageMark[], title: string, clipped: Entry[]): Entry | undefined {
  const hasHeadline = ({ page }: Clip): boolean =>
    Boolean(page?.headline) && marks.some((mark) => mark.page?.headline === page?.headline);
  return (
    clipped.find(({ clips }) => clips.some(hasHeadline)) ??
    clipped.find((entry) => entry.title !== '' && title.includes(entry.title))
  );
}

/** Returns the name that the site gives itself, if any, and its host. */
export function siteNamesOf({ clips, url }: Entry): string[] {
  return [...new Set([clips[0]?.site ?? '', url && displayHost(new URL(url).hostname)])].filter(Boolean);
}
