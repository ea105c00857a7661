import { phrase } from '../../i18n/phrase.ts';
import type { ClipboardOutlet, Destination } from '../destination.ts';

export const copy: Destination<ClipboardOutlet> = async (outlet, { note }) => {
  await outlet.copy(note);
  return { outcome: 'copied', summary: phrase('copiedNote') };
};
