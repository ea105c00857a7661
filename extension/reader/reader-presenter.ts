import browser, { type Tabs } from 'webextension-polyfill';
import { comparePages } from '../../src/identity/identity.ts';
import { CodedError } from '../i18n/errors.ts';
import { distinct, type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { Opened, PageConfig } from '../messaging/page-api.ts';
import { linkToMarker } from '../messaging/page-link.ts';
import type { PageLink } from '../messaging/page-port.ts';
import { createCaller } from '../messaging/rpc.ts';
import { loadSaveOptions, type OpenTab, Presenter, type State } from '../popup/presenter.ts';
import { settingsRecord } from '../storage/settings.ts';
import { type KeptCopy, keepCopy, type PageDetails, readCopy } from './kept-copy.ts';
import type { ReaderMarks } from './marks/reader-marks.ts';
import { type ShownReading, shownReadingOf } from './shown-reading.ts';

/** The page is asked for more than the text once that has stood this long, so that a drag of the slider stays quick. */
const SETTLING_MS = 250;

const NO_PAGE: PageLink = {
  call: createCaller(async () => ({ error: uiMessage('errorPageGone') })),
  lost: Promise.resolve(),
  close: () => {},
};

/** The reading view neither shades its page nor follows its changes, and it outlives that page. */
export class ReaderPresenter extends Presenter<ShownReading> {
  details: PageDetails | undefined;
  readonly #tabId: number;
  #marks: Promise<ReaderMarks> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #catchingUp: Promise<void> | undefined;
  /** Whether the user has changed marks since the page last loaded them. */
  #hasNewMarks = false;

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

  /** The marker loads once the text is shown, and needs the page's description. */
  async marks(): Promise<ReaderMarks> {
    if (!this.details) await this.#catchUp();
    if (!this.details?.described) throw new CodedError('errorPageGone');
    this.#marks ??= import('./marks/reader-marks.ts').then(({ ReaderMarks }) => new ReaderMarks(this));
    return this.#marks;
  }

  openMarks(method: 'startMarking' | 'editMarks'): Promise<void> {
    return this.run(async () => (await this.marks()).api[method]());
  }

  /** The caller has changed the text's elements. */
  redrawMarks(): void {
    void this.#marks?.then((marks) => marks.redraw());
  }

  onMarksChanged(): void {
    const { keptCapture } = this.state;
    this.#hasNewMarks = true;
    // Only the page can write marks into the note. If it is still there, a new capture replaces this one.
    const warnings = distinct([...(keptCapture?.warnings ?? []), uiMessage('marksNotInNote')]);
    this.set({ keptCapture: keptCapture && { ...keptCapture, warnings } });
    this.#catchUpSoon();
  }

  override async settled(): Promise<void> {
    await super.settled();
    if (this.#hasNewMarks) await this.#catchUp();
  }

  protected override set(change: Partial<State<ShownReading>>): void {
    const wasRevealing = Boolean(this.state.view?.isRevealing);
    super.set(change);
    if (Boolean(this.state.view?.isRevealing) !== wasRevealing) void this.run(() => this.#showPage(!wasRevealing));
  }

  protected findTab(): Promise<Tabs.Tab> {
    return browser.tabs.get(this.#tabId).catch(() => Promise.reject(new CodedError('errorPageGone')));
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
    const { openTab, details, ...shown } = copy;
    const [options, settings] = await Promise.all([loadSaveOptions(), settingsRecord.read()]);
    this.details = details;
    this.set({ ...options, ...shown, settings: settings.value, openTab: { ...openTab, page: NO_PAGE }, isGone: true });
    if (details?.described) await this.marks();
  }

  protected async fetchPreview(page: PageLink): Promise<ShownReading> {
    const reading = shownReadingOf(await page.call('reading'));
    this.set({ keptCapture: undefined });
    this.#catchUpSoon();
    return reading;
  }

  /** The view keeps its draft to itself, since the popup may be editing the page's. */
  protected saveDraft(): void {}

  /** Brings the page's tab to the front, or this one back unless the user has gone elsewhere meanwhile. */
  async #showPage(isShown: boolean): Promise<void> {
    const [page, own] = await Promise.all([this.findTab(), browser.tabs.getCurrent()]);
    if (isShown || page.active) await browser.tabs.update(isShown ? page.id : own.id, { active: true });
  }

  get #copy(): KeptCopy | undefined {
    const { openTab, view, preview, draft, keptCapture } = this.state;
    if (!openTab || !view || !preview) return undefined;
    const { page: _, ...tab } = openTab;
    const still = { ...view, progress: undefined, isRevealing: undefined };
    return { openTab: tab, view: still, preview, draft, keptCapture, details: this.details };
  }

  #catchUpSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      await this.#catchUp();
      await Promise.allSettled([this.marks().then((marks) => marks.redraw()), this.#keepCapture()]);
    }, SETTLING_MS);
  }

  /** Gives the page the new marks, and takes its description. If the page is gone, the last description stays. */
  #catchUp(): Promise<void> {
    this.#catchingUp = Promise.resolve(this.#catchingUp).then(() => this.#loadDetails().catch(() => {}));
    return this.#catchingUp;
  }

  async #loadDetails(): Promise<void> {
    const { page, tab } = this.state.openTab as OpenTab;
    const snapshotId = this.state.preview?.snapshotId ?? 0;
    if (this.state.isGone || (this.details?.snapshotId === snapshotId && !this.#hasNewMarks)) return;
    this.#hasNewMarks = false;
    await linkToMarker(tab);
    this.details = { snapshotId, described: await page.call('syncMarks') };
  }

  async #keepCapture(): Promise<void> {
    const { openTab, preview } = this.state;
    const keptCapture = await (openTab as OpenTab).page.call('capture', false);
    if (this.state.preview !== preview) return;
    this.set({ keptCapture });
    performance.mark('kept');
  }
}
