import { splitNote, withPropertiesListed } from '../../../src/note/properties.ts';
import { CodedError } from '../../i18n/errors.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import { DEFAULT_JOPLIN, settingsRecord } from '../../storage/settings.ts';
import type { ComposedNote } from '../compose.ts';
import type { Destination } from '../destination.ts';
import { relinkImages } from '../images/image-links.ts';
import { fetchImagesOf, type NoteImages } from '../images/note-images.ts';
import type { JoplinClient } from '../joplin/client.ts';
import { listNotebooks, type Notebook, notebookAt } from '../joplin/notebooks.ts';
import { connectPaired } from '../joplin/pairing.ts';
import { storeEach } from '../multiple-notes.ts';
import { templateFolder } from '../paths.ts';

interface JoplinNote {
  title: string;
  source_url: string;
  author: string;
  /** The tags are separated by commas. */
  tags: string;
  body: string;
}

export const saveInJoplin: Destination = async ({ user }, notes) => {
  const settings = (await settingsRecord.readOrThrow()).joplin ?? DEFAULT_JOPLIN;
  const joplin = await connectPaired(settings.port);
  const notebooks = await listNotebooks(joplin);

  async function notebookFor(note: ComposedNote): Promise<Notebook> {
    const named = templateFolder(note);
    if (named?.length) return notebookAt(joplin, notebooks, named);
    // Joplin would take a note for a notebook that is gone, and show it nowhere.
    const picked = notebooks.find(({ id }) => id === settings.notebook);
    if (!picked) throw new CodedError('joplinNoNotebook');
    return picked;
  }

  return storeEach(user, notes, 'Joplin', async (note, noteUser) => {
    const notebook = await notebookFor(note);
    const images = await fetchImagesOf(note, noteUser);
    const fields = fieldsOf(note);
    await store(joplin, notebook, fields, images);
    return { summary: uiMessage('joplinStored', fields.title, notebook.path.join('/')), images };
  });
};

/** Joplin has no front matter, so properties go into its fields where possible, and otherwise above the body. */
function fieldsOf({ note, input: { meta, tags }, fileName }: ComposedNote): JoplinNote {
  const { properties, body } = splitNote(note);
  function take(name: string): string[] {
    const values = properties.get(name) ?? [];
    properties.delete(name);
    return values;
  }
  return {
    title: take('title').join(', ') || meta.title || fileName.replace(/\.md$/, ''),
    source_url: take('source').join(' ') || meta.url,
    author: take('author').join(', ') || meta.author,
    tags: [...new Set([...take('tags'), ...tags])].join(','),
    body: withPropertiesListed(properties, body),
  };
}

/** Creates the resources and the note, and deletes them again if a later step fails. */
async function store(joplin: JoplinClient, notebook: Notebook, note: JoplinNote, images: NoteImages): Promise<void> {
  const made: string[] = [];
  async function make(kind: 'resources' | 'notes', content: object): Promise<string> {
    const { id } = await joplin.request<{ id: string }>('POST', `/${kind}`, content);
    made.push(`/${kind}/${id}`);
    return id;
  }

  try {
    const resources = new Map<string, string>();
    for (const [name, bytes] of images.files) {
      const form = new FormData();
      form.append('props', JSON.stringify({ title: name }));
      form.append('data', new Blob([bytes]), name);
      resources.set(name, await make('resources', form));
    }
    const body = relinkImages(note.body, images.names, (name) => `:/${resources.get(name)}`);
    // If the note were created with its body, Joplin would fetch any URL or local file that its images name.
    const id = await make('notes', { ...note, body: '', parent_id: notebook.id });
    const kept = await joplin.request<JoplinNote>('PUT', `/notes/${id}`, { body });
    if (kept.body !== body) throw new CodedError('joplinAltered');
  } catch (error) {
    await Promise.allSettled(made.map((path) => joplin.request('DELETE', `${path}?permanent=1`)));
    throw error;
  }
}
