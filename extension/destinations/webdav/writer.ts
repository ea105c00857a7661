import type { LinkToNote } from '../../save/files/note-link.ts';
import { fileWriter } from '../../save/files/writer.ts';
import { parseAddress } from './address.ts';
import { DavClient } from './client.ts';
import { openServer } from './open-server.ts';
import type { Settings } from './settings.ts';

export default fileWriter(openServer, linksOn);

/** A note's address has no user name or password. The browser asks for those. */
function linksOn({ address }: Settings): LinkToNote {
  const server = new DavClient(parseAddress(address), '', '');
  return (path) => server.urlOf(path);
}
