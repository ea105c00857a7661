import { CodedError, uiMessageOf } from '../../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import { adaptNote } from '../../save/adapt.ts';
import type { ComposedNote } from '../../save/compose.ts';
import { digestOf } from '../../save/digest.ts';
import { fetchImagesOf, giveUpOn, linksOf, type NoteImages } from '../../save/images/note-images.ts';
import { templateFolder } from '../../save/paths.ts';
import { rememberAnswer } from '../../save/user.ts';
import type { Prepare, SaveContext, Writer } from '../../save/writer.ts';
import type { Destination } from '../destination.ts';
import type { JoplinClient } from './client.ts';
import { fieldsOf, type JoplinNote } from './fields.ts';
import { findNotebook, listNotebooks, type Notebook, notebookAt } from './notebooks.ts';
import { connectPaired } from './pairing.ts';
import type { Settings } from './settings.ts';

/** Pith chooses the ids, so that it knows them before Joplin has made anything. */
interface Trace {
  resources: string[];
  /** This is present once the note itself is being written. */
  note?: { id: string; isNew: boolean; digest: string };
}

interface PreparedNote {
  composed: ComposedNote;
  id: string;
  isNew: boolean;
  images: NoteImages;
}

interface Listed {
  id: string;
  title: string;
  source_url: string;
}

export default { open, settle } satisfies Writer<Settings, Trace>;

async function open({ user, destination, isBatch }: SaveContext<Settings>): Promise<Prepare<Trace>> {
  const joplin = await connectPaired(destination);
  const notebooks = await listNotebooks(joplin);
  const choose = rememberAnswer(user);
  const listings = new Map<string, Listed[]>();
  /** The notes of this save, so that a second tab of the same page never replaces the first. */
  const own = new Set<string>();

  /** Returns the id of the page's earlier note, if the user wants that replaced. */
  async function noteToReplace({ id, path }: Notebook, { source_url }: JoplinNote): Promise<string | undefined> {
    if (!listings.has(id)) listings.set(id, await joplin.list(`/folders/${id}/notes`, 'id,title,source_url'));
    const earlier = listings
      .get(id)
      ?.findLast((note) => source_url && note.source_url === source_url && !own.has(note.id));
    if (!earlier) return undefined;
    const text = uiMessage(isBatch ? 'joplinHasPages' : 'joplinHasPage', earlier.title, path.join('/'));
    return (await choose({ text, answers: ['keepBoth', 'replace'] })) === 'replace' ? earlier.id : undefined;
  }

  return async ([composed]) => {
    const named = templateFolder(composed) ?? [];
    const known =
      named.length > 0
        ? findNotebook(notebooks, named)
        : notebooks.find(({ id }) => id === destination.settings.notebook);
    // Joplin would take a note for a notebook that is gone, and show it nowhere.
    if (!known && named.length === 0) throw new CodedError('joplinNoNotebook');
    const replaced = known && (await noteToReplace(known, fieldsOf(composed.note, composed)));
    const note = { composed, id: replaced ?? newId(), isNew: !replaced, images: await fetchImagesOf(composed, user) };
    own.add(note.id);
    return {
      outcome: 'stored',
      images: [note.images],
      commit: async (log) => store(joplin, note, known ?? (await notebookAt(joplin, notebooks, named)), log),
    };
  };
}

async function store(
  joplin: JoplinClient,
  { composed, id, isNew, images }: PreparedNote,
  notebook: Notebook,
  log: (trace: Trace) => Promise<void>,
): Promise<UiMessage> {
  const ids = new Map(Array.from(images.files.keys(), (name) => [name, newId()]));
  const resources = [...ids.values()];
  await log({ resources });
  for (const [name, resource] of ids) await addResource(joplin, resource, name, images);

  const note = fieldsOf(
    await adaptNote(composed, { links: linksOf(images, (name) => `:/${ids.get(name)}`) }),
    composed,
  );
  const earlierBody = isNew ? '' : await bodyOf(joplin, id);
  await log({ resources, note: { id, isNew, digest: await digestOf(note.body) } });
  // If the note were created with its body, Joplin would fetch any URL or local file that its images name.
  if (isNew) await joplin.request('POST', '/notes', { ...note, id, body: '', parent_id: notebook.id });
  // Joplin would take the user's own tags off a note that is given none.
  const change = isNew ? { body: note.body } : { ...note, tags: note.tags || undefined };
  const kept = await joplin.request<JoplinNote>('PUT', `/notes/${id}`, change);
  if (kept.body === note.body)
    return uiMessage(isNew ? 'joplinStored' : 'joplinReplaced', note.title, notebook.path.join('/'));
  await joplin.request('PUT', `/notes/${id}`, { body: earlierBody });
  throw new CodedError('joplinAltered');
}

/** Joplin refuses a picture that it cannot decode, which must not cost the note. */
async function addResource(joplin: JoplinClient, id: string, name: string, images: NoteImages): Promise<void> {
  const form = new FormData();
  form.append('props', JSON.stringify({ id, title: name }));
  form.append('data', new Blob([images.files.get(name) as BlobPart]), name);
  try {
    await joplin.request('POST', '/resources', form);
  } catch (error) {
    const reason = uiMessageOf(error);
    if (reason.code !== 'joplinRefused') throw error;
    giveUpOn(images, name, reason);
  }
}

async function settle(destination: Destination<Settings>, { resources, note }: Trace): Promise<boolean> {
  const joplin = await connectPaired(destination);
  const body = note && (await bodyOf(joplin, note.id));
  if (note && body !== undefined && (await digestOf(body)) === note.digest) return true;
  // The note may have arrived, and been edited since.
  if (body && (note?.isNew || resources.some((id) => body.includes(id)))) throw new Error('The note has changed.');
  if (note?.isNew) await joplin.unlessMissing('DELETE', `/notes/${note.id}?permanent=1`);
  for (const id of resources) await joplin.unlessMissing('DELETE', `/resources/${id}`);
  return false;
}

async function bodyOf(joplin: JoplinClient, id: string): Promise<string | undefined> {
  return (await joplin.unlessMissing<JoplinNote>('GET', `/notes/${id}?fields=body`))?.body;
}

function newId(): string {
  return crypto.randomUUID().replaceAll('-', '');
}
