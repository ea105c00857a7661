import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { readTask } from '../messaging/task.ts';
import { CLIPBOARD } from '../save/permissions.ts';
import { mount } from '../ui/page.tsx';
import { Buttons, CloseButton } from './buttons.tsx';
import { AskPermission } from './questions.tsx';
import { ReportView } from './report-view.tsx';
import { SavePage } from './save-page.tsx';
import { TaskFrame } from './task-frame.tsx';
import './task.css';

function Ended({ summary }: { summary: UiMessage }): VNode {
  return (
    <ReportView summary={summary}>
      <Buttons>
        <CloseButton label="close" />
      </Buttons>
    </ReportView>
  );
}

function ClipboardPage(): VNode {
  const [isGranted, setGranted] = useState<boolean>();
  return (
    <TaskFrame title={t('taskClipboard')}>
      {isGranted === undefined ? (
        <AskPermission permissions={CLIPBOARD} reason={uiMessage('clipboardReason')} answer={setGranted} />
      ) : (
        <Ended summary={uiMessage(isGranted ? 'clipboardGranted' : 'clipboardRefused')} />
      )}
    </TaskFrame>
  );
}

function pageForTask(): VNode {
  // A restored browser session reopens this tab, but its tab ids then refer to other tabs.
  if (history.state)
    return (
      <TaskFrame title={t('name')}>
        <Ended summary={uiMessage('taskEnded')} />
      </TaskFrame>
    );
  history.replaceState('started', '');
  const task = readTask(location.hash);
  return task.name === 'clipboard' ? <ClipboardPage /> : <SavePage task={task} />;
}

mount(pageForTask());
