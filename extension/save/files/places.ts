// Chooses the file of each note before any is written, so that the notes can link to each other.
import { numberedName } from '../../../src/note/file-name.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import type { ComposedNote } from '../compose.ts';
import { imageFolder, type Path, pathOfNote } from '../paths.ts';
import { placeEach } from '../place-each.ts';
import { rememberAnswer, type User } from '../user.ts';
import type { SaveContext } from '../writer.ts';
import type { Folder } from './folder.ts';
import type { FileSettings } from './settings.ts';

export interface Place {
  wanted: Path;
  /** The number that the name gets, which is 1 if it needs none. */
  number: number;
  /** This is undefined until the name is known to be taken. */
  ifTaken?: 'keepBoth' | 'replace';
  images: Path;
}

export function pathOf({ wanted, number }: Pick<Place, 'wanted' | 'number'>): Path {
  return wanted.with(-1, numberedName(wanted.at(-1) as string, number));
}

export class Places {
  readonly #folder: Folder;
  readonly #context: SaveContext<FileSettings>;
  readonly #choose: User['choose'];
  /** The paths chosen so far, in lower case, so that a second tab with the same title never replaces the first. */
  readonly #chosen = new Set<string>();

  constructor(folder: Folder, context: SaveContext<FileSettings>) {
    this.#folder = folder;
    this.#context = context;
    this.#choose = rememberAnswer(context.user);
  }

  choose(): Promise<(Place | { error: unknown })[]> {
    return placeEach(this.#context.notes, (note, lead) => this.#placeOf(note, lead));
  }

  async askIfTaken(path: Path): Promise<Place['ifTaken']> {
    const text = uiMessage(this.#context.isBatch ? 'namesTaken' : 'nameTaken', path.join('/'));
    return (await this.#choose({ text, answers: ['keepBoth', 'replace'] })) as Place['ifTaken'];
  }

  async #placeOf(note: ComposedNote, lead: ComposedNote): Promise<Place> {
    const { action, destination } = this.#context;
    const { settings } = destination;
    const folder = this.#folder;
    const leadPath = await pathOfNote(lead, action, settings.notes, settings.appendTo);
    const within = ({ subfolders, fileName }: ComposedNote): Path =>
      subfolders.length > 0 ? [...leadPath.slice(0, -1), ...subfolders, fileName] : leadPath;
    const images = folder.actualPath(await imageFolder(settings.images, folder.actualPath(within(lead)), lead.input));
    const place: Place = { wanted: folder.actualPath(within(note)), number: 1, images };
    if (action.adds) return place;

    const key = (): string => pathOf(place).join('/').toLowerCase();
    const exists = async (): Promise<boolean> => (await folder.sizeOf(pathOf(place))) !== undefined;
    if (this.#chosen.has(key())) place.ifTaken = 'keepBoth';
    else if (await exists()) place.ifTaken = await this.askIfTaken(place.wanted);
    if (place.ifTaken === 'keepBoth')
      do place.number++;
      while (this.#chosen.has(key()) || (await exists()));
    this.#chosen.add(key());
    return place;
  }
}
