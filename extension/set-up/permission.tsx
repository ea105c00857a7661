import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser, { type Permissions } from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';

export function Permission({ permissions, purpose }: { permissions: Permissions.Permissions; purpose: string }): VNode {
  const [isGranted, setGranted] = useState(false);
  useEffect(() => {
    const refresh = (): Promise<void> => browser.permissions.contains(permissions).then(setGranted);
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    refresh();
    for (const event of events) event.addListener(refresh);
    return () => {
      for (const event of events) event.removeListener(refresh);
    };
  }, []);
  return (
    <p class="row">
      <span>{purpose}</span>
      <button
        type="button"
        name={isGranted ? 'revoke' : 'grant'}
        onClick={() => browser.permissions[isGranted ? 'remove' : 'request'](permissions)}
      >
        {t(isGranted ? 'revoke' : 'allow')}
      </button>
    </p>
  );
}
