import type { Path } from '../../save/paths.ts';
import type { Destination } from '../destination.ts';
import type { Entry, Locator } from '../locator.ts';
import { fieldsOf } from './fields.ts';
import { updateNotebookPath } from './notebook-path.ts';
import { listNotebooks } from './notebooks.ts';
import { connectPaired } from './pairing.ts';
import { namedNotebook } from './places.ts';
import type { Settings } from './settings.ts';

export default {
  folderLabel: 'notebook',
  usesTitle: true,
  async locate(note, _action, { settings }) {
    const named = namedNotebook(note);
    return [...(named.length > 0 ? named : (settings.notebookPath ?? [])), fieldsOf(note.note, note).title];
  },
  list,
} satisfies Locator<Settings>;

async function list(destination: Destination<Settings>, folder: Path): Promise<Entry[]> {
  const notebooks = await listNotebooks(await connectPaired(destination));
  await updateNotebookPath(destination, notebooks);
  return notebooks
    .filter(({ path }) => path.slice(0, -1).join('/') === folder.join('/'))
    .map(({ path }) => ({ name: path.at(-1) as string, isFolder: true }));
}
