import browser from 'webextension-polyfill';
import { type Cause, PanelPresenter } from './panel-presenter.ts';

/**
 * Follows a window's active tab. Each page has a presenter of its own, so that no late answer or save reaches another
 * page. A presenter outlasts its turn only while it holds something of the user's.
 */
export class Panel {
  /** The presenter of the active tab's page. There is none while another panel is in this one's place. */
  current: PanelPresenter | undefined;
  onChange: (() => void) | undefined;
  /** The presenters of the pages that the user has left. */
  #others: PanelPresenter[] = [];
  readonly #windowId: number;
  #isReplaced = false;
  /** A presenter whose page is gone, which the user has asked to see. */
  #picked: PanelPresenter | undefined;

  constructor(windowId: number) {
    this.#windowId = windowId;
  }

  get all(): PanelPresenter[] {
    return this.current ? [...this.#others, this.current] : this.#others;
  }

  get shown(): PanelPresenter | undefined {
    return this.#picked ?? this.current;
  }

  async follow(cause: Cause = 'browsing'): Promise<void> {
    const [tab] = await browser.tabs.query({ active: true, windowId: this.#windowId });
    const tabId = this.#isReplaced ? undefined : tab?.id;
    const next = tabId === undefined ? undefined : this.#presenterOf(tabId);
    if (next === this.current && cause === 'browsing') return;
    if (cause === 'button' || tabId !== this.current?.tabId) this.#picked = undefined;
    if (next !== this.current) this.current?.pause();
    this.#others = this.all.filter((each) => each !== next);
    this.current = next;
    next?.resume(cause);
    this.#update();
  }

  /** While the browser shows another panel in this one's place, the popup opens, and may change any page's draft. */
  async setReplaced(isReplaced: boolean): Promise<void> {
    this.#isReplaced = isReplaced;
    await this.follow();
    if (isReplaced) for (const presenter of this.all) presenter.readSoon();
  }

  /** Turns to the tab of a presenter, or shows its note here if its page is gone. */
  async show(presenter: PanelPresenter | undefined): Promise<void> {
    this.#picked = presenter?.state.isGone ? presenter : undefined;
    if (presenter && !this.#picked) await browser.tabs.update(presenter.tabId, { active: true });
    this.#update();
  }

  /** Leaves a tab to the window that it has moved to. */
  giveUp(tabId: number): void {
    for (const presenter of this.all) if (presenter.tabId === tabId) presenter.end();
  }

  onStored(keys: string[]): void {
    for (const presenter of this.all) presenter.onStored(keys);
  }

  #presenterOf(tabId: number): PanelPresenter {
    const known = this.all.find((each) => each.tabId === tabId && !each.state.isGone);
    if (known) return known;
    const presenter = new PanelPresenter(tabId);
    presenter.onChange = () => {
      // Of two saves at once, the slower one may report after its presenter was let go.
      if (!this.all.includes(presenter) && presenter.isNeededBeside(this.current)) this.#others.push(presenter);
      this.#update();
    };
    return presenter;
  }

  #update(): void {
    const { current, shown } = this;
    shown?.markSeen();
    const done = this.#others.filter((each) => each !== shown && !each.isNeededBeside(current));
    this.#others = this.#others.filter((each) => !done.includes(each));
    for (const presenter of done) presenter.end();
    if (current?.state.isGone) void this.follow();
    this.onChange?.();
  }
}
