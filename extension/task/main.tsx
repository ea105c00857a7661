import { phrase } from '../i18n/phrase.ts';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { readTask, type Task } from '../messaging/task.ts';
import { CLIPBOARD } from '../save/permissions.ts';
import { mount } from '../ui/mount.ts';
import type { Job } from './job.ts';
import { JobPage } from './job-page.tsx';
import { savePage } from './save-page.ts';
import { saveTabs } from './save-tabs.ts';
import './task.css';

const askForClipboard: Job = async (user) => {
  const isGranted = await user.ask(CLIPBOARD, phrase('clipboardReason'));
  return { summary: phrase(isGranted ? 'clipboardGranted' : 'clipboardRefused') };
};

async function describeTask(task: Task): Promise<{ title: string; job: Job }> {
  const over = { title: t('name'), job: async (): ReturnType<Job> => ({ summary: phrase('taskOver') }) };
  // A restored session brings this tab back, when its tab numbers mean other tabs.
  if (history.state) return over;
  history.replaceState('started', '');
  if (task.name === 'clipboard') return { title: t('taskClipboard'), job: askForClipboard };
  if (task.name === 'tabs') return { title: t('taskTabs'), job: saveTabs(task.tabIds, task.tags) };
  const save = await callBackground('takeUnfinished', task.id);
  if (!save) return over;
  return { title: save.capture.draft.title || save.capture.meta.title || t('note'), job: savePage(save) };
}

// The tab's own title stays, since the browser keeps that in its history and the page may have been private.
describeTask(readTask(location.hash)).then(({ title, job }) => mount(<JobPage title={title} job={job} />));
