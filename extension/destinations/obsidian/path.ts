import { type Path, type PathInput, pathOfNote } from '../../save/paths.ts';
import type { Action } from '../descriptor.ts';
import type { Destination } from '../destination.ts';
import type { Settings } from './settings.ts';

/** The path is empty for the daily note, whose name only Obsidian knows. */
export async function pathInVault(
  note: PathInput,
  action: Action<Settings>,
  { settings }: Destination<Settings>,
): Promise<Path> {
  return action.name.endsWith('daily') ? [] : pathOfNote(note, action, settings.folder, settings.appendTo);
}
