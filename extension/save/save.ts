import { faultOf } from '../i18n/errors.ts';
import { distinct, type Phrase, phrase } from '../i18n/phrase.ts';
import type { DestinationName } from '../messaging/destinations.ts';
import type { SaveResult, TabCapture } from '../messaging/save-result.ts';
import { type ComposedNote, composeNote } from './compose.ts';
import type { Destination, Notes, Outlet } from './destination.ts';
import { copy, copyText } from './destinations/copy.ts';
import { download, downloadImages } from './destinations/download.ts';
import { appendInFolder, saveInFolder } from './destinations/folder.ts';
import { saveInJoplin } from './destinations/joplin.ts';
import { obsidian } from './destinations/obsidian.ts';

const DELIVER: Record<DestinationName, Destination> = {
  copy,
  download,
  folder: saveInFolder,
  'folder-append': appendInFolder,
  joplin: saveInJoplin,
  'obsidian-new': obsidian('new'),
  'obsidian-append': obsidian('append'),
  'obsidian-daily': obsidian('daily'),
  text: copyText,
  images: downloadImages,
};

export interface Saved extends SaveResult {
  /** How many of the notes arrived. */
  count: number;
}

/** The one way to save: composes, delivers, records and reports. A note that does not arrive is not recorded. */
export async function save(
  destination: DestinationName,
  outlet: Outlet,
  ...captures: [TabCapture, ...TabCapture[]]
): Promise<Saved> {
  const notes = (await Promise.all(captures.map(composeNote))) as Notes;
  const { finish, failed = new Map<ComposedNote, Phrase>(), ...delivery } = await DELIVER[destination](outlet, notes);
  const arrived = notes.filter((note) => !failed.has(note));

  /** Passes on only what is recorded, since the rest of a capture can be too large for a message. */
  function record({ capture, template, input }: ComposedNote): Promise<Phrase[]> {
    const { pageUrl, identity, fingerprint, isPrivate } = capture;
    const isHabit = notes.length === 1 && template?.destination !== destination;
    const page = { pageUrl, identity, fingerprint, isPrivate, outcome: delivery.outcome, tags: input.tags };
    return outlet.record(isHabit ? { ...page, destination } : page).catch((error: unknown) => [faultOf(error)]);
  }

  const [recorded] = await Promise.all([Promise.all(arrived.map(record)), finish?.()]);
  const warnings = [...arrived.flatMap((note) => [...note.capture.warnings, ...note.warnings]), ...recorded.flat()];
  const items = Array.from(failed, ([{ fileName }, reason]) => ({ subject: fileName, reason }));
  const problems = [...(delivery.problems ?? []), { title: phrase('notesProblems'), items }];
  return {
    ...delivery,
    problems: problems.filter((each) => each.items.length > 0),
    warnings: distinct(warnings),
    count: arrived.length,
  };
}
