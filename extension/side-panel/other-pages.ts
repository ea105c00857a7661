import { t } from '../i18n/translate.ts';
import { writtenNow } from '../popup/composing.ts';
import type { Notice } from '../popup/presenter.ts';
import { describeStatus } from '../save/report.ts';
import type { Panel } from './panel.ts';
import type { PanelPresenter } from './panel-presenter.ts';

/** Tells of the saves and the changes of the pages that the panel has left. Each notice names its page. */
export function otherPagesNotices(panel: Panel): Notice[] {
  return panel.all.flatMap((presenter, index) => {
    const notice = presenter.state.openTab && noticeOf(presenter, panel);
    return notice ? { ...notice, key: String(index) } : [];
  });
}

function noticeOf(presenter: PanelPresenter, panel: Panel): Notice | undefined {
  const { saving, isGone } = presenter.state;
  const { title } = writtenNow(presenter.state);
  const showNote = (): Promise<void> => panel.show(presenter);
  const backToTab = (): Promise<void> => panel.show(undefined);
  if (presenter === panel.shown)
    return presenter === panel.current ? undefined : { text: t('otherShown'), actions: { backToTab } };
  const stage = saving?.stage;
  if (stage && 'question' in stage) return { text: t('otherAsks', title), isWarning: true, actions: { showNote } };
  if (stage && 'total' in stage) return { text: t('otherSaving', title), actions: { showNote } };
  if (stage && presenter.hasUnseenSave) {
    const dismiss = (): void => presenter.showSaving(undefined);
    const isFine = 'result' in stage && stage.result.warnings.length + (stage.result.problems?.length ?? 0) === 0;
    return { text: t('otherEnded', title, describeStatus(stage)), isWarning: !isFine, actions: { showNote, dismiss } };
  }
  if (!isGone || !presenter.hasUnsavedChanges) return undefined;
  const discardNote = (): void => presenter.discardChanges();
  return { text: t('otherChanged', title), isWarning: true, actions: { showNote, discardNote } };
}
