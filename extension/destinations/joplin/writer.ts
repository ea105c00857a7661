import { CodedError, uiMessageOf } from '../../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import { adaptNote } from '../../save/adapt.ts';
import type { ComposedNote } from '../../save/compose.ts';
import { digestOf } from '../../save/digest.ts';
import { fetchImagesOf, giveUpOn, linksOf, type NoteImages } from '../../save/images/note-images.ts';
import { type Linked, linkedDocuments } from '../../save/link-notes.ts';
import type { Prepare, SaveContext, Writer } from '../../save/writer.ts';
import type { Destination } from '../destination.ts';
import type { JoplinClient } from './client.ts';
import { fieldsOf, type JoplinNote } from './fields.ts';
import { listNotebooks, type Notebook, notebookAt } from './notebooks.ts';
import { connectPaired } from './pairing.ts';
import { choosePlaces, newId, type Place } from './places.ts';
import type { Settings } from './settings.ts';

/** Pith chooses the ids, so that it knows them before Joplin has made anything. */
interface Trace {
  resources: string[];
  /** This is present once the note itself is being written. */
  note?: { id: string; isNew: boolean; digest: string };
}

interface PreparedNote extends Place {
  composed: ComposedNote;
  linked: Linked;
  images: NoteImages;
}

export default { open, settle } satisfies Writer<Settings, Trace>;

async function open(context: SaveContext<Settings>): Promise<Prepare<Trace>> {
  const { user, destination, notes } = context;
  const joplin = await connectPaired(destination);
  const notebooks = await listNotebooks(joplin);
  const places = await choosePlaces(joplin, notebooks, context);
  const linkBetween = (_: number, to: number): string | undefined => {
    const place = places[to];
    return place && 'id' in place ? `:/${place.id}` : undefined;
  };
  const linked = linkedDocuments(notes, { linkBetween });
  /** The id of each image that a note of this save has brought, so that Joplin gets it once. */
  const stored = new Map<string, string>();

  return async ([composed]) => {
    const place = places[notes.indexOf(composed)] as (typeof places)[number];
    if ('error' in place) throw place.error;
    const note = { ...place, composed, linked, images: await fetchImagesOf(composed, user) };
    return {
      outcome: 'stored',
      location: {
        path: (place.notebook ?? place).path.join('/'),
        link: `joplin://x-callback-url/openNote?id=${place.id}`,
      },
      images: [note.images],
      commit: async (log) =>
        store(joplin, note, place.notebook ?? (await notebookAt(joplin, notebooks, place.path)), stored, log),
    };
  };
}

async function store(
  joplin: JoplinClient,
  { composed, id, isNew, images, linked }: PreparedNote,
  notebook: Notebook,
  stored: Map<string, string>,
  log: (trace: Trace) => Promise<void>,
): Promise<UiMessage> {
  const ids = new Map([...images.files.keys()].filter((name) => !stored.has(name)).map((name) => [name, newId()]));
  const resources = [...ids.values()];
  await log({ resources });
  for (const [name, resource] of ids) await addResource(joplin, resource, name, images);

  const links = linksOf(images, (name) => `:/${ids.get(name) ?? stored.get(name)}`);
  const note = fieldsOf(await adaptNote(composed, { links, linked }), composed);
  const earlierBody = isNew ? '' : await bodyOf(joplin, id);
  await log({ resources, note: { id, isNew, digest: await digestOf(note.body) } });
  // If the note were created with its body, Joplin would fetch any URL or local file that its images name.
  if (isNew) await joplin.request('POST', '/notes', { ...note, id, body: '', parent_id: notebook.id });
  // Joplin would take the user's own tags off a note that is given none.
  const change = isNew ? { body: note.body } : { ...note, tags: note.tags || undefined };
  const kept = await joplin.request<JoplinNote>('PUT', `/notes/${id}`, change);
  if (kept.body === note.body) {
    for (const [name, resource] of ids) if (images.files.has(name)) stored.set(name, resource);
    return uiMessage(isNew ? 'joplinStored' : 'joplinReplaced', note.title, notebook.path.join('/'));
  }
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
