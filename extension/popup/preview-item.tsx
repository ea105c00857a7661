import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LeftOutPiece } from '../../src/account/left-out.ts';
import { t } from '../i18n/translate.ts';
import type { MessageKey } from '../i18n/ui-message.ts';
import type { PreviewItem, RemovalReason } from '../messaging/page-api.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';

const LABEL_LENGTH = 40;
const REASONS: Record<RemovalReason, MessageKey> = {
  correction: 'removedByYou',
  rule: 'removedByRule',
  repeat: 'removedAsRepeat',
  joined: 'removedInJoining',
};

/** The function is undefined while the controls are locked. */
type Correct = ((blocks: number[], keep: boolean) => void) | undefined;

interface Props {
  item: PreviewItem;
  correct: Correct;
  /** This is -1 where the arrow keys step through the controls. */
  tabIndex: number;
  /** The content of an item that is in the note. */
  children?: ComponentChildren;
}

/** Removing and restoring are one button, so that the keyboard's focus stays in place. */
export function Item({ item, correct, tabIndex, children }: Props): VNode {
  const { source, blocks, removed, leftOut } = item;
  const isOut = removed !== undefined || leftOut !== undefined;
  const isRun = leftOut !== undefined && blocks.length > 1;
  return (
    <div class={removed ? 'item removed' : leftOut ? 'item left-out' : 'item'}>
      {removed ? (
        <p>
          {t(REASONS[removed])} <del>{source || t('image')}</del>
        </p>
      ) : leftOut ? (
        <LeftOut excerpt={source} count={blocks.length} pieces={leftOut} correct={correct} tabIndex={tabIndex} />
      ) : (
        children
      )}
      {blocks.length > 0 && correct && (
        <button
          type="button"
          tabIndex={tabIndex}
          class={isOut ? 'link' : 'quiet'}
          aria-label={labelFor(isRun ? 'restoreBlocks' : isOut ? 'restoreBlock' : 'removeBlock', source)}
          title={isOut ? undefined : t('remove')}
          onClick={() => correct(blocks, isOut)}
        >
          {isOut ? t(isRun ? 'restoreAll' : 'restore') : <Icon name="close" />}
        </button>
      )}
    </div>
  );
}

interface LeftOutProps extends Pick<Props, 'correct' | 'tabIndex'> {
  excerpt: string;
  count: number;
  pieces: LeftOutPiece[];
}

function LeftOut({ excerpt, count, pieces, correct, tabIndex }: LeftOutProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary tabIndex={tabIndex}>
        {t('leftOut', count)} {!isOpen && (excerpt || t('image'))}
      </summary>
      {isOpen && (
        <ul>
          {pieces.map(({ block, text }) => (
            <li key={block}>
              <span dir="auto">{text || t('image')}</span>
              {count > 1 && correct && (
                <Button
                  tabIndex={tabIndex}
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

/** Names each item by its first block, so that it keeps its element when others come and go. */
export function keysOf(items: readonly Pick<PreviewItem, 'blocks' | 'isInKept'>[]): string[] {
  // One block may give many items, as a frame does.
  const uses = new Map<string, number>();
  return items.map(({ blocks: [first], isInKept }, index) => {
    const name = isInKept ? `in ${first}` : `${first ?? `at ${index}`}`;
    return `${name} ${uses.set(name, (uses.get(name) ?? 0) + 1).get(name)}`;
  });
}
