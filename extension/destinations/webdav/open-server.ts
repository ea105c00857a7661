import browser from 'webextension-polyfill';
import { SetUpError } from '../../i18n/errors.ts';
import type { Destination } from '../destination.ts';
import { parseAddress, permissionFor } from './address.ts';
import { DavClient } from './client.ts';
import { DavFolder } from './folder.ts';
import { PASSWORD, type Settings } from './settings.ts';

export async function openServer(destination: Destination<Settings>, saveId: string): Promise<DavFolder> {
  const folder = new DavFolder(await clientFor(destination), saveId);
  await folder.check();
  return folder;
}

export async function clientFor({ id, settings }: Destination<Settings>): Promise<DavClient> {
  const known = await PASSWORD.read(id);
  const url = settings.address && parseAddress(settings.address);
  if (!url || known?.origin !== url.origin) throw new SetUpError('webdavNotConnected');
  const dav = new DavClient(url, settings.user, known.password);
  if (!(await browser.permissions.contains(permissionFor(url)))) throw new SetUpError('webdavNoPermission', dav.host);
  return dav;
}
