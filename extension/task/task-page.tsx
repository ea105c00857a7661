import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { uiMessageOf } from '../i18n/errors.ts';
import { t } from '../i18n/translate.ts';
import { DESTINATIONS, type DestinationName } from '../messaging/destinations.ts';
import type { Progress } from '../messaging/save-port.ts';
import { downloadFile } from '../save/download-file.ts';
import type { User } from '../save/user.ts';
import { readyFolder } from '../set-up/choose-folder.ts';
import { useLeaveGuard } from '../ui/hooks.ts';
import { AskPermission, AskQuestion, type OpenPermission, type OpenQuestion } from './questions.tsx';
import { type GivenFile, ReportView } from './report-view.tsx';
import type { Report, TaskRunner } from './runner.ts';

type Stage = { permission: OpenPermission } | { question: OpenQuestion } | Progress | { report: Report };

const STARTING: Stage = { done: 0, total: 0 };

export function TaskPage({ title, runner }: { title: string; runner: TaskRunner }): VNode {
  const [stage, setStage] = useState<Stage>(STARTING);
  const [file, setFile] = useState<GivenFile>();

  function waitFor<Answer>(stageFor: (answer: (given: Answer) => void) => Stage): Promise<Answer> {
    return new Promise<Answer>((answer) => setStage(stageFor(answer))).finally(() => setStage(STARTING));
  }

  const user: User = {
    ask: async (permissions, reason) =>
      (await browser.permissions.contains(permissions)) ||
      waitFor<boolean>((answer) => ({ permission: { permissions, reason, answer } })),
    choose: (question) => waitFor((answer) => ({ question: { ...question, answer } })),
    showProgress: (done, total) => setStage({ done, total }),
    giveFile(name: string, content: Blob): void {
      downloadFile(name, content);
      setFile({ name, content });
    },
  };

  async function run(picked?: DestinationName): Promise<void> {
    setStage(STARTING);
    // A failure is ignored here, because the save that follows reports it.
    if (picked && DESTINATIONS[picked].setUp === 'folder') await readyFolder().catch(() => {});
    setStage({ report: await runner(user, picked).catch((error: unknown) => ({ summary: uiMessageOf(error) })) });
  }

  useEffect(() => void run(), []);
  useLeaveGuard('total' in stage);

  return (
    <main>
      <h1>
        <img src="/icons/128.png" alt="" width="28" height="28" />
        {title}
      </h1>
      <div aria-live="polite">
        {'permission' in stage && <AskPermission {...stage.permission} />}
        {'question' in stage && <AskQuestion {...stage.question} run={run} />}
        {'total' in stage && (
          <label>
            {stage.total > 0 ? t('progress', stage.done, stage.total) : t('working')}
            <progress max={stage.total} value={stage.done} />
            <small class="muted">{t('keepTabOpen')}</small>
          </label>
        )}
        {'report' in stage && <ReportView {...stage.report} file={file} run={run} />}
      </div>
    </main>
  );
}
