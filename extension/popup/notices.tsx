import type { VNode } from 'preact';
import type { MessageKey } from '../i18n/phrase.ts';
import { inWords, t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import type { Presenter } from './presenter.ts';

interface Notice {
  text: string;
  isWarning?: boolean;
  /** Each key is the button's label and its name. */
  actions?: Partial<Record<MessageKey, (() => unknown) | false>>;
}

/** They stand below the preview, so that one coming or going never moves the slider under the pointer. */
export function Notices({ presenter, view }: { presenter: Presenter; view: View }): VNode {
  const warnings = presenter.state.warnings
    // The page's own notice says as much.
    .filter(({ code }) => code !== 'errorPageGone')
    .map(
      (fault): Notice => ({
        text: inWords(fault),
        isWarning: true,
        actions: { dismiss: () => presenter.dismiss(fault) },
      }),
    );
  return (
    <div class="notices" role="status">
      {[...warnings, ...noticesFor(presenter, view)].map(({ text, isWarning, actions = {} }) => (
        <p key={text} class={isWarning ? 'warning' : undefined}>
          <span>{text}</span>
          {Object.entries(actions).map(
            ([name, action]) =>
              action && (
                <button key={name} type="button" name={name} class="link" onClick={action}>
                  {t(name as MessageKey)}
                </button>
              ),
          )}
        </p>
      ))}
    </div>
  );
}

function noticesFor(presenter: Presenter, view: View): Notice[] {
  const { pageState, draft } = presenter.state;
  const isEdited = draft.note !== undefined;
  const actions = { reread: () => presenter.read() };
  if (pageState === 'gone') {
    return [
      isEdited
        ? { text: t('pageGoneEdited'), isWarning: true }
        : { text: t('errorPageGone'), isWarning: true, actions },
    ];
  }
  if (isEdited)
    return [{ text: t('noteEdited'), actions: { discardEdits: () => presenter.edit({ note: undefined }) } }];
  const stale = pageState === 'stale' ? [{ text: t('pageChanged'), isWarning: true, actions }] : [];
  return [...stale, ...selectionNotices(presenter, view)];
}

function selectionNotices(presenter: Presenter, view: View): Notice[] {
  const { selectionOnly, hasSelection, doubtful, repeats, rule, ruleFault, corrections, canRemember } = view;
  if (selectionOnly) {
    return [{ text: t('selectionOnly'), actions: { clipWholePage: () => presenter.choose({ selectionOnly: false }) } }];
  }
  const forget = { forget: () => presenter.forgetSite() };
  const notices: (Notice | false)[] = [
    hasSelection && {
      text: t('hasSelection'),
      actions: { clipSelection: () => presenter.choose({ selectionOnly: true }) },
    },
    view.isPartial && { text: t('partialThread'), isWarning: true },
    doubtful && { text: t('doubtful'), isWarning: true },
    repeats > 0 && {
      text: t(repeats === 1 ? 'repeatsOne' : 'repeats', repeats),
      actions: { restore: () => presenter.change((page) => page.call('restoreRepeats')) },
    },
    rule === 'applied' && { text: t('ruleApplied'), actions: forget },
    rule === 'failed' && {
      text: `${t('ruleFailed')} ${ruleFault ? inWords(ruleFault) : ''}`,
      isWarning: true,
      actions: forget,
    },
    (canRemember || corrections > 0) && {
      text: corrections > 0 ? t(corrections === 1 ? 'correctionsOne' : 'corrections', corrections) : t('tuningChanged'),
      actions: {
        clear: corrections > 0 && (() => presenter.change((page) => page.call('clearCorrections'))),
        remember: canRemember && (() => presenter.change((page) => page.call('remember'))),
      },
    },
  ];
  return notices.filter((notice) => notice !== false);
}
