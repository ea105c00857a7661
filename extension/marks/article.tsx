import type { VNode } from 'preact';
import { linkTo } from '../../src/marks/quotations.ts';
import type { Mark } from '../../src/marks/types.ts';
import { language, t } from '../i18n/translate.ts';
import { INKS } from '../messaging/mark-style.ts';
import type { MarkedPage } from '../storage/marks.ts';
import { hostInWords } from '../storage/sites.ts';
import { Icon } from '../ui/icon.tsx';

const LABEL_LENGTH = 40;

interface Props {
  address: string;
  /** With only the marks that are shown. */
  page: MarkedPage;
  /** How many marks the page has in all. */
  count: number;
  remove(marks?: Mark[]): void;
}

/** A picture is only named, since showing it would send a request. */
export function Article({ address, page: { title, marks }, count, remove }: Props): VNode {
  const latest = new Date(Math.max(...marks.map(({ created }) => created)));
  const facts = [
    hostInWords(new URL(address).hostname),
    latest.toLocaleDateString(language(), { dateStyle: 'medium' }),
  ];
  return (
    <section>
      <header>
        <h2 dir="auto">
          <a href={address} target="_blank" rel="noreferrer">
            {title || address}
          </a>
        </h2>
        <button type="button" name="delete-page" class="quiet" onClick={() => remove()}>
          {count === 1 ? t('delete') : t('deleteMarks', count)}
        </button>
        <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
      </header>
      {marks.map((mark) => {
        const text = mark.text || t('image');
        return (
          <div key={mark.id} class="mark" style={{ '--ink': `rgb(${INKS[mark.color]})` }}>
            <blockquote dir="auto">{text}</blockquote>
            <a
              href={linkTo(mark, address)}
              target="_blank"
              rel="noreferrer"
              title={t('goToMark')}
              aria-label={t('goToMark')}
            >
              <Icon name="arrow" />
            </a>
            <button
              type="button"
              name="delete-mark"
              class="quiet"
              title={t('delete')}
              aria-label={t('deleteMark', text.slice(0, LABEL_LENGTH))}
              onClick={() => remove([mark])}
            >
              <Icon name="close" />
            </button>
            {mark.comment && <p dir="auto">{mark.comment}</p>}
          </div>
        );
      })}
    </section>
  );
}
