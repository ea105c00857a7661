import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { Button } from '../ui/button.tsx';
import { MethodField, SelectField, TextField } from '../ui/fields.tsx';
import { currentTemplate } from './composing.ts';
import { ManualButton } from './manual-button.tsx';
import { MoreTargets } from './more-targets.tsx';
import type { Presenter } from './presenter.ts';
import { saveTo } from './saving.ts';
import { TagsField } from './tags-field.tsx';

interface Props {
  presenter: Presenter;
  view: View;
  isLocked: boolean;
  canSave: boolean;
  children: ComponentChildren;
}

export function More({ presenter, view, isLocked, canSave, children }: Props): VNode {
  const { draft, templates, recentTags } = presenter.state;
  const [wasOpened, setOpened] = useState(false);

  return (
    <div id="more" popover="auto" onToggle={() => setOpened(true)}>
      <fieldset class="fields" disabled={isLocked}>
        <TextField
          label={t('remark')}
          name="remark"
          placeholder={t('remarkPlaceholder')}
          value={draft.remark ?? ''}
          onChange={(remark) => presenter.edit({ remark })}
        />
        <TagsField value={draft.tags ?? ''} earlier={recentTags} onChange={(tags) => presenter.edit({ tags })} />
        {templates.length > 0 && (
          <SelectField
            label={t('template')}
            name="template"
            value={currentTemplate(presenter)?.id ?? ''}
            options={[['', t('builtInTemplate')], ...templates.map(({ id, name }): [string, string] => [id, name])]}
            onChange={(templateId) => presenter.edit({ templateId })}
          />
        )}
        {!view.selectionOnly && <MethodField value={view.method} onChange={(method) => presenter.choose({ method })} />}
      </fieldset>
      <MoreTargets
        presenter={presenter}
        canSave={canSave}
        save={(target) => leaveFor(() => saveTo(presenter, target))}
      />
      <fieldset>
        <Button
          name="scroll-for-more"
          label={t('scrollForMore')}
          disabled={isLocked || view.selectionOnly || view.marksOnly}
          onClick={() => leaveFor(() => presenter.change((page) => page.call('getRest', true)))}
        />
        <span>{wasOpened && <ManualButton presenter={presenter} />}</span>
        {children}
      </fieldset>
    </div>
  );
}

export function leaveFor(action: () => void): void {
  document.getElementById('more')?.hidePopover();
  action();
}
