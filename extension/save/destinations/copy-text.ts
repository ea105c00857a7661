import { CodedError } from '../../i18n/errors.ts';
import { phrase } from '../../i18n/phrase.ts';
import type { Destination, MenuItem, PopupOutlet } from '../destination.ts';

const copyText: Destination<PopupOutlet> = async (outlet, { capture: { draft, text } }) => {
  const plain = draft.note === undefined ? text : outlet.toPlainText(draft.note);
  if (!plain.trim()) throw new CodedError('errorEmptyNote');
  await outlet.copy(plain);
  return { outcome: 'copied', summary: phrase('copiedNote') };
};

export const menu: MenuItem[] = [
  { name: 'text', group: 'formats', label: () => phrase('copyText'), runsIn: 'popup', destination: copyText },
];
