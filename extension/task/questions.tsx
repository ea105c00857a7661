import type { VNode } from 'preact';
import browser, { type Permissions } from 'webextension-polyfill';
import { t, translate } from '../i18n/translate.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { DestinationName } from '../messaging/destinations.ts';
import type { Answer, Question } from '../messaging/save-result.ts';
import { ALL_SITES } from '../save/user.ts';
import { Buttons, CloseButton, DestinationButtons } from './buttons.tsx';

export interface OpenPermission {
  permissions: Permissions.Permissions;
  reason: UiMessage;
  answer(isGranted: boolean): void;
}

export interface OpenQuestion extends Question {
  answer(given: Answer): void;
}

export function AskPermission({ permissions, reason, answer }: OpenPermission): VNode {
  const request = (wanted: Permissions.Permissions): Promise<void> =>
    browser.permissions.request(wanted).then(answer, () => answer(false));
  const isForSomeHosts = permissions.origins?.some((origin) => !ALL_SITES.origins.includes(origin));
  return (
    <>
      <p class="reason">{translate(reason)}</p>
      <Buttons>
        <button type="button" name="allow" onClick={() => request(permissions)}>
          {t('allow')}
        </button>
        {isForSomeHosts && (
          <button type="button" name="allow-all" onClick={() => request({ ...permissions, ...ALL_SITES })}>
            {t('allowAllSites')}
          </button>
        )}
        <button type="button" name="refuse" onClick={() => answer(false)}>
          {t('notNow')}
        </button>
      </Buttons>
    </>
  );
}

export function AskQuestion(props: OpenQuestion & { run(name: DestinationName): void }): VNode {
  const { text, answers, instead = [], answer, run } = props;
  return (
    <>
      <p class="reason">{translate(text)}</p>
      <Buttons>
        {answers.map((name) => (
          <button key={name} type="button" name={name} onClick={() => answer(name)}>
            {t(name)}
          </button>
        ))}
        <DestinationButtons names={instead} run={run} />
        <CloseButton label="cancel" />
      </Buttons>
    </>
  );
}
