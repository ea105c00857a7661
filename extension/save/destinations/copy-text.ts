import { phrase } from '../../i18n/phrase.ts';
import type { Destination, MenuItem, PopupOutlet } from '../destination.ts';

const copyText: Destination<PopupOutlet> = async (outlet, { capture: { draft, text } }) => {
  await outlet.copy(draft.note === undefined ? text : outlet.toPlainText(draft.note));
  return { outcome: 'copied', summary: phrase('copiedNote') };
};

export const menu: MenuItem[] = [
  { name: 'text', group: 'formats', label: () => phrase('copyText'), runsIn: 'popup', destination: copyText },
];
