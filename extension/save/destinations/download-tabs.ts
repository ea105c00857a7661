import { distinctName } from '../../../src/note/file-name.ts';
import { phrase } from '../../i18n/phrase.ts';
import type { Problems } from '../../messaging/save-result.ts';
import type { ComposedNote } from '../compose.ts';
import type { Destination, TaskOutlet } from '../destination.ts';
import { zip } from '../zip.ts';

/** One zip with a note for each tab. `problems` has the tabs that could not be read. */
export function downloadTabs(problems: Problems): Destination<TaskOutlet, ComposedNote[]> {
  return async ({ user }, ...notes) => {
    const taken = new Set<string>();
    // Swedish writes a date as YYYY-MM-DD.
    const name = `Pith ${new Date().toLocaleDateString('sv')}.zip`;
    user.giveFile(name, await zip(notes.map(({ fileName, note }) => [distinctName(fileName, taken), note])));
    const count = phrase('tabsInZip', notes.length, notes.length + problems.items.length);
    const summary = phrase('zipHandedOver', name, count);
    return { outcome: 'handed-over', summary, problems };
  };
}
