import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser, { type Permissions } from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import { describeError, inWords, t } from '../i18n/translate.ts';
import { downloadFile } from '../save/download-file.ts';
import type { Job, Result } from './job.ts';

interface Question {
  permissions: Permissions.Permissions;
  reason: Phrase;
  answer(isGranted: boolean): void;
}

type Stage = { question: Question } | { done: number; total: number } | { result: Result } | { error: string };

export function JobPage({ title, job }: { title: string; job: Job }): VNode {
  const [stage, setStage] = useState<Stage>({ done: 0, total: 0 });

  async function ask(permissions: Permissions.Permissions, reason: Phrase): Promise<boolean> {
    if (await browser.permissions.contains(permissions)) return true;
    return new Promise((answer) => setStage({ question: { permissions, reason, answer } }));
  }

  async function run(): Promise<void> {
    // A restored session brings this tab back, when its tab numbers mean other tabs.
    if (history.state) throw new CodedError('taskOver');
    history.replaceState('started', '');
    const result = await job({ ask, showProgress: (done, total) => setStage({ done, total }) });
    if (result.file) downloadFile(result.file.name, result.file.content);
    setStage({ result });
  }

  useEffect(() => {
    run().catch((error) => setStage({ error: describeError(error) }));
  }, []);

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
          </label>
        )}
        {'result' in stage && <Report {...stage.result} />}
        {'error' in stage && <Report summary={stage.error} problems={[]} />}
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

function Report({ summary, file, problemsTitle, problems, warnings = [] }: Result): VNode {
  return (
    <>
      <p class="summary">{summary}</p>
      {[...new Set(warnings.map(inWords))].map((warning) => (
        <p key={warning} class="error">
          {warning}
        </p>
      ))}
      {problems.length > 0 && (
        <>
          <h2>{problemsTitle}</h2>
          <ul>
            {problems.map(({ subject, reason }, index) => (
              <li key={index}>
                <b>{subject}</b> <span class="muted">{inWords(reason)}</span>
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
