import { CodedError } from '../../i18n/errors.ts';
import { phrase } from '../../i18n/phrase.ts';
import type { Delivery, Destination, Outlet } from '../destination.ts';
import { asOneNote } from '../several.ts';

export const copy: Destination = (outlet, notes) => deliver(outlet, asOneNote(notes.map(({ note }) => note)));

export const copyText: Destination = async (outlet, notes) => {
  const texts = notes.map(async ({ capture: { draft, text }, input }) => {
    const plain = draft.note === undefined ? text : await outlet.toPlainText(draft.note);
    return notes.length > 1 ? `${input.meta.title}\n\n${plain}` : plain;
  });
  return deliver(outlet, (await Promise.all(texts)).join('\n\n\n'));
};

async function deliver(outlet: Outlet, text: string): Promise<Delivery> {
  if (!text.trim()) throw new CodedError('errorEmptyNote');
  await outlet.copy(text);
  return { outcome: 'copied', summary: phrase('copiedNote') };
}
