import type { VNode } from 'preact';
import browser, { type Permissions } from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { Button } from '../ui/button.tsx';
import { useLive } from './use-live.ts';

export function Permission({ permissions, purpose }: { permissions: Permissions.Permissions; purpose: string }): VNode {
  const isGranted = useLive(() => browser.permissions.contains(permissions), 'permissions');
  const toggle = (): Promise<boolean> => browser.permissions[isGranted ? 'remove' : 'request'](permissions);
  return (
    <p class="row">
      <span>{purpose}</span>
      <Button name={isGranted ? 'revoke' : 'grant'} label={t(isGranted ? 'revoke' : 'allow')} onClick={toggle} />
    </p>
  );
}
