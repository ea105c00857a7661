import type { VNode } from 'preact';
import { linkTo } from '../../src/marks/quotations.ts';
import type { PageMark } from '../../src/marks/types.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import { markLabel, t } from '../i18n/translate.ts';
import type { Clip } from '../messaging/clip-store.ts';
import { MARK_RGB } from '../messaging/mark-style.ts';
import { callClips } from '../storage/clips.ts';
import { changeMarks } from '../storage/marks.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { dateOf, describeClip } from './describe-clip.ts';
import { type Entry, siteNamesOf } from './entries.ts';
import type { Deletion, Report } from './use-toast.tsx';

const LABEL_LENGTH = 40;
/** The name of the frame that opens another app's addresses. A missing app would replace the list with an error. */
export const APP_FRAME = 'app';

type OnClick = (event: MouseEvent) => void;

interface Props {
  /** The entry, with only the marks that are shown. */
  entry: Entry;
  /** All of the entry's marks, including those that a search hides. */
  allMarks: PageMark[];
  report: Report;
}

export function EntryCard({ entry, allMarks, report }: Props): VNode {
  const { url, clips, marks, latest } = entry;
  const title = entry.title || url || t('untitledNote');
  // The next line moves under the pointer, where the second click of a double click would delete it too.
  const deleting =
    (work: () => Promise<Deletion>): OnClick =>
    (event) =>
      void (event.detail <= 1 && report(work));
  return (
    <section>
      <header>
        <h2 dir="auto">
          <a href={url || undefined} target="_blank" rel="noreferrer">
            {title}
          </a>
        </h2>
        {allMarks.length > 1 && (
          <Button
            name="delete-marks"
            class="quiet"
            label={t('deleteMarks', allMarks.length)}
            onClick={deleting(() => deleteMarks(allMarks, title))}
          />
        )}
        <p class="muted">{[...siteNamesOf(entry), ...(clips.length > 0 ? [] : [dateOf(latest)])].join(' · ')}</p>
      </header>
      {clips.map((clip) => (
        <ClipLine key={clip.id} clip={clip} onDelete={deleting(() => deleteClip(clip, title))} />
      ))}
      {marks.map((mark) => (
        <MarkLine key={mark.id} mark={mark} onDelete={deleting(() => deleteMarks([mark], title))} />
      ))}
    </section>
  );
}

function ClipLine({ clip, onDelete }: { clip: Clip; onDelete: OnClick }): VNode {
  const { outcome, link, tags } = clip;
  const isSent = outcome === 'handed-over';
  const text = describeClip(clip);
  return (
    <div class="clip">
      <Icon name={isSent ? 'arrow' : 'check'} />
      <p>
        <span class="where" title={isSent ? t('sentHint') : undefined}>
          {text}
        </span>
        {tags.map((tag) => (
          <bdi key={tag} class="tag">
            {tag}
          </bdi>
        ))}
      </p>
      {link && (
        <a class="open-note" href={link} target={link.startsWith('http') ? '_blank' : APP_FRAME}>
          {t('openNote')}
        </a>
      )}
      <IconButton
        name="delete-clip"
        icon="close"
        label={t('deleteClip', text)}
        title={t('deleteClipHint')}
        onClick={onDelete}
      />
    </div>
  );
}

/** An image is only named, since showing it would send a network request. */
function MarkLine({ mark, onDelete }: { mark: PageMark; onDelete: OnClick }): VNode {
  const text = markLabel(mark);
  return (
    <div class="mark" style={{ '--ink': `rgb(${MARK_RGB[mark.color]})` }}>
      <blockquote dir="auto">{text}</blockquote>
      <a
        href={linkTo(mark, publicAddress(mark.address))}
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
        onClick={onDelete}
      />
      {mark.comment && <p dir="auto">{mark.comment}</p>}
    </div>
  );
}

async function deleteClip(clip: Clip, title: string): Promise<Deletion> {
  await callClips('removeClip', clip);
  return { text: t('clipDeleted', title), undo: () => callClips('addClips', [clip]) };
}

async function deleteMarks(marks: PageMark[], title: string): Promise<Deletion> {
  const { undo } = await changeMarks(marks.map((before) => ({ before })));
  const text = undo.length === 1 ? t('marksDeletedOne', title) : t('marksDeleted', undo.length, title);
  return { text, undo: () => changeMarks(undo) };
}
