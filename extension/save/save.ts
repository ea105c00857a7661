import { uiMessageOf } from '../i18n/errors.ts';
import { distinct, type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { DestinationName } from '../messaging/destinations.ts';
import type { SaveResult, TabCapture } from '../messaging/save-result.ts';
import { type ComposedNote, composeNote } from './compose.ts';
import type { Destination, Notes, SaveContext } from './destination.ts';
import { copy, copyAsText } from './destinations/copy.ts';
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
  text: copyAsText,
  images: downloadImages,
};

export interface Saved extends SaveResult {
  /** The number of notes that were delivered. */
  count: number;
}

/** Composes, delivers and records notes. Every save goes through here, and only delivered notes are recorded. */
export async function save(
  destination: DestinationName,
  context: SaveContext,
  ...captures: [TabCapture, ...TabCapture[]]
): Promise<Saved> {
  const notes = (await Promise.all(captures.map(composeNote))) as Notes;
  const deliver = DELIVER[destination];
  const { finish, failed = new Map<ComposedNote, UiMessage>(), ...delivery } = await deliver(context, notes);
  const arrived = notes.filter((note) => !failed.has(note));

  /** Sends only the recorded fields, since a whole capture can be too large to send between contexts. */
  function record({ capture, template, input }: ComposedNote): Promise<UiMessage[]> {
    const { pageUrl, identity, fingerprint, isPrivate } = capture;
    const isUsersChoice = notes.length === 1 && template?.destination !== destination;
    const page = { pageUrl, identity, fingerprint, isPrivate, outcome: delivery.outcome, tags: input.tags };
    return context
      .record(isUsersChoice ? { ...page, destination } : page)
      .catch((error: unknown) => [uiMessageOf(error)]);
  }

  const [recorded] = await Promise.all([Promise.all(arrived.map(record)), finish?.()]);
  const warnings = [...arrived.flatMap((note) => [...note.capture.warnings, ...note.warnings]), ...recorded.flat()];
  const items = Array.from(failed, ([{ fileName }, reason]) => ({ subject: fileName, reason }));
  const problems = [...(delivery.problems ?? []), { title: uiMessage('notesProblems'), items }];
  const reported = problems.filter((each) => each.items.length > 0);
  return { ...delivery, problems: reported, warnings: distinct(warnings), count: arrived.length };
}
