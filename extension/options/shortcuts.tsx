import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { useLive } from '../set-up/use-live.ts';
import { Button } from '../ui/button.tsx';

export function Shortcuts(): VNode {
  const commands = useLive(() => browser.commands.getAll(), 'focus') ?? [];
  const declared = browser.runtime.getManifest().commands ?? {};
  // Browsers silently skip a default shortcut that is already taken.
  const lacksDefault = commands.some(({ name = '', shortcut }) => !shortcut && declared[name]?.suggested_key);
  return (
    <section id="shortcuts">
      <h2>{t('shortcuts')}</h2>
      {lacksDefault && <p class="error-banner">{t('shortcutUnassigned')}</p>}
      {commands.map(({ name, description, shortcut }) => (
        <p key={name} class="row">
          <span>{description || t('actionOpen')}</span>
          {shortcut ? <kbd>{shortcut}</kbd> : <span class="muted">{t('noShortcut')}</span>}
        </p>
      ))}
      <footer>
        <Button label={t('changeShortcuts')} onClick={openShortcutSettings} />
      </footer>
    </section>
  );
}

function openShortcutSettings(): void {
  // Firefox has a call for this, and Chromium has a page.
  if (browser.commands.openShortcutSettings) browser.commands.openShortcutSettings();
  else browser.tabs.create({ url: 'chrome://extensions/shortcuts' });
}
