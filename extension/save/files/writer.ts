import { withLogseqProperties } from '../../../src/note/apps/logseq.ts';
import { linkBetween } from '../../../src/note/link-between.ts';
import type { Destination } from '../../destinations/destination.ts';
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import type { NoteLocation } from '../../messaging/clip-store.ts';
import { adaptNote } from '../adapt.ts';
import { fetchImagesOf, linksOf } from '../images/note-images.ts';
import { linkedDocuments } from '../link-notes.ts';
import { asSections } from '../multiple-notes.ts';
import type { Path } from '../paths.ts';
import { describeSubject } from '../report.ts';
import { LateQuestion, type Prepare, type SaveContext, type Writer } from '../writer.ts';
import { appsOf, databaseWarning } from './apps.ts';
import { FileCommit, settleFiles, type Trace } from './commit.ts';
import type { Folder } from './folder.ts';
import { appLinks, type LinkToNote } from './note-link.ts';
import { type Place, Places, pathOf } from './places.ts';
import type { FileSettings } from './settings.ts';

/**
 * Makes the writer of a destination that stores files. `id` is for the names of temporary files. `ownLinks` is for a
 * destination whose files have addresses, and otherwise a note opens in the folder's app.
 */
export function fileWriter<Settings extends FileSettings>(
  openFolder: (destination: Destination<Settings>, id: string) => Promise<Folder>,
  ownLinks?: (settings: Settings) => LinkToNote,
): Writer<Settings, Trace> {
  return {
    async open(context) {
      const id = crypto.randomUUID().slice(0, 8);
      const folder = await openFolder(context.destination, id);
      return prepareIn(folder, id, context, ownLinks?.(context.destination.settings));
    },
    settle: async (destination, trace) => settleFiles(await openFolder(destination, trace.id), trace),
  };
}

async function prepareIn<Settings extends FileSettings>(
  folder: Folder,
  id: string,
  context: SaveContext<Settings>,
  ownLink: LinkToNote | undefined,
): Promise<Prepare<Trace>> {
  const { user, action, destination, notes } = context;
  const [apps, warning] = await Promise.all([appsOf(folder, destination.settings), databaseWarning(folder)]);
  const linkToNote = ownLink ?? (await appLinks(folder, apps));
  const locate = (path: Path): NoteLocation => ({
    path: [describeSubject(folder.name), ...path].join('/'),
    link: linkToNote?.(path),
  });
  const chooser = new Places(folder, context);
  // The questions come before the images are fetched, so that the user does not wait for them.
  const places = await chooser.choose();

  function linkTo(from: number, to: number): string | undefined {
    const [one, other] = [places[from], places[to]];
    return one && 'wanted' in one && other && 'wanted' in other ? linkBetween(pathOf(one), pathOf(other)) : undefined;
  }

  const isOneFile = new Set(places.map((place) => 'wanted' in place && pathOf(place).join('/'))).size === 1;
  const isForObsidian = apps.includes('obsidian');
  const linked = linkedDocuments(notes, { linkBetween: isOneFile ? undefined : linkTo, isForObsidian });

  /** Resolves to the path that was written, or to nothing if the name is taken and the user has not been asked. */
  async function writeNew(commit: FileCommit, place: Place, note: string): Promise<Path | undefined> {
    const { wanted, ifTaken } = place;
    const textOf = (number: number): string => (apps.includes('logseq') ? withLogseqProperties(note, number) : note);
    if (ifTaken === 'replace') return commit.replace(wanted, textOf(1)).then(() => wanted);
    for (let { number } = place; number === place.number || ifTaken; number++) {
      const path = pathOf({ wanted, number });
      if (await commit.create(path, textOf(number))) return path;
    }
    return undefined;
  }

  return async ([composed]) => {
    const found = places[notes.indexOf(composed)] as (typeof places)[number];
    if ('error' in found) throw found.error;
    const place = found;
    const { wanted, images: imagesPath } = place;
    const images = await fetchImagesOf(composed, user);
    const links = linksOf(images, (name) => linkBetween(wanted, [...imagesPath, name]));
    const note = await adaptNote(composed, { apps, links, linked });

    async function writeNote(commit: FileCommit): Promise<UiMessage> {
      if (action.adds) {
        await commit.append(wanted, asSections([note]));
        return uiMessage('folderAppended', wanted.join('/'), folder.name);
      }
      const path = await writeNew(commit, place, note);
      // Firefox tells that a name is taken only when the file is written.
      if (!path)
        throw new LateQuestion(async () => {
          place.ifTaken = await chooser.askIfTaken(wanted);
        });
      return uiMessage(place.ifTaken === 'replace' ? 'folderReplaced' : 'folderStored', path.join('/'), folder.name);
    }

    return {
      outcome: 'stored',
      place: folder.name,
      images: [images],
      warnings: warning && [warning],
      async commit(log) {
        const commit = new FileCommit(folder, id, (trace) => log(trace, trace.note && locate(trace.note.path)));
        await commit.addImages(Array.from(images.files, ([name, bytes]) => [[...imagesPath, name], new Blob([bytes])]));
        const summary = await writeNote(commit);
        await folder.finish?.();
        return summary;
      },
    };
  };
}
