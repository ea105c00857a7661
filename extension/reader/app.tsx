import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { writingOf } from '../../src/html/writing.ts';
import { t, translate } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { writtenNow } from '../popup/composing.ts';
import type { OpenTab } from '../popup/presenter.ts';
import { Button } from '../ui/button.tsx';
import { mount } from '../ui/page.tsx';
import { Article } from './article/article.tsx';
import { type ShownDocument, useCodeColours, useDocument } from './article/use-document.ts';
import { linksFor, writeDocument } from './article/write.ts';
import { Bar } from './bar.tsx';
import { listenForCommands } from './commands.ts';
import { measureFormulas } from './fit-for-print.ts';
import { Outline } from './outline.tsx';
import type { ReaderPresenter } from './reader-presenter.ts';
import { keepScrollPlace } from './scroll-place.ts';

export function showReader(presenter: ReaderPresenter): void {
  presenter.onChange = () => mount(<App presenter={presenter} />);
  presenter.onChange();
  listenForCommands(presenter);
  addEventListener('beforeprint', measureFormulas);
}

function App({ presenter }: { presenter: ReaderPresenter }): VNode {
  const { openTab, refusal, view } = presenter.state;
  const shown = useDocument(presenter.state);
  if (refusal) {
    return (
      <main class="alone">
        <p role="alert">{translate(refusal)}</p>
        <Button name="reread" label={t('tryAgain')} onClick={() => presenter.read()} />
      </main>
    );
  }
  if (!openTab || !view || !shown) {
    return (
      <main class="alone waiting" aria-busy="true">
        <p role="status">{t('readingPage')}</p>
      </main>
    );
  }
  return <Reader presenter={presenter} view={view} shown={shown} />;
}

function Reader({ presenter, view, shown }: { presenter: ReaderPresenter; view: View; shown: ShownDocument }): VNode {
  const { draft, isGone } = presenter.state;
  const { meta, tab } = presenter.state.openTab as OpenTab;
  const { nodes, formula } = shown;
  const code = useCodeColours(nodes);
  const writing = useMemo(() => writingOf(meta.language, nodes), [meta.language, nodes]);
  const written = useMemo(
    () => writeDocument(nodes, writing.language, { formula, code, link: linksFor(tab) }),
    [shown, writing, code],
  );
  const hasOutline = written.outline.length > 1;
  const isLocked = draft.note !== undefined || isGone;
  const wasDrawn = useRef(false);

  // Chromium would put a private page's title into the ordinary history.
  const title = tab.incognito ? '' : writtenNow(presenter.state).title;
  useLayoutEffect(() => {
    if (title) document.title = title;
  }, [title]);

  function onDrawn(): void {
    if (!wasDrawn.current) keepScrollPlace();
    wasDrawn.current = true;
    presenter.marks.redraw();
  }

  return (
    <>
      <a class="skip" href="#text">
        {t('skipToText')}
      </a>
      <Bar presenter={presenter} view={view} isLocked={isLocked} hasOutline={hasOutline} />
      {hasOutline && <Outline entries={written.outline} language={writing.language} />}
      <main id="text" tabIndex={-1}>
        <Article
          presenter={presenter}
          shown={shown}
          written={written}
          writing={writing}
          isLocked={isLocked}
          onDrawn={onDrawn}
        />
      </main>
    </>
  );
}
