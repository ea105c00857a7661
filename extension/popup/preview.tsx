import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import type { PreviewItem } from '../messaging/page-api.ts';
import { withoutFrontMatter } from '../save/parse-markdown.ts';
import { stepByArrow } from '../ui/fields.tsx';
import type { Presenter } from './presenter.ts';
import { Item, keysOf } from './preview-item.tsx';
import { Rendered } from './rendered.tsx';
import { inTemplateOrder, useTemplateText } from './template-text.ts';

/** The preview draws about this many characters first, and `PAGE_LENGTH` more each time the user nears its end. */
const FIRST_LENGTH = 1500;
const PAGE_LENGTH = 4000;
/** Each item counts as this many more characters, so that a page of short items is not drawn all at once. */
const ITEM_OVERHEAD = 100;
const NO_IMAGES = {};

export function NotePreview({ presenter, isLocked }: { presenter: Presenter; isLocked: boolean }): VNode {
  const { preview, draft, view, openTab } = presenter.state;
  const [pages, setPages] = useState(0);
  const around = useTemplateText(presenter);
  // A private tab gets no images, because the popup's requests would not be private.
  const images = (!openTab?.tab.incognito && preview?.loadedImages) || NO_IMAGES;
  const correct = (blocks: number[], keep: boolean): void => presenter.correct(blocks, keep, preview);

  useLayoutEffect(() => void (preview && performance.mark('preview')), [preview]);

  // Slider moves redraw the popup many times for each new preview.
  const content = useMemo(() => {
    if (draft.note !== undefined) return <Rendered source={withoutFrontMatter(draft.note)} images={images} />;
    if (!preview) return undefined;
    if (around.after === undefined) {
      return (
        <>
          <Rendered source={around.before} images={images} />
          <p class="aside">{t('bodyNotUsed')}</p>
        </>
      );
    }
    const all = inTemplateOrder(preview.items, around);
    const items = firstItems(all, FIRST_LENGTH + pages * PAGE_LENGTH);
    const isAll = items.length === all.length;
    const keys = keysOf(items);
    return (
      <>
        <Rendered source={around.before} images={images} />
        {items.map((item, index) => (
          <Item key={keys[index]} item={item} correct={isLocked ? undefined : correct} tabIndex={-1}>
            <Rendered source={item.source} images={images} />
          </Item>
        ))}
        {isAll ? (
          <Rendered source={around.after} images={images} />
        ) : (
          <Sentinel key={`page ${pages}`} onNear={() => setPages(pages + 1)} />
        )}
        {preview.shortened && isAll && <p class="aside">{t('previewShortened')}</p>}
      </>
    );
  }, [preview, draft.note, pages, around, isLocked]);

  return (
    <article
      class="preview"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which takes the focus.
      tabIndex={0}
      aria-label={t('previewLabel')}
      lang={openTab?.meta.language || undefined}
      onKeyDown={stepByArrow}
    >
      {view?.isEmpty && draft.note === undefined && <p class="aside empty">{t('errorNothingKept')}</p>}
      {content}
    </article>
  );
}

function firstItems(items: PreviewItem[], length: number): PreviewItem[] {
  let used = 0;
  const end = items.findIndex(({ source }) => {
    const isOver = used > length;
    used += source.length + ITEM_OVERHEAD;
    return isOver;
  });
  return end < 0 ? items : items.slice(0, end);
}

function Sentinel({ onNear }: { onNear(): void }): VNode {
  const marker = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = marker.current as HTMLDivElement;
    const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && onNear(), {
      root: element.parentElement,
      rootMargin: '400px',
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return <div ref={marker} />;
}
