import type { ComponentChildren, VNode } from 'preact';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { useLive } from '../set-up/use-live.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { PageTitle } from '../ui/page.tsx';

interface StepProps {
  title: string;
  picture: VNode;
  children: ComponentChildren;
}

async function readToolbarState(): Promise<{ isPinned: boolean; key: string }> {
  const [{ isOnToolbar }, commands] = await Promise.all([browser.action.getUserSettings(), browser.commands.getAll()]);
  return {
    isPinned: Boolean(isOnToolbar),
    key: commands.find(({ name }) => name === '_execute_action')?.shortcut ?? '',
  };
}

export function WelcomePage(): VNode | null {
  const toolbar = useLive(readToolbarState, 'focus', 'pinning');
  if (!toolbar) return null;
  return (
    <main>
      <PageTitle text={t('welcomeTitle')} />
      <ol>
        <Step title={t('welcomePin')} picture={<Pinning />}>
          <p>{t('welcomePinHow')}</p>
          <p class="done" role="status">
            {toolbar.isPinned && (
              <>
                <Icon name="check" />
                {t('welcomePinned')}
              </>
            )}
          </p>
        </Step>
        <Step title={t('welcomeClick')} picture={<Article />}>
          <p>{t('welcomeClickHow')}</p>
          {toolbar.key && (
            <p class="muted">
              {t('welcomeKey')} <kbd>{toolbar.key}</kbd>
            </p>
          )}
        </Step>
        <Step title={t('welcomeSave')} picture={<Popup />}>
          <p>{t('welcomeSaveHow')}</p>
        </Step>
      </ol>
      <footer>
        <Button name="options" label={t('welcomeOptions')} onClick={() => browser.runtime.openOptionsPage()} />
        <span class="muted">{t('welcomeOptionsHint')}</span>
      </footer>
    </main>
  );
}

function Step({ title, picture, children }: StepProps): VNode {
  return (
    <li>
      <section>
        <svg class="picture" viewBox="0 0 240 120" aria-hidden="true">
          {picture}
        </svg>
        <h2>{title}</h2>
        {children}
      </section>
    </li>
  );
}

function Pinning(): VNode {
  return (
    <>
      <rect class="box" x="12" y="14" width="160" height="24" rx="12" />
      <path class="symbol" d="M191 20h5a3 3 0 1 1 6 0h5v5a3 3 0 1 1 0 6v5h-16v-5a3 3 0 1 0 0-6z" />
      <rect class="box" x="78" y="50" width="150" height="52" rx="8" />
      <image href="/icons/48.png" x="92" y="66" width="20" height="20" />
      <text x="120" y="81">
        {t('name')}
      </text>
      <path class="symbol" d="M198 66h12M200 66v8l-4 4h16l-4-4v-8M204 78v9" />
    </>
  );
}

function Article(): VNode {
  return (
    <>
      <rect class="box" x="12" y="14" width="180" height="24" rx="12" />
      <image href="/icons/48.png" x="203" y="15" width="22" height="22" />
      <rect class="kept" x="14" y="50" width="150" height="58" rx="5" />
      <path class="lines" d="M26 64h126M26 79h126M26 94h84M180 64h44M180 79h44" />
    </>
  );
}

function Popup(): VNode {
  return (
    <>
      <rect class="box" x="36" y="10" width="168" height="100" rx="8" />
      <path class="lines" d="M52 30h136M52 50h136M52 63h96" />
      <circle class="accent" cx="120" cy="30" r="7" />
      <rect class="accent" x="50" y="78" width="140" height="22" rx="6" />
      <text class="on-accent" x="120" y="94" text-anchor="middle">
        {t('copy')}
      </text>
    </>
  );
}
