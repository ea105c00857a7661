import { decoded } from '../../../src/shared/address/decode.ts';
import { type Path, pathOfNote } from '../../save/paths.ts';
import type { Destination } from '../destination.ts';
import type { Entry, Locator } from '../locator.ts';
import { clientFor } from './open-server.ts';
import type { Settings } from './settings.ts';

export default {
  folderLabel: 'folderField',
  locate: (note, action, { settings }) => pathOfNote(note, action, settings.notes, settings.appendTo),
  list,
} satisfies Locator<Settings>;

async function list(destination: Destination<Settings>, folder: Path): Promise<Entry[]> {
  const dav = await clientFor(destination);
  const xml = new DOMParser().parseFromString((await dav.describe([...folder, ''], 1)) ?? '', 'application/xml');
  const members = Array.from(xml.getElementsByTagNameNS('DAV:', 'response'), (response) => {
    const href = response.getElementsByTagNameNS('DAV:', 'href')[0]?.textContent ?? '';
    const names = href.trim().split('/').filter(Boolean);
    return { names, isFolder: response.getElementsByTagNameNS('DAV:', 'collection').length > 0 };
  });
  // The answer has the folder itself too. Behind a proxy, its path need not be the one that was asked for.
  const depth = Math.min(...members.map(({ names }) => names.length));
  return members
    .filter(({ names }) => names.length > depth)
    .map(({ names, isFolder }) => ({ name: decoded(names.at(-1) as string), isFolder }));
}
