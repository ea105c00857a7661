import { escapeUrl } from '../../src/markdown/escape-url.ts';
import { renderPath } from '../../src/note/note.ts';
import type { TemplateError } from '../../src/note/template-error.ts';
import { type NoteInput, withAnswers } from '../../src/note/variables.ts';
import { CodedError } from '../i18n/errors.ts';
import type { ComposedNote } from './compose.ts';
import { templateReason } from './template-warning.ts';

/** The names from the top folder down. */
export type Path = string[];

/** What a note's place depends on. */
export type Placed = Pick<ComposedNote, 'input' | 'fileName' | 'folder' | 'template'>;

/** A broken pattern stops the save, since the note would not be where the user looks for it. */
export async function pathFrom(pattern: string, input: NoteInput): Promise<Path> {
  try {
    return await withAnswers(input, () => renderPath(input, pattern));
  } catch (error) {
    throw new CodedError('errorPattern', pattern, templateReason(error as TemplateError));
  }
}

/** The folder that the note's template names, if it names one. */
export function templateFolder({ folder, template }: Pick<Placed, 'folder' | 'template'>): Path | undefined {
  if (folder && 'problem' in folder)
    throw new CodedError('errorPattern', template?.folder ?? '', templateReason(folder));
  return folder;
}

export async function pathOfNew(note: Placed, folder: string): Promise<Path> {
  return [...(templateFolder(note) ?? (await pathFrom(folder, note.input))), note.fileName];
}

/** The file that the user has named for appending. Failing that, and for a template with a folder, the note's own. */
export async function pathToAppend(note: Placed, folder: string, appendTo: string): Promise<Path> {
  const named = templateFolder(note) ? [] : await pathFrom(appendTo, note.input);
  const name = named.pop();
  return name ? [...named, /\.md$/i.test(name) ? name : `${name}.md`] : pathOfNew(note, folder);
}

/** The folder for a note's images. A pattern that starts with `./` starts beside the note. */
export async function imageFolder(pattern: string, notePath: Path, input: NoteInput): Promise<Path> {
  return [...(/^\s*\.([/\\]|\s*$)/.test(pattern) ? notePath.slice(0, -1) : []), ...(await pathFrom(pattern, input))];
}

/** The address by which a note reaches a file. Letters of any script stay readable. */
export function linkBetween(notePath: Path, filePath: Path): string {
  const folder = notePath.slice(0, -1);
  const parting = folder.findIndex((name, depth) => name !== filePath[depth]);
  const shared = parting < 0 ? folder.length : parting;
  const encode = (name: string): string => escapeUrl(name.replace(/[%#?:$]/g, encodeURIComponent));
  return [...folder.slice(shared).map(() => '..'), ...filePath.slice(shared).map(encode)].join('/');
}
