import { withLogseqProperties } from '../../../src/note/apps/logseq.ts';
import { numberedName } from '../../../src/note/file-name.ts';
import type { Destination } from '../../destinations/destination.ts';
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import { adaptNote } from '../adapt.ts';
import { fetchImagesOf, linksOf } from '../images/note-images.ts';
import { asSections } from '../multiple-notes.ts';
import { imageFolder, linkBetween, type Path, pathOfNew, pathToAppend } from '../paths.ts';
import { rememberAnswer } from '../user.ts';
import { LateQuestion, type Prepare, type SaveContext, type Writer } from '../writer.ts';
import { appsOf, databaseWarning } from './apps.ts';
import { FileCommit, settleFiles, type Trace } from './commit.ts';
import type { Folder } from './folder.ts';
import type { FileSettings } from './settings.ts';

type IfTaken = 'keepBoth' | 'replace';

/** Makes the writer of a destination that stores files. `id` is for the names of temporary files. */
export function fileWriter<Settings extends FileSettings>(
  openFolder: (destination: Destination<Settings>, id: string) => Promise<Folder>,
): Writer<Settings, Trace> {
  return {
    async open(context) {
      const id = crypto.randomUUID().slice(0, 8);
      return prepareIn(await openFolder(context.destination, id), id, context);
    },
    settle: async (destination, trace) => settleFiles(await openFolder(destination, trace.id), trace),
  };
}

async function prepareIn<Settings extends FileSettings>(
  folder: Folder,
  id: string,
  context: SaveContext<Settings>,
): Promise<Prepare<Trace>> {
  const { user, action, destination, isBatch } = context;
  const { settings } = destination;
  const [apps, warning] = await Promise.all([appsOf(folder, settings), databaseWarning(folder)]);
  const choose = rememberAnswer(user);
  /** The paths written so far, in lower case, so that a second tab with the same title never replaces the first. */
  const written = new Set<string>();

  async function decide(path: Path): Promise<IfTaken> {
    if (written.has(path.join('/').toLowerCase())) return 'keepBoth';
    const answer = await choose({
      text: uiMessage(isBatch ? 'namesTaken' : 'nameTaken', path.join('/')),
      answers: ['keepBoth', 'replace'],
    });
    return answer as IfTaken;
  }

  /** Resolves to the path that was written, or to nothing if the name is taken and the user has not been asked. */
  async function writeNew(
    commit: FileCommit,
    wanted: Path,
    note: string,
    ifTaken?: IfTaken,
  ): Promise<Path | undefined> {
    const textOf = (number: number): string => (apps.includes('logseq') ? withLogseqProperties(note, number) : note);
    if (ifTaken === 'replace') return commit.replace(wanted, textOf(1)).then(() => wanted);
    for (let number = 1; number === 1 || ifTaken; number++) {
      const path = wanted.with(-1, numberedName(wanted.at(-1) as string, number));
      if (await commit.create(path, textOf(number))) return path;
    }
    return undefined;
  }

  return async ([composed]) => {
    const { notes, appendTo } = settings;
    const wanted = folder.actualPath(
      await (action.adds ? pathToAppend(composed, notes, appendTo) : pathOfNew(composed, notes)),
    );
    // The question comes before the images are fetched, so that the user does not wait for it.
    let ifTaken = action.adds || (await folder.sizeOf(wanted)) === undefined ? undefined : await decide(wanted);
    const imagesPath = folder.actualPath(await imageFolder(settings.images, wanted, composed.input));
    const images = await fetchImagesOf(composed, user);
    const links = linksOf(images, (name) => linkBetween(wanted, [...imagesPath, name]));
    const note = await adaptNote(composed, { apps, links });

    async function writeNote(commit: FileCommit): Promise<UiMessage> {
      if (action.adds) {
        await commit.append(wanted, asSections([note]));
        return uiMessage('folderAppended', wanted.join('/'), folder.name);
      }
      const path = await writeNew(commit, wanted, note, ifTaken);
      // Firefox tells that a name is taken only when the file is written.
      if (!path)
        throw new LateQuestion(async () => {
          ifTaken = await decide(wanted);
        });
      written.add(path.join('/').toLowerCase());
      return uiMessage(ifTaken === 'replace' ? 'folderReplaced' : 'folderStored', path.join('/'), folder.name);
    }

    return {
      outcome: 'stored',
      place: folder.name,
      images: [images],
      warnings: warning && [warning],
      async commit(log) {
        const commit = new FileCommit(folder, id, log);
        await commit.addImages(Array.from(images.files, ([name, bytes]) => [[...imagesPath, name], new Blob([bytes])]));
        const summary = await writeNote(commit);
        await folder.finish?.();
        return summary;
      },
    };
  };
}
