import { CodedError } from '../../i18n/errors.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import { adaptNote } from '../../save/adapt.ts';
import { linkedDocuments } from '../../save/link-notes.ts';
import { asOneNote } from '../../save/multiple-notes.ts';
import { callOwnDocument } from '../../save/own-document.ts';
import type { Notes, Writer } from '../../save/writer.ts';

export default {
  async open({ user, action }) {
    return async (notes) => {
      const text = action.name === 'text' ? await plainTextOf(notes) : await markdownOf(notes);
      if (!text.trim()) throw new CodedError('errorEmptyNote');
      return { outcome: 'copied', commit: () => user.copy(text).then(() => uiMessage('copiedNote')) };
    };
  },
} satisfies Writer;

async function markdownOf(notes: Notes): Promise<string> {
  const linked = linkedDocuments(notes, {});
  return asOneNote(await Promise.all(notes.map((note) => adaptNote(note, { linked }))));
}

async function plainTextOf(notes: Notes): Promise<string> {
  const texts = notes.map(async ({ capture: { draft, text }, input }) => {
    const whole = input.remark ? `${input.remark}\n\n${text}` : text;
    const plain = draft.note === undefined ? whole : await callOwnDocument('toPlainText', draft.note);
    return notes.length > 1 ? `${input.meta.title}\n\n${plain}` : plain;
  });
  return (await Promise.all(texts)).join('\n\n\n');
}
