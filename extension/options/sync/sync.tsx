import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../i18n/translate.ts';
import { callBackground } from '../../messaging/background-api.ts';
import { itemsOf } from '../../sync/items.ts';
import { ABSENT } from '../../sync/merge.ts';
import { QUOTA } from '../../sync/quota.ts';
import type { Problem } from '../../sync/status.ts';
import { Button } from '../../ui/button.tsx';
import { CheckField, type Commit, Section } from '../../ui/fields.tsx';
import type { Stored } from '../stored.ts';
import { Conflict } from './conflict.tsx';
import { labelOfItem } from './labels.ts';

const KB = 1024;

export function Sync({ stored, commit }: { stored: Stored; commit: Commit }): VNode {
  const { syncStatus: status, syncItems: items } = stored;
  const isOn = status !== undefined;
  // Damage fires no event, and sync must know of it before the user deletes the damaged record.
  const unreadableKeys = String(stored.errors.map(({ key }) => key));
  useEffect(() => void (isOn && callBackground('syncNow')), [unreadableKeys]);

  const subjectsOf = (wanted: Problem['kind']): string[] =>
    status?.problems.flatMap(({ kind, subject }) => (kind === wanted ? subject : [])) ?? [];
  const conflicts = subjectsOf('conflict');
  const values = conflicts.length > 0 ? itemsOf(stored) : new Map<string, string>();
  const tooLarge = subjectsOf('full');
  const clear = (): unknown =>
    confirm(t('syncConfirmClear')) && commit(() => callBackground('clearSync').then(() => t('syncCleared')));
  const deleteDamaged = (): unknown =>
    confirm(t('syncConfirmDamaged')) && commit(() => callBackground('deleteDamagedSync'));

  return (
    <>
      <Section title={t('sync')} intro={t('syncIntro')}>
        <CheckField
          label={t('syncSwitch')}
          hint={t('syncHint')}
          name="sync-on"
          value={isOn}
          onChange={(wanted) => commit(() => callBackground('setSync', wanted))}
        />
        {status?.bytes !== undefined && (
          <p class="usage">{t('syncUsage', Math.ceil(status.bytes / KB), QUOTA.bytes / KB)}</p>
        )}
        {!isOn && (
          <p class="row">
            <span class="muted">{t('syncOff')}</span>
            <Button name="clear-sync" label={t('syncClear')} onClick={clear} />
          </p>
        )}
        <div class="problems" role="status">
          {tooLarge.length > 0 && (
            <div class="error-banner">
              <div>
                {t('syncFull')}
                <ul>
                  {tooLarge.map((name) => (
                    <li key={name}>{labelOfItem(name, items[name])}</li>
                  ))}
                </ul>
              </div>
            </div>
          )}
          {subjectsOf('damaged').length > 0 && (
            <p class="error-banner">
              <span>{t('syncDamaged')}</span>
              <Button name="delete-damaged" label={t('delete')} onClick={deleteDamaged} />
            </p>
          )}
          {[
            ...subjectsOf('newer').map(() => t('syncNewer')),
            ...subjectsOf('unreadable').map((key) => t('syncUnreadable', key)),
            ...subjectsOf('failed').map((reason) => t('syncFailed', reason)),
          ].map((text) => (
            <p key={text} class="error-banner">
              {text}
            </p>
          ))}
        </div>
      </Section>
      {conflicts.map((name) => {
        const item = items[name];
        const own = values.get(name) ?? ABSENT;
        return item && <Conflict key={name} name={name} item={item} own={own} commit={commit} />;
      })}
    </>
  );
}
