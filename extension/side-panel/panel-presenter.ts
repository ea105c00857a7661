import type { Tabs } from 'webextension-polyfill';
import { comparePages } from '../../src/identity/identity.ts';
import { pause } from '../../src/shared/pause.ts';
import { CodedError } from '../i18n/errors.ts';
import type { MessageKey, UiMessage } from '../i18n/ui-message.ts';
import type { Draft } from '../messaging/draft.ts';
import type { Opened, PageConfig, Seen } from '../messaging/page-api.ts';
import type { PageLink } from '../messaging/page-port.ts';
import { PopupPresenter } from '../popup/popup-presenter.ts';
import type { ConnectedTab, Saving, State } from '../popup/presenter.ts';
import { tagsRecord } from '../storage/history.ts';
import { marksRecord } from '../storage/marks.ts';
import { settingsRecord } from '../storage/settings.ts';
import { siteOf, siteRecord } from '../storage/sites.ts';
import { templatesRecord } from '../storage/templates.ts';
import { changesOf, KeptNote } from './changes.ts';
import { loadedTab, reasonInPanel } from './reach-tab.ts';

/** Why the panel turns to a tab: it has just opened, the toolbar button was pressed, or the user has gone there. */
export type Cause = 'opening' | 'button' | 'browsing';

/** An app may still draw its text after these refusals, so the page is tried again after each of the waits. */
const PASSING: MessageKey[] = ['errorNoText', 'errorNoTextYet', 'errorPageGone'];
const RETRY_WAITS_MS = [300, 700, 1500, 3000, 6000];
const CLOSED_LINK_WAIT_MS = 700;

/** Presents one page of one tab in the side panel. Once that page is gone, it never reads another. */
export class PanelPresenter extends PopupPresenter {
  override readonly readsNextPage = false;
  readonly tabId: number;
  /** Whether a save has ended while the panel showed another page. */
  hasUnseenSave = false;
  readonly #kept = new KeptNote();
  #link: PageLink | undefined;
  #isFollowed = false;
  #cause: Cause = 'browsing';
  #isDue = true;
  #reading: Promise<void> | undefined;
  /** The page's address when it was last read anew. */
  #address: string | undefined;
  #draftBeforeReading: Draft | undefined;
  #retries = 0;
  /** The user's changes as they were when the latest save began, and when the latest successful one did. */
  #changes = { saving: '', saved: '' };

  constructor(tabId: number) {
    super();
    this.tabId = tabId;
  }

  get isSaving(): boolean {
    const stage = this.state.saving?.stage ?? {};
    return 'total' in stage || 'question' in stage;
  }

  get hasUnsavedChanges(): boolean {
    return !['', this.#changes.saved].includes(changesOf(this.state));
  }

  /** Whether ending this presenter would lose anything that the `current` one does not have too. */
  isNeededBeside(current: PanelPresenter | undefined): boolean {
    const { isGone, view } = this.state;
    if (this.isSaving || this.hasUnseenSave || (view?.progress && !isGone)) return true;
    const other = current?.state;
    // A page that the user has gone back to may still have the changes.
    const isRepeated = other?.openTab && this.#isOwn(other.openTab) && changesOf(other) === changesOf(this.state);
    return this.hasUnsavedChanges && !isRepeated;
  }

  markSeen(): void {
    this.hasUnseenSave = false;
  }

  discardChanges(): void {
    this.#changes.saved = changesOf(this.state);
    this.end();
  }

  resume(cause: Cause): void {
    this.#isFollowed = true;
    this.#cause = cause;
    this.#isDue ||= cause === 'button' && !!this.state.view?.isStale;
    if (cause === 'button') void this.retry(cause);
    this.#tellShown();
    this.#readIfDue();
  }

  pause(): void {
    this.#isFollowed = false;
    this.#tellShown();
  }

  /** The bar closes whenever the clip is hidden. */
  closeBar(): void {
    this.#tellShown(false);
    this.#tellShown();
  }

  /** Reads the page if it was refused, or is about to be. */
  async retry(cause: Cause): Promise<void> {
    if (this.#isDue) return;
    await this.#reading;
    if (!this.state.refusal) return;
    this.#cause = cause;
    this.#retries = 0;
    await this.read();
  }

  /** Lets go of the page. The note stays savable. */
  end(): void {
    this.#link?.close();
    this.set({ isGone: true });
  }

  onStored(keys: string[]): void {
    const site = siteRecord(siteOf(this.state.openTab?.tab.url ?? ''));
    const has = ({ key }: { key: string }): boolean => keys.includes(key);
    if (has(tagsRecord)) void tagsRecord.read().then(({ value }) => this.set({ recentTags: value }));
    // A followed page tells of its own highlights.
    const hasNewMarks = !this.#isFollowed && keys.some((key) => key.startsWith(marksRecord('').key));
    if (hasNewMarks || [settingsRecord, templatesRecord, site].some(has)) this.readSoon();
  }

  /** Reads the page again once it is followed and nothing is under way. */
  readSoon(): void {
    this.#isDue = true;
    this.#readIfDue();
  }

  override leave(): void {}

  override async read(): Promise<void> {
    if (this.state.isGone || this.#reading) return this.#reading;
    const { warnings, draft } = this.state;
    this.#draftBeforeReading = draft;
    this.#isDue = false;
    this.#reading = super.read();
    await this.#reading;
    this.#reading = undefined;
    this.warn(...warnings);
    if (this.state.refusal) this.#link?.close();
    if (!this.#isFollowed) this.#tellShown();
    this.#readIfDue();
  }

  override showSaving(saving: Saving | undefined): void {
    if (!this.isSaving) this.#changes.saving = changesOf(this.state);
    const stage = saving?.stage ?? {};
    if ('result' in stage) this.#changes.saved = this.#changes.saving;
    this.hasUnseenSave = 'result' in stage || 'error' in stage;
    super.showSaving(saving);
  }

  protected override set(change: Partial<State>): void {
    // An app may change its address first, and only then replace the text.
    const hasMovedOn = change.view?.isStale && this.state.openTab?.pageUrl !== this.#address;
    // A read that ends late must not bring a page back.
    const isGone = this.state.isGone || Boolean(change.isGone || hasMovedOn);
    if (isGone) this.#link?.close();
    super.set({ ...change, isGone, ...(isGone && this.#kept.note) });
    if (!isGone && this.state.openTab) this.#kept.update(this.state);
    this.#readIfDue();
  }

  protected override findTab(): Promise<Tabs.Tab> {
    return loadedTab(this.tabId, this.#cause === 'browsing');
  }

  protected override async connect(tab: Tabs.Tab): Promise<ConnectedTab> {
    const connected = await super.connect(tab);
    this.#link = connected.page;
    if (this.state.isGone) this.#link.close();
    return connected;
  }

  protected override async open(page: PageLink, config: PageConfig): Promise<Opened> {
    // Browsing alone must not make Pith scroll a page or request others.
    const skipsRest = this.#cause === 'browsing';
    const opened = await page.call('open', config, { isShown: true, staysOpen: true, skipsRest });
    this.#address = opened.pageUrl;
    if (!this.state.openTab) return opened;
    if (!this.#isOwn(opened)) throw new CodedError('errorPageGone');
    if (this.state.draft === this.#draftBeforeReading) return opened;
    // The user has typed while the page was being read again.
    return { ...opened, view: await page.call('saveDraft', this.state.draft), draft: this.state.draft };
  }

  protected override async waitForNews(page: PageLink, seen: Seen): Promise<void> {
    if (await page.call('waitForNews', seen).catch(() => pause(CLOSED_LINK_WAIT_MS))) this.end();
  }

  protected override async refuse(refusal: UiMessage): Promise<void> {
    if (this.state.openTab) return this.end();
    await super.refuse(await reasonInPanel(refusal, this.tabId, this.#cause === 'button'));
    const wait = PASSING.includes(refusal.code) && RETRY_WAITS_MS[this.#retries++];
    if (wait) setTimeout(() => this.state.refusal && this.read(), wait);
  }

  #isOwn({ identified }: Pick<Opened, 'identified'>): boolean {
    const own = this.state.openTab?.identified.identity;
    return own !== undefined && comparePages(own, identified) === 'same';
  }

  #tellShown(isShown = this.#isFollowed): void {
    this.#link?.call('setShown', isShown).catch(() => {});
  }

  /** Reading the page again would interrupt a save, the getting of the rest, or the bar. */
  #readIfDue(): void {
    const { progress, isAdjusting } = this.state.view ?? {};
    if (this.#isDue && this.#isFollowed && !this.isSaving && !progress && !isAdjusting) void this.read();
  }
}
