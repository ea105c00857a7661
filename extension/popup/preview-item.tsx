import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LeftOutPiece } from '../../src/account/left-out.ts';
import { t } from '../i18n/translate.ts';
import type { MessageKey } from '../i18n/ui-message.ts';
import type { PreviewItem, RemovalReason } from '../messaging/page-api.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { renderMarkdown } from './render-markdown.ts';

const LABEL_LENGTH = 40;
const REASONS: Record<RemovalReason, MessageKey> = {
  correction: 'removedByYou',
  rule: 'removedByRule',
  repeat: 'removedAsRepeat',
  joined: 'removedInJoining',
};

type Images = Record<string, string>;
/** The function is undefined while the controls are locked. */
type Correct = ((blocks: number[], keep: boolean) => void) | undefined;

/** Removing and restoring are one button, so that the keyboard's focus stays in place. */
export function Item({ item, images, correct }: { item: PreviewItem; images: Images; correct: Correct }): VNode {
  const { source, blocks, removed, leftOut } = item;
  const isOut = removed !== undefined || leftOut !== undefined;
  return (
    <div class={removed ? 'item removed' : leftOut ? 'item left-out' : 'item'}>
      {removed ? (
        <p>
          {t(REASONS[removed])} <del>{source || t('image')}</del>
        </p>
      ) : leftOut ? (
        <LeftOut excerpt={source} count={blocks.length} pieces={leftOut} correct={correct} />
      ) : (
        <Rendered source={source} images={images} />
      )}
      {blocks.length > 0 && correct && (
        <button
          type="button"
          tabIndex={-1}
          class={isOut ? 'link' : 'quiet'}
          aria-label={labelFor(isOut ? 'restoreBlock' : 'removeBlock', source)}
          title={isOut ? undefined : t('remove')}
          onClick={() => correct(blocks, isOut)}
        >
          {isOut ? t(leftOut && blocks.length > 1 ? 'restoreAll' : 'restore') : <Icon name="close" />}
        </button>
      )}
    </div>
  );
}

interface LeftOutProps {
  excerpt: string;
  count: number;
  pieces: LeftOutPiece[];
  correct: Correct;
}

function LeftOut({ excerpt, count, pieces, correct }: LeftOutProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary tabIndex={-1}>
        {t('leftOut', count)} {!isOpen && (excerpt || t('image'))}
      </summary>
      {isOpen && (
        <ul>
          {pieces.map(({ block, text }) => (
            <li key={block}>
              <span dir="auto">{text || t('image')}</span>
              {count > 1 && correct && (
                <Button
                  tabIndex={-1}
                  class="link"
                  aria-label={labelFor('restoreBlock', text)}
                  label={t('restore')}
                  onClick={() => correct([block], true)}
                />
              )}
            </li>
          ))}
          {count > pieces.length && <li>{t('leftOutMore', count - pieces.length)}</li>}
        </ul>
      )}
    </details>
  );
}

function labelFor(action: MessageKey, text: string): string {
  return t(action, text.slice(0, LABEL_LENGTH) || t('image'));
}

export function Rendered({ source, images }: { source: string; images: Images }): VNode {
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => container.current?.replaceChildren(source && renderMarkdown(source, images)), [source]);
  return <div class="rendered" dir="auto" ref={container} />;
}
