import { t } from '../i18n/translate.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import { callBackground, type PendingSave } from '../messaging/background-api.ts';
import { readTask, type Task } from '../messaging/task.ts';
import { pageContext } from '../save/contexts.ts';
import { save } from '../save/save.ts';
import { CLIPBOARD, withPriorAnswer } from '../save/user.ts';
import { mount } from '../ui/page.tsx';
import { reportFailure, reportOn, type TaskRunner } from './runner.ts';
import { saveTabs } from './save-tabs.ts';
import { TaskPage } from './task-page.tsx';
import './task.css';

const askForClipboard: TaskRunner = async (user) => {
  const isGranted = await user.ask(CLIPBOARD, uiMessage('clipboardReason'));
  return { summary: uiMessage(isGranted ? 'clipboardGranted' : 'clipboardRefused') };
};

async function describeTask(task: Task): Promise<{ title: string; runner: TaskRunner }> {
  const over = { title: t('name'), runner: async (): ReturnType<TaskRunner> => ({ summary: uiMessage('taskEnded') }) };
  // A restored browser session reopens this tab, but its tab ids then refer to other tabs.
  if (history.state) return over;
  history.replaceState('started', '');
  if (task.name === 'clipboard') return { title: t('taskClipboard'), runner: askForClipboard };
  if (task.name === 'tabs') return { title: t('taskTabs'), runner: saveTabs(task.tabIds, task.tags) };
  const save = await callBackground('takePendingSave', task.id);
  if (!save) return over;
  return { title: save.capture.draft.title || save.capture.meta.title || t('untitledNote'), runner: savePage(save) };
}

// The tab's own title stays, since the browser keeps that in its history and the page may have been private.
describeTask(readTask(location.hash)).then(({ title, runner }) => mount(<TaskPage title={title} runner={runner} />));

function savePage({ destination, capture, priorAnswer, error }: PendingSave): TaskRunner {
  return async (user, picked) => {
    if (error && !picked) return reportFailure(destination, error);
    // The set-up may have changed since the answer was given, and with it the file that was meant.
    const context = pageContext(withPriorAnswer(user, picked ? undefined : priorAnswer));
    return reportOn(picked ?? destination, save(picked ?? destination, context, capture));
  };
}
