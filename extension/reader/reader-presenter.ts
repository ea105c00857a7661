import browser, { type Tabs } from 'webextension-polyfill';
import { comparePages } from '../../src/identity/identity.ts';
import { CodedError } from '../i18n/errors.ts';
import { distinct, type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { Opened, PageConfig } from '../messaging/page-api.ts';
import { NO_PAGE } from '../messaging/page-link.ts';
import type { PageLink } from '../messaging/page-port.ts';
import { loadSaveOptions, type OpenTab, Presenter, type State } from '../popup/presenter.ts';
import { tabOrThrow } from '../save/tabs.ts';
import { settingsRecord } from '../storage/settings.ts';
import { type KeptCopy, keepCopy, readCopy } from './kept-copy.ts';
import { MarksLink } from './marks/marks-link.ts';
import { type ShownReading, shownReadingOf } from './shown-reading.ts';

/** The page is asked for more than the text once that has stood this long, so that a drag of the slider stays quick. */
const SETTLING_MS = 250;

/** The reading view neither shades its page nor follows its changes, and it outlives that page. */
export class ReaderPresenter extends Presenter<ShownReading> {
  readonly marks = new MarksLink(this, () => this.#onMarksChanged());
  readonly #tabId: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(tabId: number) {
    super();
    this.#tabId = tabId;
    // This also comes before a reload, and before the browser puts the tab to sleep.
    document.addEventListener('visibilitychange', () => {
      const copy = document.hidden && this.#copy;
      if (copy && !copy.openTab.tab.incognito) keepCopy(copy);
    });
  }

  leave(): void {}

  openMarks(method: 'startMarking' | 'editMarks'): Promise<void> {
    return this.run(async () => (await this.marks.marker()).api[method]());
  }

  override async settled(): Promise<void> {
    await super.settled();
    await this.marks.sync();
  }

  async showPage(): Promise<void> {
    await browser.tabs.update((await this.findTab()).id, { active: true });
  }

  protected override set(change: Partial<State<ShownReading>>): void {
    const wasRevealing = Boolean(this.state.view?.isRevealing);
    super.set(change);
    if (Boolean(this.state.view?.isRevealing) !== wasRevealing)
      void this.run(() => (wasRevealing ? this.#returnFromPage() : this.showPage()));
  }

  protected findTab(): Promise<Tabs.Tab> {
    return tabOrThrow(this.#tabId);
  }

  protected async open(page: PageLink, config: PageConfig): Promise<Opened> {
    const opened = await page.call('open', config, { isShown: false });
    const known = this.#copy ?? readCopy();
    if (!known) return opened;
    if (comparePages(known.openTab.identified.identity, opened.identified) === 'same')
      return { ...opened, draft: known.draft };
    page.close();
    throw new CodedError('errorPageGone');
  }

  protected override async refuse(refusal: UiMessage): Promise<void> {
    const copy = this.#copy ?? readCopy();
    if (!copy) return super.refuse(refusal);
    const { openTab, described, ...shown } = copy;
    const [options, settings] = await Promise.all([loadSaveOptions(), settingsRecord.read()]);
    this.marks.described = described;
    this.set({ ...options, ...shown, settings: settings.value, openTab: { ...openTab, page: NO_PAGE }, isGone: true });
    if (described) await this.marks.marker();
  }

  protected async fetchPreview(page: PageLink): Promise<ShownReading> {
    const reading = shownReadingOf(await page.call('reading'));
    // Marks that are on show would vanish until the new snapshot's description had come.
    if (this.marks.described) await this.marks.sync(reading.snapshotId);
    this.set({ keptCapture: undefined });
    this.#keepSoon();
    return reading;
  }

  /** The view keeps its draft to itself, since the popup may be editing the page's. */
  protected saveDraft(): void {}

  /** Brings the view's tab back to the front, unless the user has gone elsewhere meanwhile. */
  async #returnFromPage(): Promise<void> {
    const [page, own] = await Promise.all([this.findTab(), browser.tabs.getCurrent()]);
    if (page.active) await browser.tabs.update(own.id, { active: true });
  }

  get #copy(): KeptCopy | undefined {
    const { openTab, view, preview, draft, keptCapture } = this.state;
    if (!openTab || !view || !preview) return undefined;
    const { page: _, ...tab } = openTab;
    const still = { ...view, progress: undefined, isRevealing: undefined };
    return { openTab: tab, view: still, preview, draft, keptCapture, described: this.marks.described };
  }

  #onMarksChanged(): void {
    const { keptCapture } = this.state;
    // Only the page can write marks into the note. If it is still there, a new capture replaces this one.
    const warnings = distinct([...(keptCapture?.warnings ?? []), uiMessage('marksNotInNote')]);
    this.set({ keptCapture: keptCapture && { ...keptCapture, warnings } });
    this.#keepSoon();
  }

  /** Takes from the page what the view needs to go on without it. */
  #keepSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => Promise.allSettled([this.marks.marker(), this.#keepCapture()]), SETTLING_MS);
  }

  async #keepCapture(): Promise<void> {
    await this.marks.sync();
    const { openTab, preview } = this.state;
    const keptCapture = await (openTab as OpenTab).page.call('capture', false);
    if (this.state.preview !== preview) return;
    this.set({ keptCapture });
    performance.mark('kept');
  }
}
