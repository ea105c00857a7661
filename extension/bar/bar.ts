import { language, t, translate } from '../i18n/translate.ts';
import { BAR_TAG, button, create, raiseToTop } from '../in-page/controls.ts';
import type { BarTarget, View } from '../messaging/page-api.ts';
import { oncePerDoubleClick } from '../save/double-click.ts';
import { describePlan } from '../save/report.ts';
import styles from './bar.css?inline';

export interface BarActions {
  /** `starts` is true for the first step of a drag. */
  slide(threshold: number, starts: boolean): void;
  reread(): void;
  getRest(): void;
  stopGetting(): void;
  undo(): void;
  remember(): void;
  save(target: BarTarget): void;
  done(): void;
}

function saveButton(name: string, label: string, save: () => void): HTMLElement {
  const element = create('button', { type: 'button', name }, label);
  element.addEventListener('click', oncePerDoubleClick(save));
  return element;
}

/** The controls and the outline, in a closed shadow root. Its host is the only node that Pith adds to a page. */
export class Bar {
  readonly host = create(BAR_TAG);
  readonly #root = this.host.attachShadow({ mode: 'closed' });
  readonly #outline = create('div', { class: 'outline', hidden: '' });
  readonly #status = create('p', { role: 'status' }, t('barHint'));
  readonly #plan = create('p', { class: 'above' });
  readonly #unread = create('p', { class: 'above warning', 'aria-live': 'polite' });
  readonly #value = create('output', { 'aria-hidden': 'true' });
  readonly #slider = create('input', {
    type: 'range',
    min: '0',
    max: '1',
    step: '0.01',
    'aria-label': t('threshold'),
  }) as HTMLInputElement;
  readonly #destination = create('select', { 'aria-label': t('destination') }) as HTMLSelectElement;
  readonly #undo: HTMLButtonElement;
  readonly #remember: HTMLButtonElement;
  readonly #reread: HTMLButtonElement;
  readonly #getRest: HTMLButtonElement;
  readonly #stop: HTMLButtonElement;
  readonly #panel: HTMLElement;
  #isDragging = false;

  constructor(targets: BarTarget[], actions: BarActions) {
    const listed = targets.filter(({ hasButton }) => !hasButton);
    this.#destination.append(...listed.map(({ name, label }) => create('option', { value: name }, label)));
    this.#undo = button('undo', actions.undo);
    this.#remember = button('remember', actions.remember);
    this.#reread = button('reread', actions.reread);
    this.#getRest = button('getRest', actions.getRest);
    this.#stop = button('stopGetting', actions.stopGetting);
    this.#slider.addEventListener('input', () => {
      actions.slide(this.#slider.valueAsNumber, !this.#isDragging);
      this.#isDragging = true;
    });
    this.#slider.addEventListener('change', () => {
      this.#isDragging = false;
    });
    const controls = create(
      'div',
      { class: 'controls' },
      create('label', {}, t('sliderMore'), this.#slider, t('sliderLess'), this.#value),
      this.#reread,
      this.#getRest,
      this.#stop,
      this.#undo,
      this.#remember,
      ...targets.flatMap((each) => (each.hasButton ? saveButton(each.name, each.label, () => actions.save(each)) : [])),
      this.#destination,
      saveButton('saveNote', t('saveNote'), () => actions.save(listed[this.#destination.selectedIndex] as BarTarget)),
      button('done', actions.done),
    );
    const attributes = { class: 'panel', role: 'dialog', tabindex: '-1', 'aria-label': t('adjust'), lang: language() };
    this.#panel = create('div', attributes, this.#unread, this.#plan, controls, this.#status);
    this.#root.append(create('style', {}, styles), this.#outline, this.#panel);
    this.keepOnTop();
  }

  keepOnTop(): void {
    if (raiseToTop(this.host)) this.#panel.focus();
  }

  /** Whether Enter and the side arrows belong to one of the bar's controls. */
  hasFocusedControl(): boolean {
    return this.#root.activeElement !== null && this.#root.activeElement !== this.#panel;
  }

  isChoosingDestination(): boolean {
    return this.#root.activeElement === this.#destination;
  }

  releaseFocus(): void {
    this.#panel.focus();
  }

  update(view: View, canUndo: boolean, canReread: boolean): void {
    this.#slider.valueAsNumber = view.threshold;
    this.#slider.disabled = view.selectionOnly;
    this.#value.textContent = view.threshold.toFixed(2);
    this.#undo.disabled = !canUndo;
    this.#remember.disabled = view.toRemember.length === 0;
    this.#reread.hidden = !view.isStale || !canReread;
    this.#getRest.hidden = !view.mayGetRest || view.progress !== undefined;
    this.#stop.hidden = !view.progress;
    this.#plan.textContent = describePlan(view);
    const unread = (view.progress ? [view.progress] : view.unread).map(translate).join('\n');
    // A screen reader would repeat the warning on every step of the slider.
    if (this.#unread.textContent !== unread) this.#unread.textContent = unread;
  }

  say(message: string): void {
    this.#status.textContent = message;
  }

  outline(box: DOMRect | undefined, isKept: boolean): void {
    this.#outline.hidden = !box?.height;
    if (!box) return;
    this.#outline.classList.toggle('drop', isKept);
    this.#outline.dataset.action = t(isKept ? 'barDrop' : 'barKeep');
    const { style } = this.#outline;
    style.translate = `${box.x}px ${box.y}px`;
    style.width = `${box.width}px`;
    style.height = `${box.height}px`;
  }
}
