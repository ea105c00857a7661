import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import browser, { type Commands } from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { Settings } from '../storage/settings.ts';
import { CheckField, MethodField, SelectField, TextField, ThresholdField } from '../ui/fields.tsx';
import type { Commit } from './stored.ts';

/** Every change is saved at once, by the background, since this tab may close before storage has caught up. */
export function General({ settings, commit }: { settings: Settings; commit: Commit }): VNode {
  // Storage lags behind the keys, so a change is shown from here until storage has caught up.
  const [ahead, setAhead] = useState<Settings>();
  const writes = useRef(0);
  useEffect(() => {
    if (writes.current === 0) setAhead(undefined);
  }, [settings]);
  const shown = ahead ?? settings;
  const { style, obsidian } = shown;

  async function change(part: Partial<Settings>): Promise<void> {
    setAhead({ ...shown, ...part });
    writes.current++;
    const isSaved = await commit(() => callBackground('changeSettings', part));
    writes.current--;
    if (!isSaved) setAhead(undefined);
  }

  const setStyle = (part: Partial<Settings['style']>): Promise<void> => change({ style: { ...style, ...part } });

  return (
    <>
      <section>
        <h2>{t('sectionClipping')}</h2>
        <MethodField value={shown.method} hint={t('methodHint')} onChange={(method) => change({ method })} />
        <ThresholdField value={shown.threshold} onChange={(threshold) => change({ threshold })} />
      </section>
      <section>
        <h2>{t('markdown')}</h2>
        <SelectField
          label={t('bullet')}
          name="bullet"
          value={style.bullet}
          options={(['-', '*', '+'] as const).map((mark) => [mark, `${mark} ${t('sampleText')}`])}
          onChange={(bullet) => setStyle({ bullet })}
        />
        <SelectField
          label={t('emphasis')}
          name="emphasis"
          value={style.emphasis}
          options={(['*', '_'] as const).map((mark) => [mark, mark + t('sampleText') + mark])}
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
      </section>
      <section>
        <h2>Obsidian</h2>
        {(['vault', 'folder', 'appendTo'] as const).map((name) => (
          <TextField
            key={name}
            label={t(name)}
            name={name}
            placeholder={t(`${name}Placeholder`)}
            value={obsidian[name]}
            onChange={(value) => change({ obsidian: { ...obsidian, [name]: value } })}
          />
        ))}
      </section>
      <Shortcuts />
    </>
  );
}

function Shortcuts(): VNode {
  const [commands, setCommands] = useState<Commands.Command[]>([]);
  useEffect(() => {
    const refresh = (): Promise<void> => browser.commands.getAll().then(setCommands);
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  return (
    <section>
      <h2>{t('shortcuts')}</h2>
      {commands.map(({ name, description, shortcut }) => (
        <p key={name} class="row">
          <span>{description || t('actionOpen')}</span>
          {shortcut ? <kbd>{shortcut}</kbd> : <span class="muted">{t('noShortcut')}</span>}
        </p>
      ))}
      <footer>
        <button type="button" onClick={openShortcutSettings}>
          {t('changeShortcuts')}
        </button>
      </footer>
    </section>
  );
}

function openShortcutSettings(): void {
  // Each browser has one of the two.
  if (browser.commands.openShortcutSettings) browser.commands.openShortcutSettings();
  else browser.tabs.create({ url: 'chrome://extensions/shortcuts' });
}
