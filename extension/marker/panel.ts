import { COLORS, type Color, type PageMark } from '../../src/marks/types.ts';
import { language, markLabel, t } from '../i18n/translate.ts';
import type { MessageKey } from '../i18n/ui-message.ts';
import { button, create } from '../in-page/controls.ts';
import { MARK_RGB } from '../messaging/mark-style.ts';
import { actionOfKey } from './gestures.ts';
import styles from './panel.css?inline';
import { SealedBox } from './sealed-box.ts';

const EXCERPT_LENGTH = 200;

export interface PanelActions {
  setMarking(isOn: boolean): void;
  setColor(color: Color): void;
  select(mark: PageMark): void;
  /** This action and the next three apply to the current mark. */
  recolor(color: Color): void;
  /** `continues` is false for the first keystroke since the field got the focus. */
  comment(text: string, continues: boolean): void;
  remove(): void;
  /** Confirms that a doubtful mark belongs to this page. */
  claim(): void;
  undo(): void;
  retry(): void;
  close(): void;
}

export interface PanelState {
  /** The marks in page order. `flags` name a mark's problems, such as being lost. */
  entries: { mark: PageMark; flags: MessageKey[] }[];
  current: PageMark | undefined;
  isMarking: boolean;
  /** The colour of new marks. */
  color: Color;
  canUndo: boolean;
  canRetry: boolean;
  status: string;
  warning: string;
}

/** Lists a page's marks, and edits the current one. */
export class Panel {
  readonly box: SealedBox;
  readonly #actions: PanelActions;
  readonly #content: HTMLElement;
  readonly #marking = create('input', { type: 'checkbox', name: 'marking' }) as HTMLInputElement;
  readonly #list = create('div', { class: 'list', role: 'group', 'aria-label': t('marks') });
  readonly #comment = create('textarea', {
    name: 'comment',
    rows: '3',
    dir: 'auto',
    placeholder: t('markComment'),
    'aria-label': t('markComment'),
  }) as HTMLTextAreaElement;
  readonly #status = create('p', { role: 'status' });
  readonly #warning = create('p', { role: 'alert' });
  readonly #colors: Record<'next' | 'current', HTMLElement>;
  readonly #undo: HTMLButtonElement;
  readonly #retry: HTMLButtonElement;
  readonly #claim: HTMLButtonElement;
  readonly #editor: HTMLElement;
  #state: PanelState | undefined;
  #isTyping = false;

  constructor(actions: PanelActions) {
    this.#actions = actions;
    this.#colors = {
      next: swatches('next', t('markNextColor'), actions.setColor),
      current: swatches('current', t('markColor'), actions.recolor),
    };
    this.#undo = button('undo', actions.undo);
    this.#retry = button('tryAgain', actions.retry);
    this.#claim = button('claimMark', actions.claim);
    this.#marking.addEventListener('change', () => actions.setMarking(this.#marking.checked));
    this.#comment.addEventListener('input', () => {
      actions.comment(this.#comment.value, this.#isTyping);
      this.#isTyping = true;
    });
    this.#comment.addEventListener('blur', () => {
      this.#isTyping = false;
    });
    const lastRow = row(this.#colors.current, button('removeMark', actions.remove));
    this.#editor = create('div', { class: 'editor' }, this.#comment, this.#claim, lastRow);
    this.#content = create(
      'div',
      { class: 'panel', role: 'dialog', tabindex: '-1', 'aria-label': t('marks'), lang: language() },
      row(create('b', {}, t('marks')), this.#undo, button('done', actions.close)),
      row(create('label', {}, this.#marking, t('markAsSelected')), this.#colors.next),
      this.#list,
      this.#editor,
      this.#warning,
      this.#retry,
      this.#status,
    );
    this.#content.addEventListener('keydown', (event) => this.#onKey(event));
    this.box = new SealedBox(t('marks'), this.#content, styles, () => {
      if (this.#state) this.update(this.#state);
      this.focus();
    });
  }

  /** Focuses the current mark's comment, or else the panel. */
  focus(): void {
    (this.#state?.current ? this.#comment : this.#content).focus({ preventScroll: true });
  }

  update(state: PanelState): void {
    const { entries, current, status, warning } = state;
    const focused = this.box.focused as HTMLElement | null;
    const focusedId = focused?.dataset.id;
    this.#state = state;
    this.#marking.checked = state.isMarking;
    check(this.#colors.next, state.color);
    check(this.#colors.current, current?.color);
    this.#undo.disabled = !state.canUndo;
    this.#retry.hidden = !state.canRetry;
    this.#editor.hidden = !current;
    this.#claim.hidden = !entries.some(({ mark, flags }) => mark.id === current?.id && flags.includes('markDoubtful'));
    // Setting the value needlessly would end an input method's composition.
    if (this.#comment.value !== (current?.comment ?? '')) this.#comment.value = current?.comment ?? '';
    const stop = current ?? entries[0]?.mark;
    const buttons = showIn(
      this.#list,
      entries.map(({ mark, flags }) => this.#entry(mark, flags, mark.id === current?.id, mark.id === stop?.id)),
    );
    say(this.#status, status);
    say(this.#warning, warning || (this.box.isSealed || !current ? '' : t('marksVisibleToPage')));
    this.box.fit();

    const shown = buttons.find((each) => each.dataset.id === current?.id);
    shown?.scrollIntoView({ block: 'nearest' });
    // If the focused control was removed or disabled, the focus moves to one that remains.
    const isGone =
      focused?.matches('button, input, textarea') && (!focused.checkVisibility() || focused.matches(':disabled'));
    if (isGone) ((focusedId && (shown ?? buttons[0])) || this.#content).focus({ preventScroll: true });
  }

  /** Disables everything except closing the panel and copying the comment. */
  freeze(reason: string): void {
    for (const control of this.#content.querySelectorAll<HTMLInputElement>('input, button:not([name=done])'))
      control.disabled = true;
    this.#comment.readOnly = true;
    say(this.#warning, reason);
    this.box.fit();
  }

  #entry(mark: PageMark, flags: MessageKey[], isCurrent: boolean, isTabStop: boolean): HTMLElement {
    const entry = create(
      'button',
      { type: 'button', 'data-id': mark.id, 'aria-current': String(isCurrent), tabindex: isTabStop ? '0' : '-1' },
      create('span', { dir: 'auto' }, markLabel(mark).slice(0, EXCERPT_LENGTH)),
      ...(mark.comment ? [create('small', { dir: 'auto' }, mark.comment.slice(0, EXCERPT_LENGTH))] : []),
      ...flags.map((flag) => create('small', { class: 'flag' }, t(flag))),
    );
    entry.style.setProperty('--ink', `rgb(${MARK_RGB[mark.color]})`);
    entry.addEventListener('click', () => {
      this.#actions.select(mark);
      this.focus();
    });
    return entry;
  }

  #onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    // The field has an undo of its own.
    const common = target === this.#comment && event.key !== 'Escape' ? undefined : actionOfKey(event, this.#actions);
    const action = common ?? (target.dataset.id ? this.#actionInList(event.key, target.dataset.id) : undefined);
    if (!action) return;
    event.preventDefault();
    action();
  }

  #actionInList(key: string, id: string): (() => void) | undefined {
    const marks = this.#state?.entries.map(({ mark }) => mark) ?? [];
    const index = marks.findIndex((mark) => mark.id === id);
    const removes = key === 'Delete' || key === 'Backspace';
    const mark = marks[{ ArrowUp: index - 1, ArrowDown: index + 1 }[key] ?? (removes ? index : -1)];
    if (!mark) return undefined;
    return () => {
      this.#actions.select(mark);
      if (removes) this.#actions.remove();
    };
  }
}

function row(...children: HTMLElement[]): HTMLElement {
  return create('div', { class: 'row' }, ...children);
}

function swatches(name: string, label: string, choose: (color: Color) => void): HTMLElement {
  const radios = COLORS.map((value) => {
    const radio = create('input', { type: 'radio', name, value, title: t(value), 'aria-label': t(value) });
    radio.style.setProperty('--ink', `rgb(${MARK_RGB[value]})`);
    radio.addEventListener('change', () => choose(value));
    return radio;
  });
  return create('div', { role: 'radiogroup', 'aria-label': label }, ...radios);
}

function check(group: HTMLElement, color: Color | undefined): void {
  for (const radio of group.querySelectorAll('input')) radio.checked = radio.value === color;
}

/** Returns the list's buttons. They are replaced only if they differ, since that loses a click that is under way. */
function showIn(list: HTMLElement, buttons: HTMLElement[]): HTMLElement[] {
  const shown = [...list.children] as HTMLElement[];
  if (shown.length === buttons.length && shown.every((each, at) => each.isEqualNode(buttons[at] ?? null))) return shown;
  list.replaceChildren(...buttons);
  return buttons;
}

/** A screen reader would repeat a text that is set again. */
function say(region: HTMLElement, text: string): void {
  if (region.textContent !== text) region.textContent = text;
}
