import { phrase } from '../i18n/phrase.ts';
import { t } from '../i18n/translate.ts';
import { readTask } from '../messaging/task.ts';
import { CLIPBOARD } from '../save/permissions.ts';
import { mount } from '../ui/mount.ts';
import { clipImages } from './clip-images.ts';
import { clipTabs } from './clip-tabs.ts';
import type { Job } from './job.ts';
import { JobPage } from './job-page.tsx';
import './task.css';

function describeTask(): { title: string; job: Job } {
  const task = readTask(location.hash);
  if (task.name === 'tabs') return { title: t('taskTabs'), job: (user) => clipTabs(task.tabIds, user) };
  if (task.name === 'images') return { title: t('downloadImages'), job: (user) => clipImages(task, user) };
  return {
    title: t('taskClipboard'),
    job: async (user) => {
      const isGranted = await user.ask(CLIPBOARD, phrase('clipboardReason'));
      return { summary: t(isGranted ? 'clipboardGranted' : 'clipboardRefused'), problems: [] };
    },
  };
}

const { title, job } = describeTask();
document.title = `${title} · Pith`;
mount(<JobPage title={title} job={job} />);
