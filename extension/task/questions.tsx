import type { VNode } from 'preact';
import browser, { type Permissions } from 'webextension-polyfill';
import { t, translate } from '../i18n/translate.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import { ALL_SITES } from '../save/permissions.ts';
import type { OpenQuestion } from '../save/watch.ts';
import { Button } from '../ui/button.tsx';
import { Buttons, CloseButton, type Offers, TargetButtons } from './buttons.tsx';

export interface OpenPermission {
  permissions: Permissions.Permissions;
  reason: UiMessage;
  answer(isGranted: boolean): void;
}

export function AskPermission({ permissions, reason, answer }: OpenPermission): VNode {
  const request = (wanted: Permissions.Permissions): Promise<void> =>
    browser.permissions.request(wanted).then(answer, () => answer(false));
  const requestAllSites = (): Promise<void> => request({ ...permissions, ...ALL_SITES });
  const isForSomeHosts = permissions.origins?.some((origin) => !ALL_SITES.origins.includes(origin));
  return (
    <>
      <p class="reason">{translate(reason)}</p>
      <Buttons>
        <Button name="allow" label={t('allow')} onClick={() => request(permissions)} />
        {isForSomeHosts && <Button name="allow-all" label={t('allowAllSites')} onClick={requestAllSites} />}
        <Button name="refuse" label={t('notNow')} onClick={() => answer(false)} />
      </Buttons>
    </>
  );
}

export function AskQuestion({ question: { text, answers }, answer, ...offers }: OpenQuestion & Offers): VNode {
  return (
    <>
      <p class="reason">{translate(text)}</p>
      <Buttons>
        {answers.map((name) => (
          <Button key={name} name={name} label={t(name)} onClick={() => answer(name)} />
        ))}
        <TargetButtons {...offers} />
        <CloseButton label="cancel" />
      </Buttons>
    </>
  );
}
