import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import type { MessageKey } from '../i18n/ui-message.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { Presenter } from '../popup/presenter.ts';
import { type Appearance, DEFAULT_APPEARANCE, SIZES } from '../storage/appearance.ts';

type Choice = 'theme' | 'font' | 'width';

const CHOICES: { [Name in Choice]: { label: MessageKey; values: Record<Appearance[Name], MessageKey> } } = {
  theme: { label: 'theme', values: { auto: 'themeAuto', light: 'themeLight', sepia: 'themeSepia', dark: 'themeDark' } },
  font: { label: 'font', values: { serif: 'fontSerif', sans: 'fontSans' } },
  width: { label: 'lineWidth', values: { narrow: 'widthNarrow', medium: 'widthMedium', wide: 'widthWide' } },
};

/** Applies the stored appearance, and holds the controls that change it. */
export function AppearanceMenu({ presenter }: { presenter: Presenter }): VNode {
  const [appearance, setAppearance] = useState(presenter.state.settings.reader ?? DEFAULT_APPEARANCE);

  useLayoutEffect(() => {
    const { size, ...named } = appearance;
    Object.assign(document.documentElement.dataset, named);
    document.documentElement.style.setProperty('--size', `${size}px`);
  }, [appearance]);

  function change(values: Partial<Appearance>): void {
    const reader = { ...appearance, ...values };
    setAppearance(reader);
    void presenter.run(() => callBackground('changeSettings', { reader }));
  }

  return (
    <div id="appearance" popover="auto" role="dialog" aria-label={t('appearance')}>
      {Object.entries(CHOICES).map(([name, { label, values }]) => (
        <div key={name} role="radiogroup" aria-labelledby={`${name}-label`}>
          <span id={`${name}-label`}>{t(label)}</span>
          {Object.entries(values).map(([value, text]) => (
            <label key={value}>
              <input
                type="radio"
                name={name}
                value={value}
                checked={appearance[name as Choice] === value}
                onChange={() => change({ [name]: value })}
              />
              {t(text)}
            </label>
          ))}
        </div>
      ))}
      <label>
        <span>{t('textSize')}</span>
        <input
          type="range"
          name="size"
          {...SIZES}
          value={appearance.size}
          onInput={({ currentTarget }) => change({ size: currentTarget.valueAsNumber })}
        />
      </label>
    </div>
  );
}
