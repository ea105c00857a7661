import { changeDestination } from '../../storage/destinations.ts';
import type { Destination } from '../destination.ts';
import type { Notebook } from './notebooks.ts';
import type { Settings } from './settings.ts';

/** Stores the path of the destination's own notebook, if that has been renamed or moved. */
export async function updateNotebookPath(destination: Destination<Settings>, known: Notebook[]): Promise<void> {
  const { notebook, notebookPath } = destination.settings;
  const path = known.find(({ id }) => id === notebook)?.path;
  // Only the popup's label depends on this, so a failure must not stop a save.
  if (path && String(path) !== String(notebookPath))
    await changeDestination(destination, { notebookPath: path }).catch(() => {});
}
