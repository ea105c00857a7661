import { renderPath } from '../../src/note/note.ts';
import type { TemplateError } from '../../src/note/template-error.ts';
import { type NoteInput, withAnswers } from '../../src/note/variables.ts';
import { CodedError } from '../i18n/errors.ts';
import type { ComposedNote } from './compose.ts';
import { templateReason } from './template-warning.ts';

/** A file's or folder's path, as a list of names from the root folder down. */
export type Path = string[];

/** The parts of a note that its path depends on. */
export type PathInput = Pick<ComposedNote, 'input' | 'fileName' | 'folder' | 'template'>;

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
  return [...(templateFolder(note) ?? (await pathFrom(folder, note.input))), note.fileName];
}

/** Returns the file named by `appendTo`. If that is empty or the template has a folder, returns the note's own path. */
export async function pathToAppend(note: PathInput, folder: string, appendTo: string): Promise<Path> {
  const named = templateFolder(note) ? [] : await pathFrom(appendTo, note.input);
  const name = named.pop();
  return name ? [...named, /\.md$/i.test(name) ? name : `${name}.md`] : pathOfNew(note, folder);
}

/** Returns the folder for a note's images. A pattern that starts with `./` is relative to the note. */
export async function imageFolder(pattern: string, notePath: Path, input: NoteInput): Promise<Path> {
  return [...(/^\s*\.([/\\]|\s*$)/.test(pattern) ? notePath.slice(0, -1) : []), ...(await pathFrom(pattern, input))];
}
