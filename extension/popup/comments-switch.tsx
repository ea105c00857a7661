import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import type { Presenter } from './presenter.ts';

interface Props {
  presenter: Presenter;
  view: View;
  isLocked: boolean;
}

/** Shows on an article that has comments under it. */
export function CommentsSwitch({ presenter, view, isLocked }: Props): VNode | null {
  if (view.commentCount === 0 || view.marksOnly) return null;
  return (
    <label class="comments">
      <input
        type="checkbox"
        name="comments"
        checked={view.comments}
        disabled={isLocked}
        onChange={(event) => presenter.choose({ comments: event.currentTarget.checked })}
      />
      {t('includeCommentsCount', view.commentCount)}
    </label>
  );
}
