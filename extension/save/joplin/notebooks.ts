import type { Path } from '../paths.ts';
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
  deleted_time: number;
}

/** Lists the notebooks outside the trash, each before its children. */
export async function listNotebooks(joplin: JoplinClient): Promise<Notebook[]> {
  const listed: Listed[] = [];
  for (let page = 1, hasMore = true; hasMore; page++) {
    const path = `/folders?fields=id,title,parent_id,deleted_time&page=${page}`;
    const answer = await joplin.request<{ items: Listed[]; has_more: boolean }>('GET', path);
    listed.push(...answer.items.filter((item) => !item.deleted_time));
    hasMore = answer.has_more;
  }
  listed.sort((one, other) => one.title.localeCompare(other.title));
  const under = (parent: Notebook): Notebook[] =>
    listed
      .filter((item) => item.parent_id === parent.id)
      .map(({ id, title }) => ({ id, path: [...parent.path, title] }))
      .flatMap((notebook) => [notebook, ...under(notebook)]);
  return under({ id: '', path: [] });
}

/** Returns the notebook at `path`. Missing notebooks are created, and added to `known`. */
export async function notebookAt(joplin: JoplinClient, known: Notebook[], path: Path): Promise<Notebook> {
  const found = known.find((notebook) => String(notebook.path).toLowerCase() === String(path).toLowerCase());
  if (found) return found;
  const parent = path.length > 1 ? await notebookAt(joplin, known, path.slice(0, -1)) : undefined;
  const { id } = await joplin.request<Listed>('POST', '/folders', { title: path.at(-1), parent_id: parent?.id ?? '' });
  known.push({ id, path });
  return { id, path };
}
