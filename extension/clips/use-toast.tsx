import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { describeError, t } from '../i18n/translate.ts';
import { Button } from '../ui/button.tsx';

export interface Deletion {
  /** A sentence that says what was deleted. */
  text: string;
  undo(): Promise<unknown>;
}

/** Runs work, and shows the sentence, the deletion or the error that it ends in, if any. */
export type Report = (work: () => Promise<string | Deletion | undefined>, meanwhile?: string) => Promise<void>;

/** The toast says how the last action ended, and offers to undo each deletion, the latest first. */
export function useToast(): { toast: VNode; report: Report } {
  const [deletions, setDeletions] = useState<Deletion[]>([]);
  const [message, setMessage] = useState<{ text: string; isError?: boolean }>();
  const undoButton = useRef<HTMLButtonElement>(null);
  const last = deletions.at(-1);
  // The delete button is gone after a deletion, so the focus moves to Undo.
  useEffect(() => undoButton.current?.focus({ preventScroll: true }), [last]);

  const report: Report = async (work, meanwhile) => {
    if (meanwhile) setMessage({ text: meanwhile });
    try {
      const result = await work();
      setMessage(typeof result === 'string' ? { text: result } : undefined);
      if (typeof result === 'object') setDeletions((earlier) => [...earlier, result]);
    } catch (error) {
      setMessage({ text: describeError(error), isError: true });
    }
  };

  async function restore(deletion: Deletion): Promise<string> {
    await deletion.undo();
    setDeletions((all) => all.filter((other) => other !== deletion));
    return t('marksRestored');
  }

  const toast = (
    <div class="toast" role="status">
      {(message || last) && (
        <p>
          {message && <span class={message.isError ? 'error' : undefined}>{message.text}</span>}
          {last && (
            <>
              <span>{last.text}</span>
              <button
                type="button"
                name="undo"
                class="link"
                ref={undoButton}
                onClick={() => report(() => restore(last))}
              >
                {t('undo')}
              </button>
            </>
          )}
          {message && <Button name="dismiss" class="link" label={t('dismiss')} onClick={() => setMessage(undefined)} />}
        </p>
      )}
    </div>
  );
  return { toast, report };
}
