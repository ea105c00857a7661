import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { App } from '../popup/app.tsx';
import { NoticeList } from '../popup/notices.tsx';
import { useAwaited } from '../ui/hooks.ts';
import { mount } from '../ui/page.tsx';
import { otherPagesNotices } from './other-pages.ts';
import type { Panel } from './panel.ts';

export function showPanel(panel: Panel): void {
  panel.onChange = () => mount(<PanelApp panel={panel} />);
}

function PanelApp({ panel }: { panel: Panel }): VNode {
  const { shown } = panel;
  const code = shown?.state.refusal?.code;
  return (
    <>
      <NoticeList notices={otherPagesNotices(panel)} />
      {code === 'pressButton' || code === 'errorOwnPage' ? (
        <Idle code={code} />
      ) : (
        // The key keeps one page's interface from passing its state on to the next.
        shown && <App key={shown} presenter={shown} isPanel />
      )}
    </>
  );
}

/** Stands in for the refusal where no button in the panel could help. */
function Idle({ code }: { code: 'pressButton' | 'errorOwnPage' }): VNode {
  const commands = useAwaited(() => browser.commands.getAll(), [code]);
  const shortcut = commands?.find(({ name }) => name === '_execute_action')?.shortcut;
  return (
    <main class="refusal">
      <img src="/icons/128.png" alt="" width="40" height="40" />
      <p role="status">
        {t(code)}
        {code === 'pressButton' && shortcut && (
          <small>
            {t('welcomeKey')} <kbd>{shortcut}</kbd>
          </small>
        )}
      </p>
    </main>
  );
}
