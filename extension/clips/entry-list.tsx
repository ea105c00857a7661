import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import { downloadFile } from '../save/download-file.ts';
import { failImport, importClipsAndMarks } from '../set-up/backup.ts';
import { FileButton } from '../set-up/file-button.tsx';
import { callClips } from '../storage/clips.ts';
import { Button } from '../ui/button.tsx';
import type { Entry } from './entries.ts';
import { APP_FRAME, EntryCard } from './entry-card.tsx';
import { asJson, asMarkdown } from './exports.ts';
import { EntrySearch } from './search.ts';
import type { Report } from './use-toast.tsx';

/** About this many lines are drawn at first, and again for each "Show more". A title, a clip and a mark are one each. */
const BATCH = 60;
const EXPORTS = [
  { name: 'exportMarkdown', file: 'pith-clips.md', type: 'text/markdown;charset=utf-8', write: asMarkdown },
  { name: 'exportJson', file: 'pith-clips.json', type: 'application/json', write: asJson },
] as const;

interface Filter {
  query: string;
  needsMarks: boolean;
}

interface Props {
  entries: Entry[];
  /** Whether there is anything to clear, be it only hashes. */
  hasHistory: boolean;
  report: Report;
}

export function EntryList({ entries, hasHistory, report }: Props): VNode {
  const [filter, setFilter] = useState<Filter>({ query: '', needsMarks: false });
  const [limit, setLimit] = useState(BATCH);
  const [wanted, setWanted] = useState(() => wantedIn(entries));
  const search = useMemo(() => new EntrySearch(entries), [entries]);
  const allMarks = useMemo(() => new Map(entries.map(({ key, marks }) => [key, marks])), [entries]);
  const found = useMemo(() => {
    if (wanted?.key) return entries.filter(({ key }) => key === wanted.key);
    return search.find(filter.query).filter(({ marks }) => !filter.needsMarks || marks.length > 0);
  }, [search, filter, wanted]);
  const shown = firstLines(found, limit);
  const isFiltered = Boolean(wanted?.key || filter.query.trim() || filter.needsMarks);

  function narrow(change: Partial<Filter>): void {
    setFilter({ ...filter, ...change });
    setLimit(BATCH);
    setWanted(undefined);
    if (wanted) history.replaceState(null, '', location.pathname);
  }

  async function save({ file, type, write }: (typeof EXPORTS)[number]): Promise<string> {
    downloadFile(file, new Blob([write(found)], { type }));
    return t('fileSent', file);
  }

  const load = (file: File): Promise<string> =>
    importClipsAndMarks(file).then(({ clips, marks }) => t('clipsImported', clips, marks), failImport);
  const clear = (): Promise<string> => callClips('clearHistory').then(() => t('historyCleared'));

  return (
    <>
      <search>
        <input
          type="search"
          name="search"
          placeholder={t('searchClips')}
          aria-label={t('searchClips')}
          value={filter.query}
          onInput={({ currentTarget }) => narrow({ query: currentTarget.value })}
        />
        <label>
          <input
            type="checkbox"
            name="with-marks"
            checked={filter.needsMarks}
            onChange={({ currentTarget }) => narrow({ needsMarks: currentTarget.checked })}
          />
          {t('withMarksOnly')}
        </label>
      </search>
      <div class="summary">
        <p class="count muted" role="status">
          {entries.length === 0 ? t('noClips') : describeCounts(found, isFiltered)}
        </p>
        <div class="commands">
          {EXPORTS.map((format) => (
            <Button
              key={format.name}
              name={format.name}
              disabled={found.length === 0}
              label={t(format.name)}
              onClick={() => report(() => save(format))}
            />
          ))}
          <FileButton
            label={t('import')}
            name="clips-file"
            onPick={([file]) => report(() => load(file), t('importing'))}
          />
          <Button
            name="clear-history"
            disabled={!hasHistory}
            label={t('clearHistory')}
            onClick={() => confirm(t('confirmClearHistory')) && report(clear)}
          />
        </div>
      </div>
      {wanted && !wanted.key && <p class="notice">{t('clipUnlisted')}</p>}
      {shown.map((entry) => (
        <EntryCard key={entry.key} entry={entry} allMarks={allMarks.get(entry.key) ?? []} report={report} />
      ))}
      {wanted?.key && <Button name="show-all" label={t('showAllClips')} onClick={() => narrow({})} />}
      {linesOf(shown) < linesOf(found) && (
        <Button name="showMore" label={t('showMore')} onClick={() => setLimit(limit + BATCH)} />
      )}
      <iframe name={APP_FRAME} title={t('openNote')} hidden />
    </>
  );
}

/** If the address names a clip, returns the key of its entry. That is undefined for a clip that is not listed. */
function wantedIn(entries: Entry[]): { key: string | undefined } | undefined {
  const wanted = location.hash.slice(1);
  if (!wanted) return undefined;
  return { key: entries.find(({ clips }) => clips.some(({ id }) => encodeURIComponent(id) === wanted))?.key };
}

function describeCounts(entries: Entry[], isFiltered: boolean): string {
  if (entries.length === 0) return t('nothingFound');
  const total = (part: 'clips' | 'marks'): number => entries.reduce((sum, entry) => sum + entry[part].length, 0);
  const counts = t('clipsCount', total('clips'), total('marks'), entries.length);
  return isFiltered ? t('clipsFound', counts) : counts;
}

function linesOf(entries: Entry[]): number {
  return entries.reduce((sum, { clips, marks }) => sum + 1 + clips.length + marks.length, 0);
}

function firstLines(entries: Entry[], limit: number): Entry[] {
  const shown: Entry[] = [];
  let left = limit;
  for (const entry of entries) {
    if (left <= 0) break;
    const clips = entry.clips.slice(0, left);
    const marks = entry.marks.slice(0, left - clips.length);
    shown.push({ ...entry, clips, marks });
    left -= 1 + clips.length + marks.length;
  }
  return shown;
}
