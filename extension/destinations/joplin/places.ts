// Chooses the notebook and the id of each note before any is written, so that the notes can link to each other.
import { CodedError } from '../../i18n/errors.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import type { ComposedNote } from '../../save/compose.ts';
import { type Path, templateFolder } from '../../save/paths.ts';
import { placeEach } from '../../save/place-each.ts';
import { rememberAnswer } from '../../save/user.ts';
import type { SaveContext } from '../../save/writer.ts';
import type { JoplinClient } from './client.ts';
import { fieldsOf, type JoplinNote } from './fields.ts';
import { updateNotebookPath } from './notebook-path.ts';
import { findNotebook, type Notebook } from './notebooks.ts';
import type { Settings } from './settings.ts';

export interface Place {
  id: string;
  isNew: boolean;
  path: Path;
  /** This is undefined if the notebook at `path` is yet to be made. */
  notebook: Notebook | undefined;
}

interface Listed {
  id: string;
  title: string;
  source_url: string;
}

export async function choosePlaces(
  joplin: JoplinClient,
  notebooks: Notebook[],
  { user, destination, isBatch, notes }: SaveContext<Settings>,
): Promise<(Place | { error: unknown })[]> {
  await updateNotebookPath(destination, notebooks);
  const choose = rememberAnswer(user);
  const listings = new Map<string, Listed[]>();
  /** The notes of this save, so that a second tab of the same page never replaces the first. */
  const own = new Set<string>();

  /** Returns the id of the page's earlier note, if the user wants that replaced. */
  async function noteToReplace({ id, path }: Notebook, { source_url, title }: JoplinNote): Promise<string | undefined> {
    if (!listings.has(id)) listings.set(id, await joplin.list(`/folders/${id}/notes`, 'id,title,source_url'));
    const ofPage = listings
      .get(id)
      ?.filter((note) => source_url && note.source_url === source_url && !own.has(note.id));
    // A manual's index has the address of one of its pages.
    const earlier = ofPage?.findLast((note) => note.title === title) ?? ofPage?.at(-1);
    if (!earlier) return undefined;
    const text = uiMessage(isBatch ? 'joplinHasPages' : 'joplinHasPage', earlier.title, path.join('/'));
    return (await choose({ text, answers: ['keepBoth', 'replace'] })) === 'replace' ? earlier.id : undefined;
  }

  return placeEach(notes, async (note: ComposedNote, lead: ComposedNote): Promise<Place> => {
    const named = namedNotebook(lead);
    const chosen = named.length > 0 ? undefined : notebooks.find(({ id }) => id === destination.settings.notebook);
    // Joplin would take a note for a notebook that is gone, and show it nowhere.
    if (!chosen && named.length === 0) throw new CodedError('joplinNoNotebook');
    const path = [...(chosen?.path ?? named), ...note.subfolders];
    const notebook = chosen && note.subfolders.length === 0 ? chosen : findNotebook(notebooks, path);
    const replaced = notebook && (await noteToReplace(notebook, fieldsOf(note.note, note)));
    const id = replaced ?? newId();
    own.add(id);
    return { id, isNew: !replaced, path, notebook };
  });
}

/** The path is empty unless the user or the template has named a notebook in place of the destination's own. */
export function namedNotebook(note: ComposedNote): Path {
  return note.chosen ?? templateFolder(note) ?? [];
}

export function newId(): string {
  return crypto.randomUUID().replaceAll('-', '');
}
