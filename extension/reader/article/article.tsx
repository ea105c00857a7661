import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { creditsOf } from '../../../src/html/header.ts';
import { labelsFor } from '../../../src/html/labels.ts';
import type { HtmlElement } from '../../../src/html/tree.ts';
import type { Writing } from '../../../src/html/writing.ts';
import { t, translate } from '../../i18n/translate.ts';
import { ClippedLink } from '../../popup/clipped-link.tsx';
import { writtenNow } from '../../popup/composing.ts';
import type { OpenTab } from '../../popup/presenter.ts';
import type { ReaderPresenter } from '../reader-presenter.ts';
import { Body } from './body.tsx';
import { draw } from './draw.tsx';
import { EnlargedPicture, FootnotePopup } from './overlays.tsx';
import { type PictureSource, Pictures } from './picture.tsx';
import { jumpTo, lineLinkedBy } from './places.ts';
import type { ShownDocument } from './use-document.ts';
import { linksFor, type Written } from './write.ts';

/** A Chinese or Japanese character counts as a word. */
const WORDS_PER_MINUTE = { characters: 400, words: 230 };
const PICTURE_ADDRESS = /\.(?:jpe?g|png|gif|webp|avif|svg)(?:[?#]|$)/i;
const NONE: never[] = [];

interface Props {
  presenter: ReaderPresenter;
  shown: ShownDocument;
  written: Written;
  writing: Writing;
  isLocked: boolean;
  onDrawn(): void;
}

export function Article({ presenter, shown, written, writing, isLocked, onDrawn }: Props): VNode {
  const { reading, isOfPage } = shown;
  const { language, direction } = writing;
  const { view } = presenter.state;
  const { meta, tab, page, pageUrl } = presenter.state.openTab as OpenTab;
  const [footnote, setFootnote] = useState<{ footnote: HtmlElement; reference: Element }>();
  const [enlarged, setEnlarged] = useState<HTMLImageElement>();
  const [loadsAll, setLoadsAll] = useState(false);
  const pictures = useMemo(
    (): PictureSource => ({
      loaded: reading.loadedImages,
      isPrivate: tab.incognito,
      loadsAll,
      loadAll: () => setLoadsAll(true),
      fromPage: (url) => page.call('fetchImage', url),
    }),
    [reading, loadsAll],
  );

  /** Returns whether the view has dealt with the element, so that the browser need not. */
  function activate(target: Element): boolean {
    const link = target.closest('a');
    const href = link?.getAttribute('href') ?? '';
    if (target instanceof HTMLImageElement && (link ? PICTURE_ADDRESS.test(href) : target.tabIndex === 0)) {
      setEnlarged(target);
      return true;
    }
    if (!link) return false;
    const cited = written.footnotes.find(({ html }) => `#${html.attributes.id}` === href);
    // A footnote that another one cites would replace its own reference.
    if (cited && !link.closest('.popup')) {
      setFootnote({ footnote: cited.html, reference: link });
      return true;
    }
    const line = lineLinkedBy(href, pageUrl, reading.anchors);
    if (line) jumpTo(line);
    return line !== undefined;
  }

  function onClick(event: MouseEvent): void {
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
    if (isPlain && activate(event.target as Element)) event.preventDefault();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isPress = event.target instanceof HTMLImageElement && (event.key === 'Enter' || event.key === ' ');
    if (isPress && activate(event.target as Element)) event.preventDefault();
  }

  const speed = /^(?:zh|ja)\b/.test(language) ? WORDS_PER_MINUTE.characters : WORDS_PER_MINUTE.words;
  const credits = useMemo(() => creditsOf(meta, language, linksFor(tab)).map(draw), [meta, language]);
  return (
    <Pictures value={pictures}>
      <article class="article" lang={language} dir={direction} onClick={onClick} onKeyDown={onKeyDown}>
        <h1>{writtenNow(presenter.state).title || t('untitledNote')}</h1>
        <p class="credits">
          {credits}
          <span class="reading-time">
            {credits.length > 0 && ' · '}
            <bdi>{t('readingTime', Math.ceil(reading.words / speed))}</bdi>
          </span>
          <ClippedLink presenter={presenter} />
          <span class="on-paper">{meta.url}</span>
        </p>
        {view?.isEmpty && isOfPage && <p class="muted">{t('errorNothingKept')}</p>}
        <Body
          written={written}
          missing={isOfPage ? reading.items : NONE}
          footnotesLabel={labelsFor(language).footnotes}
          correct={isLocked ? undefined : (blocks, keep) => presenter.correct(blocks, keep, reading)}
          onDrawn={onDrawn}
        />
        {view?.unread.map((warning) => (
          <p key={warning.code} class="on-paper callout warning">
            {translate(warning)}
          </p>
        ))}
        {footnote && <FootnotePopup {...footnote} onClose={() => setFootnote(undefined)} />}
      </article>
      {enlarged && <EnlargedPicture image={enlarged} onClose={() => setEnlarged(undefined)} />}
    </Pictures>
  );
}
