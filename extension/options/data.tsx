import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { downloadFile } from '../save/download-file.ts';
import { ALL_SITES, CLIPBOARD } from '../save/user.ts';
import { exportOptions, importOptions, isBackedUp } from '../set-up/backup.ts';
import { FileButton } from '../set-up/file-button.tsx';
import { Permission } from '../set-up/permission.tsx';
import { MAX_PAGES, MAX_SITES } from '../storage/fingerprints.ts';
import { historyRecord, MAX_HISTORY, MAX_TAGS, tagsRecord } from '../storage/history.ts';
import { removeRecords } from '../storage/record.ts';
import { CheckField, type Commit } from '../ui/fields.tsx';
import { Marks } from './marks.tsx';
import type { Stored } from './stored.ts';

const BACKUP_NAME = 'pith-options.json';

export function Data({ stored, commit }: { stored: Stored; commit: Commit }): VNode {
  const { settings, historySize, tagCount, fingerprintKeys } = stored;
  const records = [
    {
      name: 'history',
      setting: 'history',
      heading: t('history'),
      hint: t('historyHint', MAX_HISTORY),
      size: historySize,
      sizeLabel: t('historySize', historySize),
      keys: [historyRecord.key],
    },
    {
      name: 'siteTemplate',
      setting: 'dropRepeats',
      heading: t('repeatedText'),
      hint: t('repeatedTextHint', MAX_PAGES, MAX_SITES),
      size: fingerprintKeys.length,
      sizeLabel: t('repeatedTextSize', fingerprintKeys.length),
      keys: fingerprintKeys,
    },
  ] as const;
  return (
    <>
      <Marks pages={stored.marks} commit={commit} />
      {records.map(({ name, setting, heading, hint, size, sizeLabel, keys }) => (
        <section key={name}>
          <h2>{heading}</h2>
          <CheckField
            label={t('turnedOn')}
            hint={hint}
            name={name}
            value={settings[setting]}
            onChange={(isOn) => commit(() => callBackground('changeSettings', { [setting]: isOn }))}
          />
          <p class="row">
            <span>{sizeLabel}</span>
            <button
              type="button"
              name={`clear-${name}`}
              disabled={size === 0}
              onClick={() => commit(() => removeRecords([...keys]))}
            >
              {t('clear')}
            </button>
          </p>
        </section>
      ))}
      <section>
        <h2>{t('earlierTags')}</h2>
        <p class="row">
          <span>{t('earlierTagsSize', tagCount, MAX_TAGS)}</span>
          <button
            type="button"
            name="clear-tags"
            disabled={tagCount === 0}
            onClick={() => commit(() => tagsRecord.remove())}
          >
            {t('clear')}
          </button>
        </p>
      </section>
      <section>
        <h2>{t('permissions')}</h2>
        <Permission permissions={CLIPBOARD} purpose={t('permissionClipboard')} />
        <Permission permissions={ALL_SITES} purpose={t('permissionSites')} />
      </section>
      <Backup stored={stored} commit={commit} />
    </>
  );
}

function Backup({ stored, commit }: { stored: Stored; commit: Commit }): VNode {
  async function save(): Promise<string> {
    const keys = stored.errors.map(({ key }) => key).filter(isBackedUp);
    const unreadable = keys.length > 0 ? await browser.storage.local.get(keys) : undefined;
    downloadFile(BACKUP_NAME, new Blob([exportOptions(stored, unreadable)], { type: 'application/json' }));
    if (unreadable) throw new CodedError('exportIncomplete', keys.join(', '));
    return t('fileSent', BACKUP_NAME);
  }

  function load([file]: [File, ...File[]]): Promise<unknown> {
    return commit(() =>
      importOptions(file).then(
        () => t('imported'),
        (error) => Promise.reject(new CodedError('importFailed', uiMessageOf(error))),
      ),
    );
  }

  return (
    <section>
      <h2>{t('backup')}</h2>
      <p class="muted">{t('backupIntro')}</p>
      <footer>
        <button type="button" name="export" onClick={() => commit(save)}>
          {t('export')}
        </button>
        <FileButton label={t('import')} name="backup-file" onPick={load} />
      </footer>
    </section>
  );
}
