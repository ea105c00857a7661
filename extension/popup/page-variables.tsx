import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { inputOf } from '../save/compose.ts';
import { Button } from '../ui/button.tsx';
import { useAwaited } from '../ui/hooks.ts';
import { Variables } from '../ui/variables.tsx';
import { captureOrEmpty, currentTemplate } from './composing.ts';
import type { Presenter } from './presenter.ts';

export function PageVariables({ presenter }: { presenter: Presenter }): VNode {
  const { preview, draft, openTab } = presenter.state;
  const input = useAwaited(async () => {
    const capture = await captureOrEmpty(presenter);
    // The answers to a variable search must not be cached in the capture that is saved.
    return inputOf({ ...capture, pageAnswers: {} });
  }, [preview, draft, openTab]);
  useEffect(() => document.querySelector<HTMLElement>('[name=variable-search]')?.focus(), [input === undefined]);
  const editTemplates = (): Promise<unknown> =>
    browser.tabs.create({ url: '/extension/options/index.html#templates' }).then(() => presenter.leave());
  return (
    <div class="page-variables">
      {input && <Variables input={input} language={currentTemplate(presenter)?.language} />}
      <Button name="edit-templates" class="link" label={t('editTemplates')} onClick={editTemplates} />
    </div>
  );
}
