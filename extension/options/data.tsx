import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { downloadFile } from '../save/download-file.ts';
import { ALL_SITES, CLIPBOARD } from '../save/permissions.ts';
import { exportOptions, failImport, importOptions, isBackedUp } from '../set-up/backup.ts';
import { FileButton } from '../set-up/file-button.tsx';
import { Permission } from '../set-up/permission.tsx';
import { useLive } from '../set-up/use-live.ts';
import { callClips } from '../storage/clips.ts';
import { MAX_PAGES, MAX_SITES } from '../storage/fingerprints.ts';
import { MAX_TAGS, tagsRecord } from '../storage/history.ts';
import { MAX_PATHS, recentPathsRecord } from '../storage/recent-paths.ts';
import { removeRecords } from '../storage/record.ts';
import { Button } from '../ui/button.tsx';
import { CheckField, type Commit, Section } from '../ui/fields.tsx';
import { Marks } from './marks.tsx';
import type { Stored } from './stored.ts';

const BACKUP_NAME = 'pith-options.json';

export function Data({ stored, commit }: { stored: Stored; commit: Commit }): VNode {
  const { settings, tagCount, pathCount, fingerprintKeys } = stored;
  const historySize = stored.historySize + (useLive(() => callClips('countClipRecords'), 'storage') ?? 0);
  const records = [
    {
      name: 'history',
      setting: 'history',
      heading: t('history'),
      hint: t('historyHint'),
      size: historySize,
      sizeLabel: t('historySize', historySize),
      clear: () => confirm(t('confirmClearHistory')) && commit(() => callClips('clearHistory')),
    },
    {
      name: 'siteTemplate',
      setting: 'dropRepeats',
      heading: t('repeatedText'),
      hint: t('repeatedTextHint', MAX_PAGES, MAX_SITES),
      size: fingerprintKeys.length,
      sizeLabel: t('repeatedTextSize', fingerprintKeys.length),
      clear: () => commit(() => removeRecords(fingerprintKeys)),
    },
  ] as const;
  const clearTags = (): Promise<boolean> => commit(() => tagsRecord.remove());
  const clearPaths = (): Promise<boolean> => commit(() => recentPathsRecord.remove());
  return (
    <>
      <Marks pages={stored.marks} commit={commit} />
      {records.map(({ name, setting, heading, hint, size, sizeLabel, clear }) => (
        <Section key={name} title={heading}>
          <CheckField
            label={t('turnedOn')}
            hint={hint}
            name={name}
            value={settings[setting]}
            onChange={(isOn) => commit(() => callBackground('changeSettings', { [setting]: isOn }))}
          />
          <ClearRow name={name} text={sizeLabel} size={size} clear={clear} />
        </Section>
      ))}
      <Section title={t('earlierTags')}>
        <ClearRow name="tags" text={t('earlierTagsSize', tagCount, MAX_TAGS)} size={tagCount} clear={clearTags} />
      </Section>
      <Section title={t('recentPaths')}>
        <ClearRow name="paths" text={t('recentPathsSize', pathCount, MAX_PATHS)} size={pathCount} clear={clearPaths} />
      </Section>
      <Section title={t('permissions')}>
        <Permission permissions={CLIPBOARD} purpose={t('permissionClipboard')} />
        <Permission permissions={ALL_SITES} purpose={t('permissionSites')} />
      </Section>
      <Backup stored={stored} commit={commit} />
    </>
  );
}

function ClearRow({ name, text, size, clear }: { name: string; text: string; size: number; clear(): void }): VNode {
  return (
    <p class="row">
      <span>{text}</span>
      <Button name={`clear-${name}`} disabled={size === 0} label={t('clear')} onClick={clear} />
    </p>
  );
}

function Backup({ stored, commit }: { stored: Stored; commit: Commit }): VNode {
  async function save(): Promise<string> {
    const keys = stored.errors.map(({ key }) => key).filter(isBackedUp);
    const unreadable = keys.length > 0 ? await browser.storage.local.get(keys) : {};
    const records = await callClips('readClips');
    for (const record of records) if (record.error) unreadable[`clips:${record.key}`] = record.stored;
    const lacking = Object.keys(unreadable).join(', ');
    const contents = { ...stored, clips: records.flatMap(({ clips }) => clips) };
    const text = exportOptions(contents, lacking ? unreadable : undefined);
    downloadFile(BACKUP_NAME, new Blob([text], { type: 'application/json' }));
    if (lacking) throw new CodedError('exportIncomplete', lacking);
    return t('twoSentences', t('fileSent', BACKUP_NAME), t('exportLacks'));
  }

  function load([file]: [File, ...File[]]): Promise<unknown> {
    return commit(() => importOptions(file).then(() => t('imported'), failImport));
  }

  return (
    <Section title={t('backup')} intro={t('twoSentences', t('backupIntro'), t('exportLacks'))}>
      <footer>
        <Button name="export" label={t('export')} onClick={() => commit(save)} />
        <FileButton label={t('import')} name="backup-file" onPick={load} />
      </footer>
    </Section>
  );
}
