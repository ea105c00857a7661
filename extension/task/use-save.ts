import { useEffect, useRef, useState } from 'preact/hooks';
import type { Destination } from '../destinations/destination.ts';
import { formOf } from '../destinations/forms.ts';
import type { Target } from '../destinations/targets.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import type { ManualRequest, SaveRequest, SaveStatus } from '../messaging/save-result.ts';
import type { Task } from '../messaging/task.ts';
import { type OpenQuestion, type Progress, type SavePortInfo, watchSave } from '../save/watch.ts';
import type { OpenPermission } from './questions.tsx';

export type SaveTask = Extract<Task, { name: 'save' | 'tabs' | 'manual' }>;

type Stage = OpenPermission | OpenQuestion | Progress | Exclude<SaveStatus, { moved: true } | { cancelled: true }>;

export interface WatchedSave {
  /** This is undefined until the background has handed the save over. */
  request: SaveRequest | undefined;
  /** This is undefined until the user has chosen where many tabs or a manual go. */
  stage: Stage | undefined;
  /** Starts a new save of the same note or tabs. This must be called from a click. */
  run(target: Target, manual?: ManualRequest): Promise<void>;
  /** Makes the save go on with the pages that it has read. */
  stop(): void;
}

const STARTING: Progress = { done: 0, total: 0 };

export function useSave(task: SaveTask): WatchedSave {
  const [request, setRequest] = useState(requestFor(task));
  const [stage, setStage] = useState<Stage | undefined>(request ? undefined : STARTING);
  const hasStopped = useRef(false);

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
        hasStopped: () => hasStopped.current,
        choose: (question) => waitFor((answer) => ({ question, answer })),
        ask: (permissions, reason) => waitFor((answer) => ({ permissions, reason, answer })),
      },
    );
    if ('moved' in status) setStage({ error: uiMessage('movedToTab') });
    else if (!('cancelled' in status)) setStage(status);
  }

  async function run({ name, destination }: Target, manual = request?.manual): Promise<void> {
    hasStopped.current = false;
    if (stage && 'question' in stage) stage.answer(undefined);
    setStage(STARTING);
    // A failure is ignored here, because the save that follows reports it.
    await formOf(destination)
      ?.askForAccess?.(destination as Destination<object>)
      .catch(() => {});
    const { capture, ...rest } = request as SaveRequest;
    await watch({ id: crypto.randomUUID(), request: { ...rest, manual, target: name } }, capture);
  }

  useEffect(() => void (task.name === 'save' && watch({ id: task.id })), []);
  function stop(): void {
    hasStopped.current = true;
    setStage(STARTING);
  }

  return { request, stage, run, stop };
}

function requestFor(task: SaveTask): SaveRequest | undefined {
  if (task.name === 'tabs') return { tabIds: task.tabIds, batch: { tags: task.tags } };
  return task.name === 'manual' ? { tabIds: [task.tabId] } : undefined;
}
