import type { VNode } from 'preact';
import type { Destination } from '../destinations/destination.ts';
import { labelOf } from '../destinations/labels.ts';
import {
  FIXED_TARGETS,
  favouritesOf,
  findTarget,
  suggestedTarget,
  type Target,
  targetsOf,
} from '../destinations/targets.ts';
import { t } from '../i18n/translate.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import type { SaveRequest } from '../messaging/save-result.ts';
import { nameForSeveral } from '../save/multiple-notes.ts';
import { useLive } from '../set-up/use-live.ts';
import { readyDestinations } from '../storage/destinations.ts';
import { destinationsRecord } from '../storage/history.ts';
import { settingsRecord } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { useLeaveGuard } from '../ui/hooks.ts';
import { Buttons, Choices, CloseButton, type Offers } from './buttons.tsx';
import { ManualChoice, takesSet } from './manual-choice.tsx';
import { AskPermission, AskQuestion } from './questions.tsx';
import { ReportView } from './report-view.tsx';
import { SetUp } from './set-up.tsx';
import { TaskFrame } from './task-frame.tsx';
import { type SaveTask, useSave } from './use-save.ts';

/** Shows a save that has moved to this tab, or one of many tabs or a manual, which asks for the target first. */
export function SavePage({ task }: { task: SaveTask }): VNode | null {
  const { request, stage, run, stop } = useSave(task);
  const stored = useLive(readTargets, 'storage');
  useLeaveGuard(stage !== undefined && 'total' in stage);
  if (!stored) return null;
  const { all, ready, recent } = stored;
  const target = findTarget(request?.target, all);
  const offer = (targets: Target[]): Offers => ({
    targets: request?.manual?.asSet ? targets.filter(takesSet) : targets,
    run,
    labelOf: (each) => labelIn(request, each),
  });

  function body(): VNode {
    if (!stage) {
      const { main } = favouritesOf(all, recent);
      const count = request?.tabIds.length ?? 0;
      // Many pages are seldom wanted on the clipboard.
      const likeliest = main.action.place === 'fixed' ? FIXED_TARGETS.toReversed() : [main];
      const offers = offer([...likeliest, ...targetsOf(ready), suggestedTarget(all)]);
      if (task.name === 'manual') return <ManualChoice {...offers} tabId={task.tabId} run={run} />;
      return (
        <ReportView summary={uiMessage(count === 1 ? 'tabsWhereOne' : 'tabsWhere', count)}>
          <Choices {...offers} />
        </ReportView>
      );
    }
    if ('permissions' in stage) return <AskPermission {...stage} />;
    if ('question' in stage)
      return <AskQuestion {...stage} {...offer(stage.question.offersSuggested ? [suggestedTarget(all)] : [])} />;
    if ('total' in stage)
      return (
        <>
          <label>
            {stage.total > 0 ? t('progress', stage.done, stage.total) : t('working')}
            <progress max={stage.total} value={stage.done} />
            <small class="muted">{t(task.name === 'manual' ? 'keepTabsOpen' : 'keepTabOpen')}</small>
          </label>
          {stage.mayStop && (
            <Buttons>
              <Button name="stop" label={t('manualStop')} onClick={stop} />
            </Buttons>
          )}
        </>
      );
    if ('result' in stage)
      return (
        <ReportView {...stage.result}>
          <Buttons>
            <CloseButton label="close" />
            {/* The browser does not say whether such a note has arrived. */}
            {target && stage.result.outcome === 'handed-over' && (
              <Button name="again" label={t('sendAgain')} onClick={() => run(target)} />
            )}
          </Buttons>
        </ReportView>
      );
    return (
      <ReportView summary={stage.error} problems={stage.problems}>
        {target && <SetUp key={target.name} destination={target.destination} />}
        <Choices {...offer(request?.tabIds.length ? alternativesTo(target) : [])} />
      </ReportView>
    );
  }

  return <TaskFrame title={task.name === 'manual' ? t('taskManual') : titleOf(request)}>{body()}</TaskFrame>;
}

async function readTargets(): Promise<{ all: Destination[]; ready: Destination[]; recent: string[] }> {
  const [settings, ready, recent] = await Promise.all([
    settingsRecord.read(),
    readyDestinations(),
    destinationsRecord.read(),
  ]);
  return { all: settings.value.destinations, ready, recent: recent.value };
}

/** After a failure, the user can try again, or take the note in a way that needs no set-up. */
function alternativesTo(failed: Target | undefined): Target[] {
  const withImages = failed?.action.takesImages ? targetsOf([]).filter(({ action }) => action.takesImages) : [];
  return [...(failed ? [failed] : []), ...withImages, ...FIXED_TARGETS];
}

function labelIn(request: SaveRequest | undefined, target: Target): string {
  return labelOf(target, { ownName: request?.batch && target.action.joins && nameForSeveral() });
}

function titleOf(request: SaveRequest | undefined): string {
  if (!request?.capture) return t(request?.batch ? 'taskTabs' : 'name');
  return request.capture.draft.title || request.capture.meta.title || t('untitledNote');
}
