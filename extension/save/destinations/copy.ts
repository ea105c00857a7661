import { CodedError } from '../../i18n/errors.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import type { Delivery, Destination, SaveContext } from '../destination.ts';
import { asOneNote } from '../multiple-notes.ts';

export const copy: Destination = (context, notes) => deliver(context, asOneNote(notes.map(({ note }) => note)));

export const copyAsText: Destination = async (context, notes) => {
  const texts = notes.map(async ({ capture: { draft, text }, input }) => {
    const plain = draft.note === undefined ? text : await context.toPlainText(draft.note);
    return notes.length > 1 ? `${input.meta.title}\n\n${plain}` : plain;
  });
  return deliver(context, (await Promise.all(texts)).join('\n\n\n'));
};

async function deliver(context: SaveContext, text: string): Promise<Delivery> {
  if (!text.trim()) throw new CodedError('errorEmptyNote');
  await context.copy(text);
  return { outcome: 'copied', summary: uiMessage('copiedNote') };
}
