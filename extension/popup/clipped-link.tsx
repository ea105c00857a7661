import type { VNode } from 'preact';
import { language, t } from '../i18n/translate.ts';
import { openClipsPage } from '../messaging/task.ts';
import { Icon } from '../ui/icon.tsx';
import type { Presenter } from './presenter.ts';

/** Says when the page was last clipped, and leads to that clip. */
export function ClippedLink({ presenter }: { presenter: Presenter }): VNode | null {
  const { lastClip } = presenter.state;
  if (!lastClip) return null;
  // An entry that is only hashes has no id. The list then explains why it lacks the clip.
  const { id = 'unlisted', date, isHandedOver } = lastClip;
  return (
    <button
      type="button"
      name="clipped"
      class="clipped link"
      title={isHandedOver ? t('twoSentences', t('sentHint'), t('clippedHint')) : t('clippedHint')}
      onClick={() => openClipsPage(id).then(() => presenter.leave())}
    >
      <Icon name={isHandedOver ? 'arrow' : 'check'} />
      {t(isHandedOver ? 'alreadySent' : 'alreadyClipped', date.toLocaleDateString(language(), { dateStyle: 'medium' }))}
    </button>
  );
}
