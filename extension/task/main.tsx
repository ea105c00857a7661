import { phrase } from '../i18n/phrase.ts';
import { inWords, t } from '../i18n/translate.ts';
import { readTask, type Task } from '../messaging/task.ts';
import { MENU } from '../save/menu.ts';
import { CLIPBOARD } from '../save/permissions.ts';
import { settingsRecord } from '../storage/settings.ts';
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
  if (task.name === 'clipboard') return { title: t('taskClipboard'), job: askForClipboard };
  if (task.name === 'tabs') return { title: t('taskTabs'), job: (user) => saveTabs(task.tabIds, user) };
  const item = MENU.find(({ name }) => name === task.menuItem);
  // A restored session can bring back the tab of an earlier version.
  if (item?.runsIn !== 'task') return { title: t('name'), job: async () => ({ summary: phrase('taskOver') }) };
  const { value: settings } = await settingsRecord.read();
  return { title: inWords(item.label(settings)), job: (user) => savePage(task.tabId, item.destination, user) };
}

describeTask(readTask(location.hash)).then(({ title, job }) => {
  document.title = `${title} · Pith`;
  mount(<JobPage title={title} job={job} />);
});
