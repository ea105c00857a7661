import { useEffect, useState } from 'preact/hooks';
import type { Destination } from '../destinations/destination.ts';
import { formOf } from '../destinations/forms.ts';
import type { Target } from '../destinations/targets.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import type { SaveRequest, SaveStatus } from '../messaging/save-result.ts';
import type { Task } from '../messaging/task.ts';
import { type OpenQuestion, type Progress, type SavePortInfo, watchSave } from '../save/watch.ts';
import type { OpenPermission } from './questions.tsx';

export type SaveTask = Extract<Task, { name: 'save' | 'tabs' }>;

type Stage = OpenPermission | OpenQuestion | Progress | Exclude<SaveStatus, { moved: true } | { cancelled: true }>;

export interface WatchedSave {
  /** This is undefined until the background has handed the save over. */
  request: SaveRequest | undefined;
  /** This is undefined until the user has chosen where many tabs go. */
  stage: Stage | undefined;
  /** Starts a new save of the same note or tabs. This must be called from a click. */
  run(target: Target): Promise<void>;
}

const STARTING: Progress = { done: 0, total: 0 };

export function useSave(task: SaveTask): WatchedSave {
  const isBatch = task.name === 'tabs';
  const [request, setRequest] = useState<SaveRequest | undefined>(
    isBatch ? { tabIds: task.tabIds, batch: { tags: task.tags } } : undefined,
  );
  const [stage, setStage] = useState<Stage | undefined>(isBatch ? undefined : STARTING);

  function waitFor<Answer>(stageFor: (answer: (given: Answer) => void) => Stage): Promise<Answer> {
    return new Promise<Answer>((answer) => setStage(stageFor(answer))).finally(() => setStage(STARTING));
  }

  async function watch(info: Omit<SavePortInfo, 'isTab'>, capture?: SaveRequest['capture']): Promise<void> {
    const status = await watchSave(
      { ...info, isTab: true },
      {
        capture: async () => capture,
        takeOver: setRequest,
        showProgress: setStage,
        choose: (question) => waitFor((answer) => ({ question, answer })),
        ask: (permissions, reason) => waitFor((answer) => ({ permissions, reason, answer })),
      },
    );
    if ('moved' in status) setStage({ error: uiMessage('movedToTab') });
    else if (!('cancelled' in status)) setStage(status);
  }

  async function run({ name, destination }: Target): Promise<void> {
    if (stage && 'question' in stage) stage.answer(undefined);
    setStage(STARTING);
    // A failure is ignored here, because the save that follows reports it.
    await formOf(destination)
      ?.askForAccess?.(destination as Destination<object>)
      .catch(() => {});
    const { capture, ...rest } = request as SaveRequest;
    await watch({ id: crypto.randomUUID(), request: { ...rest, target: name } }, capture);
  }

  useEffect(() => void (task.name === 'save' && watch({ id: task.id })), []);
  return { request, stage, run };
}
