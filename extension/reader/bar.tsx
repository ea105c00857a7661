import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { Actions } from '../popup/actions.tsx';
import { CommentsSwitch } from '../popup/comments-switch.tsx';
import { Notices } from '../popup/notices.tsx';
import type { OpenTab, Presenter } from '../popup/presenter.ts';
import { PromptsSlot } from '../popup/prompts/slot.tsx';
import { Slider } from '../popup/slider.tsx';
import { TranscriptSwitch } from '../popup/transcript-switch.tsx';
import { IconButton } from '../ui/button.tsx';
import { AppearanceMenu } from './appearance.tsx';

/** The bar stays this near either end of the text, in pixels. */
const END_ZONE = 120;

interface Props {
  presenter: Presenter;
  view: View;
  isLocked: boolean;
  hasOutline: boolean;
}

export function Bar({ presenter, view, isLocked, hasOutline }: Props): VNode {
  const { openTab, saving, warnings } = presenter.state;
  const isAway = useScrollingDown([saving, warnings.length, view.progress]);
  return (
    <section class={isAway ? 'bar away' : 'bar'} aria-label={t('readerTools')}>
      <div class="tools">
        {hasOutline && <IconButton name="outline" icon="list" label={t('outline')} popovertarget="outline" />}
        <button
          type="button"
          name="appearance"
          class="quiet"
          title={t('appearance')}
          aria-label={t('appearance')}
          popovertarget="appearance"
        >
          Aa
        </button>
        <AppearanceMenu presenter={presenter} />
        <IconButton
          name="start-marking"
          icon="pen"
          label={t('startMarking')}
          // A press would end the selection that is to be marked.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => presenter.openMarks('startMarking')}
        />
        <IconButton name="print" icon="print" label={t('print')} onClick={() => print()} />
      </div>
      <Slider
        view={view}
        initial={(openTab as OpenTab).config.defaults.threshold}
        disabled={isLocked || view.selectionOnly || view.marksOnly}
        onChange={(threshold) => presenter.choose({ threshold })}
      />
      <Actions presenter={presenter} view={view} isLocked={isLocked} />
      <div class="below">
        <Notices presenter={presenter} view={view} />
        <PromptsSlot presenter={presenter} />
        <TranscriptSwitch presenter={presenter} view={view} isLocked={isLocked} />
        <CommentsSwitch presenter={presenter} view={view} isLocked={isLocked} />
      </div>
    </section>
  );
}

/** Whether the user is reading on. It turns false whenever one of the bar's `news` changes. */
function useScrollingDown(news: unknown[]): boolean {
  const [isDown, setDown] = useState(false);
  useEffect(() => setDown(false), news);
  useEffect(() => {
    let last = { top: scrollY, height: document.body.scrollHeight };
    function follow(): void {
      const now = { top: scrollY, height: document.body.scrollHeight };
      const isAtEnd = now.top < END_ZONE || now.top + innerHeight > now.height - END_ZONE;
      // The browser also scrolls to keep the text in place, when a notice or a restored part comes above it.
      if (isAtEnd || now.top < last.top) setDown(false);
      else if (now.height === last.height) setDown(true);
      last = now;
    }
    addEventListener('scroll', follow, { passive: true });
    return () => removeEventListener('scroll', follow);
  }, []);
  return isDown;
}
