import type { VNode } from 'preact';
import { hostOf, type LanguageModel } from '../../../src/prompts/model.ts';
import { t } from '../../i18n/translate.ts';
import { isAutomatic } from '../../prompts/automatic.ts';
import { requestReach } from '../../prompts/permission.ts';
import type { Template } from '../../storage/templates.ts';
import { CheckField } from '../../ui/fields.tsx';
import { useAwaited } from '../../ui/hooks.ts';

/** A template in its form. `isAutomatic` is set once the user has changed that field, and is stored apart. */
export type EditedTemplate = Template & { isAutomatic?: boolean };

interface Props {
  template: EditedTemplate;
  /** The template as it is stored. */
  stored: Template | undefined;
  model: LanguageModel | undefined;
  onChange(isOn: boolean): void;
}

export function AutomaticField({ template, stored, model, onChange }: Props): VNode {
  const wasOn = useAwaited(async () => stored !== undefined && isAutomatic(stored, model), [stored, model]);
  if (!model) {
    return (
      <p class="field">
        <span>{t('promptsLabel')}</span>
        <span class="muted">{t('promptsNeedModel')}</span>
      </p>
    );
  }
  return (
    <CheckField
      label={t('automaticPrompts')}
      hint={t('automaticPromptsHint', hostOf(model))}
      name="automatic"
      value={template.isAutomatic ?? wasOn ?? false}
      onChange={async (isOn) => onChange(isOn && (await requestReach(model)))}
    />
  );
}
