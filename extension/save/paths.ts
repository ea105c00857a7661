import { renderPath } from '../../src/note/note.ts';
import type { TemplateError } from '../../src/note/template-error.ts';
import { type NoteInput, withAnswers } from '../../src/note/variables.ts';
import type { Action } from '../destinations/descriptor.ts';
import { CodedError } from '../i18n/errors.ts';
import type { ComposedNote } from './compose.ts';
import { templateReason } from './template-warning.ts';

/** A file's or folder's path, as a list of names from the root folder down. */
export type Path = string[];

/** The parts of a note that its path depends on. */
export type PathInput = Pick<ComposedNote, 'input' | 'fileName' | 'folder' | 'chosen' | 'template'>;

/** A broken pattern stops the save, since the note would not be where the user looks for it. */
export async function pathFrom(pattern: string, input: NoteInput): Promise<Path> {
  try {
    return await withAnswers(input, () => renderPath(input, pattern));
  } catch (error) {
    throw new CodedError('errorPattern', pattern, templateReason(error as TemplateError));
  }
}

/** Returns the folder that the note's template names, if any. Throws if its pattern is broken. */
export function templateFolder({ folder, template }: Pick<PathInput, 'folder' | 'template'>): Path | undefined {
  if (folder && 'problem' in folder)
    throw new CodedError('errorPattern', template?.folder ?? '', templateReason(folder));
  return folder;
}

export async function pathOfNew(note: PathInput, folder: string): Promise<Path> {
  return [...(note.chosen ?? templateFolder(note) ?? (await pathFrom(folder, note.input))), note.fileName];
}

/**
 * Returns the file that the user has chosen, or else that `appendTo` names. If that is empty or the template has a
 * folder, returns the note's own path.
 */
export async function pathToAppend({ chosen, ...note }: PathInput, folder: string, appendTo: string): Promise<Path> {
  const named = chosen?.length ? chosen : templateFolder(note) ? [] : await pathFrom(appendTo, note.input);
  const name = named.at(-1);
  return name ? named.with(-1, /\.md$/i.test(name) ? name : `${name}.md`) : pathOfNew(note, folder);
}

/** Returns the file that an action writes, by a destination's patterns. */
export function pathOfNote(
  note: PathInput,
  { adds }: Pick<Action, 'adds'>,
  folder: string,
  appendTo: string,
): Promise<Path> {
  return adds ? pathToAppend(note, folder, appendTo) : pathOfNew(note, folder);
}

/** Returns the folder for a note's images. A pattern that starts with `./` is relative to the note. */
export async function imageFolder(pattern: string, notePath: Path, input: NoteInput): Promise<Path> {
  return [...(/^\s*\.([/\\]|\s*$)/.test(pattern) ? notePath.slice(0, -1) : []), ...(await pathFrom(pattern, input))];
}
