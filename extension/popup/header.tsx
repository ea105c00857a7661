import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { countWords } from '../../src/metadata/word-count.ts';
import { language, t } from '../i18n/translate.ts';
import { withoutFrontMatter } from '../save/parse-markdown.ts';
import type { LastClip } from '../storage/history.ts';
import { IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import type { OpenTab, Presenter } from './presenter.ts';

export function Header({ presenter, openTab }: { presenter: Presenter; openTab: OpenTab }): VNode {
  const { draft, preview, lastClip, isGone } = presenter.state;
  const counts = draft.note === undefined ? preview : countNote(draft.note);
  const facts = [
    openTab.config.site,
    counts && t(counts.words === 1 ? 'wordsOne' : 'words', counts.words),
    counts?.images && t(counts.images === 1 ? 'imagesOne' : 'images', counts.images),
  ];
  return (
    <header>
      <input
        type="text"
        name="title"
        aria-label={t('title')}
        placeholder={t('title')}
        autocomplete="off"
        disabled={isGone && draft.note === undefined}
        value={draft.title ?? openTab.meta.title}
        onInput={(event) => presenter.edit({ title: event.currentTarget.value })}
      />
      <IconButton icon="settings" label={t('options')} onClick={() => browser.runtime.openOptionsPage()} />
      <p class="about">
        <span class="facts">{facts.filter(Boolean).join(' · ')}</span>
        {lastClip && <HistoryBadge {...lastClip} />}
      </p>
    </header>
  );
}

function HistoryBadge({ date, isHandedOver }: LastClip): VNode {
  return (
    <span class="clipped" title={isHandedOver ? t('sentHint') : undefined}>
      <Icon name={isHandedOver ? 'arrow' : 'check'} />
      {t(isHandedOver ? 'alreadySent' : 'alreadyClipped', date.toLocaleDateString(language(), { dateStyle: 'medium' }))}
    </span>
  );
}

/** Estimates the counts of an edited note, cheaply enough to run on every keystroke. */
function countNote(note: string): { words: number; images: number } {
  const body = withoutFrontMatter(note);
  return { words: countWords(body.replace(/\]\([^)\s]*/g, '')), images: body.split('![').length - 1 };
}
