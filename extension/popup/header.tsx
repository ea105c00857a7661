import type { ComponentChildren, VNode } from 'preact';
import browser from 'webextension-polyfill';
import { countWords } from '../../src/metadata/word-count.ts';
import { t } from '../i18n/translate.ts';
import { withoutFrontMatter } from '../save/parse-markdown.ts';
import { IconButton } from '../ui/button.tsx';
import { ClippedLink } from './clipped-link.tsx';
import type { OpenTab, Presenter } from './presenter.ts';

interface Props {
  presenter: Presenter;
  openTab: OpenTab;
  /** The window's own buttons, beside that of the options. */
  children: ComponentChildren;
}

export function Header({ presenter, openTab, children }: Props): VNode {
  const { draft, preview, isGone } = presenter.state;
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
      <span>
        {children}
        <IconButton icon="settings" label={t('options')} onClick={() => browser.runtime.openOptionsPage()} />
      </span>
      <p class="about">
        <span class="facts">{facts.filter(Boolean).join(' · ')}</span>
        <ClippedLink presenter={presenter} />
      </p>
    </header>
  );
}

/** Estimates the counts of an edited note, cheaply enough to run on every keystroke. */
function countNote(note: string): { words: number; images: number } {
  const body = withoutFrontMatter(note);
  return { words: countWords(body.replace(/\]\([^)\s]*/g, '')), images: body.split('![').length - 1 };
}
