import { phrase } from '../../i18n/phrase.ts';
import type { Destination, Outlet } from '../destination.ts';

export const download: Destination<Outlet> = async (outlet, { note, fileName }) => {
  await outlet.download(fileName, note);
  return { outcome: 'handed-over', summary: phrase('fileHandedOver', fileName) };
};
