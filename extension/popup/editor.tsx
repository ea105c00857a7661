import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import type { Draft } from '../messaging/draft.ts';
import { PREVIEW_LENGTH } from '../messaging/page-api.ts';
import { compose, currentCapture, updateEditedNote, writtenNow } from './composing.ts';
import type { Presenter } from './presenter.ts';

/** This many characters are shown of a note that is too long to edit. */
const SAMPLE_LENGTH = 20_000;

/** Shows the whole note as text. The first keystroke turns it into a draft, which no longer follows the page. */
export function Editor({ presenter }: { presenter: Presenter }): VNode {
  const { draft, preview, view, isGone, keptCapture, asked } = presenter.state;
  const [generated, setGenerated] = useState<Pick<Draft, 'note' | 'written'>>({});

  useEffect(() => {
    if (draft.note !== undefined) return void presenter.run(() => updateEditedNote(presenter));
    if (isGone && !keptCapture) return undefined;
    let isWanted = true;
    presenter.run(async () => {
      const written = writtenNow(presenter.state);
      const composed = view?.isEmpty ? undefined : await compose(await currentCapture(presenter));
      const answers = composed?.input.promptAnswers;
      if (isWanted) setGenerated({ note: composed?.note ?? '', written: { ...written, answers } });
    });
    return () => {
      isWanted = false;
    };
  }, [preview, draft, asked]);

  const { note, written } = draft.note === undefined ? generated : draft;
  // Editing a shortened note would save only that part, so it is read-only.
  const isTooLong = draft.note === undefined && (note?.length ?? 0) > PREVIEW_LENGTH;
  return (
    <>
      <textarea
        name="note"
        aria-label={t('markdown')}
        spellcheck={false}
        readOnly={isTooLong || note === undefined}
        value={isTooLong ? note?.slice(0, SAMPLE_LENGTH) : (note ?? '')}
        onInput={(event) => presenter.edit({ note: event.currentTarget.value, written, discarded: undefined })}
      />
      {isTooLong && <p class="aside">{t('tooLongToEdit')}</p>}
    </>
  );
}
