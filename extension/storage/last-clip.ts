import { type CurrentPage, comparePages, type PageIdentity } from '../../src/identity/identity.ts';
import { callClips, keyOfPage } from './clips.ts';
import { historyRecord, type LastClip } from './history.ts';
import { legacyHistoryKey } from './migrate.ts';

/** Finds the page's latest clip, or else its entry among the hashes. `tabUrl` is the address as the browser has it. */
export async function lastClipped(page: CurrentPage, tabUrl: string): Promise<LastClip | undefined> {
  const isThisPage = (known: PageIdentity): boolean =>
    known.path === page.identity.path && comparePages(known, page) === 'same';
  // A database that does not open must not keep the user from clipping. The save and the list of clips report it.
  const [record] = await callClips('readClips', [keyOfPage(page.identity)]).catch(() => []);
  const clip = record?.clips.findLast((each) => each.page && isThisPage(each.page));
  if (clip) return { id: clip.id, date: new Date(clip.time), isHandedOver: clip.outcome === 'handed-over' };

  const [hash, { value: entries }] = await Promise.all([legacyHistoryKey(page.identity, tabUrl), historyRecord.read()]);
  const entry = entries.findLast(([known]) => (typeof known === 'string' ? known === hash : isThisPage(known)));
  return entry && { date: new Date(entry[1]), isHandedOver: entry.length > 2 };
}
