import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t, translate } from '../i18n/translate.ts';
import type { MessageKey } from '../i18n/ui-message.ts';
import type { View } from '../messaging/page-api.ts';
import { oncePerDoubleClick } from '../save/double-click.ts';
import { describePlan } from '../save/report.ts';
import { Button } from '../ui/button.tsx';
import { marksNotices } from './marks.ts';
import type { Notice, Presenter } from './presenter.ts';
import { savingNotices } from './saving-notices.ts';
import { useSyncNotice } from './sync-notice.ts';
import { unreadNotices } from './unread.ts';

const RULE_STATES = { applied: 'ruleApplied', partial: 'rulePartial', failed: 'ruleFailed' } as const;
/** These warnings are hidden, because `noticesFor` already reports the same conditions. */
const SHOWN_ELSEWHERE: MessageKey[] = ['errorPageGone', 'pageChanged', 'editOutdated'];

/** These buttons come in pairs, and pressing one replaces it with the other. */
const SUCCESSORS = '[name=undo], [name=discardEdits], [name=stopGetting], [name=getRest], [name$=Prompts]';
/** The popup's current tab, or the reading view's text. */
const HOME = '[role=tab][aria-selected=true], main[tabindex]';

/** Notices sit below the preview, so that adding or removing one never moves the slider under the pointer. */
export function Notices({ presenter, view }: { presenter: Presenter; view: View }): VNode {
  const shown = [...view.unread, ...(presenter.state.asked?.request?.warnings ?? [])];
  const warnings: Notice[] = presenter.state.warnings
    .filter(({ code }) => !SHOWN_ELSEWHERE.includes(code) && !shown.some((each) => each.code === code))
    .map((error) => ({
      text: translate(error),
      isWarning: true,
      actions: { dismiss: () => presenter.dismiss(error) },
    }));
  const notices = [
    ...savingNotices(presenter),
    ...warnings,
    ...noticesFor(presenter, view),
    ...useSyncNotice(presenter),
  ];
  return <NoticeList notices={notices} />;
}

export function NoticeList({ notices }: { notices: Notice[] }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element>(null);
  // If the pressed button has vanished, the focus moves to its successor, or else home.
  useLayoutEffect(() => {
    if (!pressed.current || pressed.current.isConnected) return;
    pressed.current = null;
    if (document.activeElement !== document.body) return;
    const next = box.current?.querySelector<HTMLElement>(SUCCESSORS);
    // The successor may vanish in its turn, when the work that it could stop is done.
    pressed.current = next ?? null;
    (next ?? document.querySelector<HTMLElement>(HOME))?.focus();
  });

  function press(action: () => unknown, button: Element): void {
    pressed.current = button;
    action();
  }

  return (
    <div class="notices" role="status" ref={box}>
      {notices.map(({ text, key = text, detail, isWarning, isQuestion, actions = {}, labels }) => (
        <p key={key} class={isQuestion ? 'warning question' : isWarning ? 'warning' : undefined}>
          <span>{text}</span>
          <span class="actions">
            {Object.entries(actions).map(
              ([name, action]) =>
                action && (
                  <Button
                    key={name}
                    name={name}
                    class="link"
                    label={labels?.[name] ?? t(name as MessageKey)}
                    onClick={oncePerDoubleClick((event) => press(action, event.currentTarget as Element))}
                  />
                ),
            )}
          </span>
          {detail && <small>{detail}</small>}
        </p>
      ))}
    </div>
  );
}

function noticesFor(presenter: Presenter, view: View): Notice[] {
  const { isGone, keptCapture, draft } = presenter.state;
  const { note, discarded } = draft;
  const reread = { reread: () => presenter.read() };
  if (isGone && keptCapture && note === undefined) {
    const lacking = view.unread.map((warning) => ({ text: translate(warning), isWarning: true }));
    return [{ text: t('pageGoneKept') }, ...lacking];
  }
  if (isGone) {
    return [
      note === undefined
        ? { text: t('errorPageGone'), isWarning: true, actions: presenter.readsNextPage ? reread : {} }
        : { text: t('pageGoneEdited'), isWarning: true },
    ];
  }
  const stale = view.isStale ? [{ text: t('pageChanged'), isWarning: true, actions: reread }] : [];
  const unread = unreadNotices(presenter, view);
  if (note !== undefined) {
    const actions = { discardEdits: () => presenter.edit({ note: undefined, discarded: note }) };
    return [
      ...stale,
      ...unread,
      { text: t(view.isEditOutdated ? 'editOutdated' : 'noteEdited'), isWarning: view.isEditOutdated, actions },
    ];
  }
  const undo = { undo: () => presenter.edit({ note: discarded, discarded: undefined }) };
  const undoable = discarded === undefined ? [] : [{ text: t('editsDiscarded'), actions: undo }];
  return [...stale, ...undoable, ...unread, ...selectionNotices(presenter, view)];
}

function selectionNotices(presenter: Presenter, view: View): Notice[] {
  const { selectionOnly, hasSelection, doubtful, repeats, rule, ruleError, corrections, toRemember } = view;
  const gotten = view.gotten && !view.progress ? t('gotten', translate(view.gotten)) : '';
  const changed = corrections > 0 ? t(corrections === 1 ? 'correctionsOne' : 'corrections', corrections) : '';
  if (selectionOnly) {
    return [{ text: t('selectionOnly'), actions: { clipWholePage: () => presenter.choose({ selectionOnly: false }) } }];
  }
  if (view.marksOnly) return marksNotices(presenter, view);
  const notices: (Notice | false)[] = [
    ...marksNotices(presenter, view),
    hasSelection && {
      text: t('hasSelection'),
      actions: { clipSelection: () => presenter.choose({ selectionOnly: true }) },
    },
    doubtful && { text: t('unsureOfPage'), isWarning: true },
    repeats > 0 && {
      text: t(repeats === 1 ? 'repeatsOne' : 'repeats', repeats),
      actions: { restore: () => presenter.change((page) => page.call('restoreRepeats')) },
    },
    rule !== 'none' && {
      text: `${t(RULE_STATES[rule])} ${ruleError ? translate(ruleError) : ''}`,
      isWarning: rule === 'failed',
      actions: { forgetRule: () => presenter.forgetSite() },
    },
    (toRemember.length > 0 || corrections > 0 || gotten !== '') && {
      text: `${gotten} ${changed}`.trim() || t('settingsChanged'),
      detail: describePlan(view),
      actions: {
        clearCorrections: corrections > 0 && (() => presenter.change((page) => page.call('clearCorrections'))),
        remember: toRemember.length > 0 && (() => presenter.change((page) => page.call('remember'))),
      },
    },
  ];
  return notices.filter((notice) => notice !== false);
}
