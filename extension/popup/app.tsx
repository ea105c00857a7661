import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { pause } from '../../src/shared/pause.ts';
import { t, translate } from '../i18n/translate.ts';
import { openReader } from '../messaging/reader.ts';
import { Button } from '../ui/button.tsx';
import { useModule } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { mount } from '../ui/page.tsx';
import { Actions } from './actions.tsx';
import { CommentsSwitch } from './comments-switch.tsx';
import { Editor } from './editor.tsx';
import { Header } from './header.tsx';
import { KeepOpen } from './keep-open.tsx';
import { Notices } from './notices.tsx';
import { clipTabs, PageCommands } from './page-commands.tsx';
import type { OpenTab, Presenter } from './presenter.ts';
import { NotePreview } from './preview.tsx';
import { PromptsSlot } from './prompts/slot.tsx';
import { renderMarkdown } from './render-markdown.ts';
import { barTargets } from './saving.ts';
import { Slider } from './slider.tsx';
import { TranscriptSwitch } from './transcript-switch.tsx';

type Tab = 'preview' | 'markdown' | 'properties' | 'variables';

const QUIETLY = { focusVisible: false, preventScroll: true };

export function showPopup(presenter: Presenter): void {
  presenter.onChange = () => mount(<App presenter={presenter} />);
  presenter.onChange();
  warmUp(() => !presenter.state.preview && !presenter.state.refusal);
}

export function App({ presenter, isPanel }: { presenter: Presenter; isPanel?: boolean }): VNode {
  const [tab, setTab] = useState<Tab>('preview');
  // Few people want the variables, so their tab and its code come only when asked for.
  const variables = useModule(() => import('./page-variables.tsx'), tab === 'variables');
  const { openTab, refusal, view, draft, isGone } = presenter.state;
  const properties = useModule(() => import('./properties/properties.tsx'), tab === 'properties');
  const isRead = Boolean(openTab && view);
  // Focusing the main button lets the user save with just the shortcut and Enter. A panel leaves the focus to the page.
  useEffect(() => {
    if (!isPanel) document.querySelector<HTMLElement>('footer .primary')?.focus(QUIETLY);
  }, [isRead]);
  if (refusal) return <Refusal message={translate(refusal)} presenter={presenter} />;
  if (!openTab || !view) {
    return (
      <main class="clipper waiting" aria-busy="true">
        <p role="status">{t('readingPage')}</p>
      </main>
    );
  }

  // An edited note no longer follows the page, so whatever would change it is locked.
  const isLocked = draft.note !== undefined || isGone;
  const tabs: Tab[] = ['preview', 'markdown', 'properties', ...(variables ? (['variables'] as const) : [])];

  function adjust(): void {
    presenter.run(async (page) => {
      await presenter.settled();
      await page.call('adjust', await barTargets(presenter));
      presenter.leave();
    });
  }

  function read(): void {
    presenter.run(async () => {
      await presenter.settled();
      await openReader((openTab as OpenTab).tab);
      presenter.leave();
    });
  }

  return (
    <main class="clipper">
      <Header presenter={presenter} openTab={openTab}>
        {!isPanel && <KeepOpen presenter={presenter} />}
      </Header>
      <Slider
        view={view}
        initial={openTab.config.defaults.threshold}
        disabled={isLocked || view.selectionOnly || view.marksOnly}
        onChange={(threshold) => presenter.choose({ threshold })}
      />
      <div class="toolbar">
        <Tabs tabs={tabs} current={tab} onChange={setTab} />
        <button type="button" name="read" class="quiet" title={t('actionRead')} disabled={isGone} onClick={read}>
          <Icon name="book" />
          <span>{t('read')}</span>
        </button>
        <button
          type="button"
          name="adjust"
          class="quiet"
          title={t('adjust')}
          disabled={isLocked || view.marksOnly}
          onClick={adjust}
        >
          <Icon name="pointer" />
          <span>{t('adjust')}</span>
        </button>
      </div>
      <div class="panel" id="panel" role="tabpanel" aria-labelledby={`${tab}-tab`}>
        {tab === 'preview' && <NotePreview presenter={presenter} isLocked={isLocked} />}
        {tab === 'markdown' && <Editor presenter={presenter} />}
        {tab === 'properties' && properties && <properties.Properties presenter={presenter} />}
        {tab === 'variables' && variables && <variables.PageVariables presenter={presenter} />}
      </div>
      <Notices presenter={presenter} view={view} />
      <PromptsSlot presenter={presenter} sendsOnOpening={!isPanel} />
      <TranscriptSwitch presenter={presenter} view={view} isLocked={isLocked} />
      <CommentsSwitch presenter={presenter} view={view} isLocked={isLocked} />
      <Actions presenter={presenter} view={view} isLocked={isLocked} showsPlace>
        <PageCommands presenter={presenter} showVariables={() => setTab('variables')} />
      </Actions>
    </main>
  );
}

function Tabs({ tabs, current, onChange }: { tabs: Tab[]; current: Tab; onChange(tab: Tab): void }): VNode {
  function switchByArrow({ key }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const other = tabs.at((tabs.indexOf(current) + (key === 'ArrowLeft' ? -1 : 1)) % tabs.length) as Tab;
    onChange(other);
    document.getElementById(`${other}-tab`)?.focus();
  }

  return (
    <div role="tablist" aria-label={t('noteViews')} onKeyDown={switchByArrow}>
      {tabs.map((tab) => (
        <Button
          key={tab}
          role="tab"
          id={`${tab}-tab`}
          aria-controls="panel"
          aria-selected={tab === current}
          tabIndex={tab === current ? 0 : -1}
          label={t(tab)}
          onClick={() => onChange(tab)}
        />
      ))}
    </div>
  );
}

function Refusal({ message, presenter }: { message: string; presenter: Presenter }): VNode {
  return (
    <main class="refusal">
      <img src="/icons/128.png" alt="" width="40" height="40" />
      <p role="alert">{message}</p>
      <div>
        <Button name="reread" label={t('tryAgain')} onClick={() => presenter.read()} />
        <Button name="all-tabs" label={t('clipAllTabs')} onClick={() => clipTabs(presenter, 'all')} />
        <Button label={t('options')} onClick={() => browser.runtime.openOptionsPage()} />
      </div>
    </main>
  );
}

/** A regular expression is compiled once for Latin text and once for other text, so there is a sample of each. */
const SAMPLES = ['A', '“'].map((letter) => `## ${letter}\n\n${letter} [a](b) *c* **d**\n\n${letter} ![e](f) \\. g`);

/** Each of these calls takes 10 to 30 ms the first time in a new process, and almost no time after that. */
const FIRST_USES = [
  () => document.createElementNS('http://www.w3.org/2000/svg', 'svg'),
  () => t('words', 0),
  ...SAMPLES.map((sample) => () => renderMarkdown(sample, {})),
];

/** Makes the slow first calls while the popup waits for the page, so that they do not delay the preview. */
async function warmUp(isWaiting: () => boolean): Promise<void> {
  for (const use of FIRST_USES) {
    if (isWaiting()) use();
    await pause(0);
  }
}
