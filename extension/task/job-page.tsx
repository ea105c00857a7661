import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser, { type Permissions } from 'webextension-polyfill';
import { CodedError, faultOf } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import { inWords, t } from '../i18n/translate.ts';
import { downloadFile } from '../save/download-file.ts';
import { useLeaveGuard } from '../ui/leave-guard.ts';
import type { Job, Report } from './job.ts';

interface Question {
  permissions: Permissions.Permissions;
  reason: Phrase;
  answer(isGranted: boolean): void;
}

interface GivenFile {
  name: string;
  content: Blob;
}

type Stage = { question: Question } | { done: number; total: number } | { report: Report };

export function JobPage({ title, job }: { title: string; job: Job }): VNode {
  const [stage, setStage] = useState<Stage>({ done: 0, total: 0 });
  const [file, setFile] = useState<GivenFile>();

  async function ask(permissions: Permissions.Permissions, reason: Phrase): Promise<boolean> {
    if (await browser.permissions.contains(permissions)) return true;
    return new Promise((answer) => setStage({ question: { permissions, reason, answer } }));
  }

  function giveFile(name: string, content: Blob): void {
    downloadFile(name, content);
    setFile({ name, content });
  }

  async function start(): Promise<Report> {
    // A restored session brings this tab back, when its tab numbers mean other tabs.
    if (history.state) throw new CodedError('taskOver');
    history.replaceState('started', '');
    return job({ ask, giveFile, showProgress: (done, total) => setStage({ done, total }) });
  }

  useEffect(() => {
    start()
      .catch((error: unknown) => ({ summary: faultOf(error) }))
      .then((report) => setStage({ report }));
  }, []);
  useLeaveGuard('total' in stage);

  return (
    <main>
      <h1>
        <img src="/icons/128.png" alt="" width="28" height="28" />
        {title}
      </h1>
      <div aria-live="polite">
        {'question' in stage && <Ask {...stage.question} />}
        {'total' in stage && (
          <label>
            {stage.total > 0 ? t('progress', stage.done, stage.total) : t('reading')}
            <progress max={stage.total} value={stage.done} />
            <small class="muted">{t('keepTabOpen')}</small>
          </label>
        )}
        {'report' in stage && <Ending {...stage.report} file={file} />}
      </div>
    </main>
  );
}

function Ask({ permissions, reason, answer }: Question): VNode {
  return (
    <>
      <p class="reason">{inWords(reason)}</p>
      <footer>
        <button
          type="button"
          name="allow"
          class="primary"
          onClick={() => browser.permissions.request(permissions).then(answer, () => answer(false))}
        >
          {t('allow')}
        </button>
        <button type="button" name="refuse" onClick={() => answer(false)}>
          {t('notNow')}
        </button>
      </footer>
    </>
  );
}

function Ending({ summary, problems, warnings = [], file }: Report & { file: GivenFile | undefined }): VNode {
  return (
    <>
      <p class="summary">{inWords(summary)}</p>
      {warnings.map(inWords).map((warning) => (
        <p key={warning} class="error">
          {warning}
        </p>
      ))}
      {problems && problems.items.length > 0 && (
        <>
          <h2>{inWords(problems.title)}</h2>
          <ul>
            {problems.items.map(({ subject, reason }, index) => (
              <li key={index}>
                <b>{typeof subject === 'string' ? subject : inWords(subject)}</b>{' '}
                <span class="muted">{inWords(reason)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      <footer>
        <button
          type="button"
          class="primary"
          ref={(button) => button?.focus({ preventScroll: true })}
          onClick={closeTab}
        >
          {t('close')}
        </button>
        {file && (
          <button type="button" onClick={() => downloadFile(file.name, file.content)}>
            {t('downloadAgain')}
          </button>
        )}
      </footer>
    </>
  );
}

async function closeTab(): Promise<void> {
  await browser.tabs.remove((await browser.tabs.getCurrent()).id as number);
}
