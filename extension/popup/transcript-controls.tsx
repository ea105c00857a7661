import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import type { TranscriptChoice, TranscriptView, View } from '../messaging/page-api.ts';
import type { Presenter } from './presenter.ts';

export interface TranscriptProps {
  presenter: Presenter;
  view: View;
  isLocked: boolean;
}

/** The switch of a transcript, and the choice of its language where there are several. */
export function TranscriptControls({ presenter, view, isLocked }: TranscriptProps): VNode {
  const shown = view.transcript as TranscriptView;
  const { isOn, used, id = used, choices } = shown;
  const choose = (change: TranscriptChoice): void => presenter.choose({ transcript: { ...shown, ...change } });
  return (
    <div class="transcript">
      <label class="comments">
        <input
          type="checkbox"
          name="transcript"
          checked={isOn}
          disabled={isLocked}
          onChange={(event) => choose({ isOn: event.currentTarget.checked })}
        />
        {t('includeTranscript')}
      </label>
      {isOn && choices.length > 1 && (
        <select
          name="transcript-language"
          aria-label={t('transcriptLanguage')}
          value={id}
          disabled={isLocked}
          onChange={(event) => choose({ id: event.currentTarget.value })}
        >
          {choices.map((choice) => (
            <option key={choice.id} value={choice.id}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
