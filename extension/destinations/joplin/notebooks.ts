import type { Path } from '../../save/paths.ts';
import type { JoplinClient } from './client.ts';

export interface Notebook {
  id: string;
  /** The titles from the outermost notebook down to this one. */
  path: Path;
}

interface Listed {
  id: string;
  title: string;
  parent_id: string;
}

/** Lists the notebooks outside the trash, each before its children. */
export async function listNotebooks(joplin: JoplinClient): Promise<Notebook[]> {
  const listed = await joplin.list<Listed>('/folders', 'id,title,parent_id');
  // Joplin shows a notebook whose parent is missing, as after a partial sync, at the top.
  const ids = new Set(listed.map(({ id }) => id));
  listed.sort((one, other) => one.title.localeCompare(other.title));
  const under = (parent: Notebook): Notebook[] =>
    listed
      .filter((item) => (ids.has(item.parent_id) ? item.parent_id : '') === parent.id)
      .map(({ id, title }) => ({ id, path: [...parent.path, title] }))
      .flatMap((notebook) => [notebook, ...under(notebook)]);
  return under({ id: '', path: [] });
}

/** A title may have a slash, so a typed path is compared as a whole. */
export function findNotebook(known: Notebook[], path: Path): Notebook | undefined {
  const keyOf = (titles: Path): string =>
    titles
      .join('/')
      .replace(/\s*[/\\]\s*/g, '/')
      .toLowerCase();
  return known.find((notebook) => keyOf(notebook.path) === keyOf(path));
}

/** Returns the notebook at `path`. Missing notebooks are created, and added to `known`. */
export async function notebookAt(joplin: JoplinClient, known: Notebook[], path: Path): Promise<Notebook> {
  const found = findNotebook(known, path);
  if (found) return found;
  const parent = path.length > 1 ? await notebookAt(joplin, known, path.slice(0, -1)) : undefined;
  const { id } = await joplin.request<Listed>('POST', '/folders', { title: path.at(-1), parent_id: parent?.id ?? '' });
  known.push({ id, path });
  return { id, path };
}
