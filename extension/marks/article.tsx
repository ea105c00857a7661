import type { VNode } from 'preact';
import { linkTo } from '../../src/marks/quotations.ts';
import type { PageMark } from '../../src/marks/types.ts';
import { language, markLabel, t } from '../i18n/translate.ts';
import { MARK_RGB } from '../messaging/mark-style.ts';
import { displayHost } from '../storage/sites.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import type { MarkedArticle } from './articles.ts';

const LABEL_LENGTH = 40;

interface Props {
  /** The article, with only the marks that are shown. */
  article: MarkedArticle;
  /** All of the article's marks, including those that a search hides. */
  all: PageMark[];
  remove(marks: PageMark[]): void;
}

/** Lists an article's marks. Images are only named, since showing one would send a network request. */
export function Article({ article: { link: address, title, marks, latest }, all, remove }: Props): VNode {
  // The next mark moves under the pointer, where the second click of a double click would delete it too.
  const removing =
    (some: PageMark[]) =>
    (event: MouseEvent): void =>
      void (event.detail <= 1 && remove(some));
  const deleteLabel = all.length === 1 ? t('delete') : t('deleteMarks', all.length);
  const facts = [
    displayHost(new URL(address).hostname),
    new Date(latest).toLocaleDateString(language(), { dateStyle: 'medium' }),
  ];
  return (
    <section>
      <header>
        <h2 dir="auto">
          <a href={address} target="_blank" rel="noreferrer">
            {title || address}
          </a>
        </h2>
        <Button name="delete-page" class="quiet" label={deleteLabel} onClick={removing(all)} />
        <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
      </header>
      {marks.map((mark) => {
        const text = markLabel(mark);
        return (
          <div key={mark.id} class="mark" style={{ '--ink': `rgb(${MARK_RGB[mark.color]})` }}>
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
            <IconButton
              name="delete-mark"
              icon="close"
              label={t('deleteMark', text.slice(0, LABEL_LENGTH))}
              title={t('delete')}
              onClick={removing([mark])}
            />
            {mark.comment && <p dir="auto">{mark.comment}</p>}
          </div>
        );
      })}
    </section>
  );
}
