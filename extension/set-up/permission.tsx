import type { VNode } from 'preact';
import browser, { type Permissions } from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { useLive } from './use-live.ts';

export function Permission({ permissions, purpose }: { permissions: Permissions.Permissions; purpose: string }): VNode {
  const isGranted = useLive(() => browser.permissions.contains(permissions), 'permissions');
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
