import { pathOf } from '../../../src/note/path.ts';
import type { Entry } from '../../destinations/locator.ts';
import type { Path } from '../../save/paths.ts';

const MAX_PATHS = 200;
const NOTE_EXTENSION = /\.md$/i;

/** Suggests paths from a destination's real folders. Each folder is listed once, and only when a path leads to it. */
export class PathSuggestions {
  readonly #list: (folder: Path) => Promise<Entry[]>;
  readonly #wantsNote: boolean;
  readonly #listings = new Map<string, Promise<Entry[]>>();

  /** With `wantsNote`, notes are suggested too, and a folder ends in a slash. */
  constructor(list: (folder: Path) => Promise<Entry[]>, wantsNote: boolean) {
    this.#list = list;
    this.#wantsNote = wantsNote;
  }

  /** Gives what is in the folder that `value` names, and then what is beside it. */
  async for(value: string, isTyped: boolean): Promise<string[]> {
    const path = pathOf([value]);
    const inside = await this.#pathsIn(path);
    const begun = /[/\\]\s*$/.test(value) ? undefined : path.at(-1);
    const beside = begun === undefined ? [] : await this.#pathsIn(path.slice(0, -1));
    const found = isTyped
      ? beside.filter((each) => hasText(pathOf([each]).at(-1) ?? '', begun ?? ''))
      : [...beside, ...(await this.#pathsIn([]))];
    return [...new Set([...inside, ...found])].slice(0, MAX_PATHS);
  }

  async #pathsIn(folder: Path): Promise<string[]> {
    return (await this.#entriesIn(folder)).flatMap(({ name, isFolder }) => {
      const path = [...folder, name].join('/');
      if (isFolder) return this.#wantsNote ? `${path}/` : path;
      return this.#wantsNote && NOTE_EXTENSION.test(name) ? path.replace(NOTE_EXTENSION, '') : [];
    });
  }

  async #entriesIn(folder: Path): Promise<Entry[]> {
    const isIt = ({ name, isFolder }: Entry): boolean => isFolder && name === folder.at(-1);
    if (folder.length > 0 && !(await this.#entriesIn(folder.slice(0, -1))).some(isIt)) return [];
    const key = folder.join('/');
    const listing =
      this.#listings.get(key) ??
      this.#list(folder).then((entries) =>
        entries.filter(({ name }) => !name.startsWith('.')).sort((one, other) => one.name.localeCompare(other.name)),
      );
    this.#listings.set(key, listing);
    return listing;
  }
}

export function matchingPaths(paths: string[], typed: string): string[] {
  return paths.filter((path) => hasText(path, typed.trim()));
}

function hasText(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}
