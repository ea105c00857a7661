import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import { type SettingsProps, useSettings } from '../set-up/use-settings.ts';
import type { Settings } from '../storage/settings.ts';
import { CheckField, MethodField, Section, SelectField, ThresholdField } from '../ui/fields.tsx';
import { Shortcuts } from './shortcuts.tsx';

export function General(props: SettingsProps): VNode {
  const [shown, change] = useSettings(props);
  const { style } = shown;
  const setStyle = (part: Partial<Settings['style']>): Promise<void> => change({ style: { ...style, ...part } });

  return (
    <>
      <Section title={t('sectionClipping')}>
        <MethodField value={shown.method} hint={t('methodHint')} onChange={(method) => change({ method })} />
        <ThresholdField value={shown.threshold} onChange={(threshold) => change({ threshold })} />
      </Section>
      <Section title={t('sectionMarkdown')}>
        <SelectField
          label={t('bullet')}
          name="bullet"
          value={style.bullet}
          options={(['-', '*', '+'] as const).map((delimiter) => [delimiter, `${delimiter} ${t('sampleText')}`])}
          onChange={(bullet) => setStyle({ bullet })}
        />
        <SelectField
          label={t('emphasis')}
          name="emphasis"
          value={style.emphasis}
          options={(['*', '_'] as const).map((delimiter) => [delimiter, delimiter + t('sampleText') + delimiter])}
          onChange={(emphasis) => setStyle({ emphasis })}
        />
        <SelectField
          label={t('links')}
          name="links"
          value={style.links}
          options={[
            ['inline', t('linksInline')],
            ['reference', t('linksReference')],
            ['none', t('linksNone')],
          ]}
          onChange={(links) => setStyle({ links })}
        />
        <CheckField
          label={t('keepImages')}
          name="images"
          value={style.images}
          onChange={(images) => setStyle({ images })}
        />
      </Section>
      <Shortcuts />
    </>
  );
}
