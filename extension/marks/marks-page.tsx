import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MarkChange } from '../../src/marks/changes.ts';
import type { PageMark } from '../../src/marks/types.ts';
import { describeError, t, translate } from '../i18n/translate.ts';
import { downloadFile } from '../save/download-file.ts';
import { failImport, importMarks } from '../set-up/backup.ts';
import { FileButton } from '../set-up/file-button.tsx';
import { useLive } from '../set-up/use-live.ts';
import { changeMarks, type MarkedPages, marksRecord, pagesOf } from '../storage/marks.ts';
import { watchRecords } from '../storage/record.ts';
import { Button } from '../ui/button.tsx';
import { useAwaited } from '../ui/hooks.ts';
import { PageTitle } from '../ui/page.tsx';
import { Article } from './article.tsx';
import { articlesOf, asJson, asMarkdown, type MarkedArticle } from './articles.ts';
import { MarkSearch } from './search.ts';

/** This many marks are drawn at first, and again for each "Show more". */
const BATCH = 100;
const EXPORTS = [
  { name: 'exportMarkdown', file: 'pith-highlights.md', type: 'text/markdown;charset=utf-8', write: asMarkdown },
  { name: 'exportJson', file: 'pith-highlights.json', type: 'application/json', write: asJson },
] as const;

interface Deletion {
  title: string;
  undo: MarkChange[];
}

const listMarks = watchRecords(marksRecord);

export function MarksPage(): VNode | null {
  const records = useLive(listMarks, 'storage');
  const pages = useMemo(() => pagesOf(records ?? []), [records]);
  if (!records) return null;
  return (
    <main>
      <PageTitle text={t('marksTitle')} />
      {records.map(
        ({ key, error }) =>
          error && (
            <p key={key} class="error-banner" role="alert">
              {translate(error)}
            </p>
          ),
      )}
      <MarkList pages={pages} />
    </main>
  );
}

function MarkList({ pages }: { pages: MarkedPages }): VNode {
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(BATCH);
  const [deletions, setDeletions] = useState<Deletion[]>([]);
  const [message, setMessage] = useState<{ text: string; isError?: boolean }>();
  const undoButton = useRef<HTMLButtonElement>(null);
  const search = useMemo(() => new MarkSearch(), []);
  useLayoutEffect(() => search.update(pages), [pages]);
  const searching = async (): Promise<[MarkedPages, string]> => [await search.find(pages, query), query];
  const [found, answered] = useAwaited(searching, [pages, query]) ?? [pages, ''];
  const all = useMemo(() => articlesOf(pages), [pages]);
  const articles = useMemo(() => (found === pages ? all : articlesOf(found)), [found, all]);
  const count = articles.reduce((sum, { marks }) => sum + marks.length, 0);
  const last = deletions.at(-1);
  // The delete button is gone after a deletion, so the focus moves to Undo.
  useEffect(() => undoButton.current?.focus({ preventScroll: true }), [last]);

  async function report(work: () => Promise<string | undefined>): Promise<void> {
    try {
      const text = await work();
      setMessage(text ? { text } : undefined);
    } catch (error) {
      setMessage({ text: describeError(error), isError: true });
    }
  }

  async function remove({ title, link }: MarkedArticle, marks: PageMark[]): Promise<undefined> {
    const { undo } = await changeMarks(marks.map((before) => ({ before })));
    setDeletions((earlier) => [...earlier, { title: title || link, undo }]);
  }

  async function save({ file, type, write }: (typeof EXPORTS)[number]): Promise<string> {
    downloadFile(file, new Blob([write(await search.find(pages, query))], { type }));
    return t('fileSent', file);
  }

  function load(file: File): Promise<void> {
    setMessage({ text: t('importing') });
    return report(() => importMarks(file).then((total) => t('marksImported', total), failImport));
  }

  async function restore(deletion: Deletion): Promise<string> {
    await changeMarks(deletion.undo);
    setDeletions((all) => all.filter((other) => other !== deletion));
    return t('marksRestored');
  }

  return (
    <>
      <search>
        <input
          type="search"
          name="search"
          placeholder={t('searchMarks')}
          aria-label={t('searchMarks')}
          value={query}
          onInput={({ currentTarget }) => {
            setQuery(currentTarget.value);
            setLimit(BATCH);
          }}
        />
        {EXPORTS.map((format) => (
          <Button
            key={format.name}
            name={format.name}
            disabled={count === 0}
            label={t(format.name)}
            onClick={() => report(() => save(format))}
          />
        ))}
        <FileButton label={t('import')} name="marks-file" onPick={([file]) => load(file)} />
      </search>
      <p class="count muted" role="status">
        {Object.keys(pages).length === 0
          ? t('noMarks')
          : t(answered.trim() ? 'marksFound' : 'marksCount', count, articles.length)}
      </p>
      {firstMarks(articles, limit).map((article) => (
        <Article
          key={article.key}
          article={article}
          all={all.find(({ key }) => key === article.key)?.marks ?? []}
          remove={(marks) => report(() => remove(article, marks))}
        />
      ))}
      {count > limit && <Button name="showMore" label={t('showMore')} onClick={() => setLimit(limit + BATCH)} />}
      <div class="toast" role="status">
        {(message || last) && (
          <p>
            {message && <span class={message.isError ? 'error' : undefined}>{message.text}</span>}
            {last && (
              <>
                <span>{describeDeletion(last)}</span>
                <button
                  type="button"
                  name="undo"
                  class="link"
                  ref={undoButton}
                  onClick={() => report(() => restore(last))}
                >
                  {t('undo')}
                </button>
              </>
            )}
            {message && (
              <Button name="dismiss" class="link" label={t('dismiss')} onClick={() => setMessage(undefined)} />
            )}
          </p>
        )}
      </div>
    </>
  );
}

function describeDeletion({ title, undo }: Deletion): string {
  return undo.length === 1 ? t('marksDeletedOne', title) : t('marksDeleted', undo.length, title);
}

function firstMarks(articles: MarkedArticle[], limit: number): MarkedArticle[] {
  let left = limit;
  return articles.flatMap((article) => {
    const marks = article.marks.slice(0, left);
    left -= marks.length;
    return marks.length > 0 ? { ...article, marks } : [];
  });
}
