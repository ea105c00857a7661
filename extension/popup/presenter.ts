import type { Tabs } from 'webextension-polyfill';
import { faultOf } from '../i18n/errors.ts';
import { distinct, type Phrase } from '../i18n/phrase.ts';
import type { DestinationName } from '../messaging/destinations.ts';
import type { Choice, Draft, Opened, Preview, Setup, View } from '../messaging/page-api.ts';
import type { PageLink } from '../messaging/page-port.ts';
import type { Progress } from '../messaging/save-port.ts';
import type { Attempt, Fit, TabCapture } from '../messaging/save-result.ts';
import { pause } from '../save/progress.ts';
import { type LastClip, lastClipped } from '../storage/history.ts';
import { destinationsRecord, tagsRecord } from '../storage/recent.ts';
import { DEFAULT_SETTINGS, type Settings } from '../storage/settings.ts';
import { siteOf, siteRecord } from '../storage/sites.ts';
import { type Template, templatesRecord } from '../storage/templates.ts';
import { enterTab } from './enter-tab.ts';
import { PreviewPacer } from './preview-pacer.ts';

const CATCH_UP_INTERVAL = 700;

/** The tab whose page the popup has read. */
export interface OpenTab extends Omit<Opened, 'view' | 'draft'> {
  tab: Tabs.Tab;
  page: PageLink;
  setup: Setup;
  fit: Fit;
  /** What this reading of the page has told templates. */
  known: NonNullable<TabCapture['known']>;
}

export interface Saving {
  destination: DestinationName;
  stage: Progress | Attempt;
}

export interface State {
  openTab?: OpenTab;
  /** Why the page cannot be clipped at all. */
  refusal?: Phrase;
  view?: View;
  preview?: Preview;
  draft: Draft;
  settings: Settings;
  templates: Template[];
  /** Both have the last used first. The destinations are as they were on opening, so that no button changes its part. */
  recentDestinations: string[];
  recentTags: string[];
  lastClip?: LastClip;
  saving?: Saving;
  /** Whether the page was closed or left. */
  isGone: boolean;
  warnings: Phrase[];
}

/** The popup's copy of the tab's state. The content script owns the original. */
export class Presenter {
  state: State = {
    draft: {},
    settings: DEFAULT_SETTINGS,
    templates: [],
    recentDestinations: [],
    recentTags: [],
    isGone: false,
    warnings: [],
  };
  onChange: (() => void) | undefined;
  /** Choices made while the page was still answering an earlier one. Only the last of each is sent. */
  #unsent: Partial<Choice> | undefined;
  #sending: Promise<void> | undefined;
  readonly #pacer = new PreviewPacer(() => this.attempt((page) => this.#loadPreview(page)));
  #previewedRevision = 0;

  /** Reads the page as it is now. */
  async read(): Promise<void> {
    this.state.openTab?.page.close();
    try {
      const { tab, page, setup, settings, faults } = await enterTab();
      const opening = page.call('open', setup, { isShown: true });
      const loading = loadChoices();
      const { view, draft, ...opened } = await opening;
      performance.mark('highlight');
      const preview = this.#loadPreview(page, view);
      const choices = await loading;
      const read = { ...opened, tab, page, setup, known: {} };
      const openTab = { ...read, fit: await fitTo(read, choices.templates) };
      this.#set({
        ...choices,
        settings,
        openTab,
        view,
        draft,
        refusal: undefined,
        lastClip: undefined,
        isGone: false,
        warnings: faults,
      });
      await Promise.all([preview, this.#loadLastClip()]);
      this.#watch(page, view);
    } catch (error) {
      this.#set({ refusal: faultOf(error), openTab: undefined });
    }
  }

  /** Shows the choice at once, without waiting for the page. */
  choose(choice: Partial<Choice>): void {
    this.#pacer.sliderMoved();
    this.#unsent = { ...this.#unsent, ...choice };
    this.#set({ view: { ...(this.state.view as View), ...choice } });
    this.#sending ??= this.attempt(async (page) => {
      while (this.#unsent) {
        const next = this.#unsent;
        this.#unsent = undefined;
        const sentAt = performance.now();
        this.#show(await page.call('choose', next));
        performance.mark('chosen', { detail: sentAt });
      }
    }).finally(() => {
      this.#sending = undefined;
    });
  }

  /** Runs a call that changes the selection. */
  change(call: (page: PageLink) => Promise<View>): Promise<void> {
    return this.attempt(async (page) => this.#show(await call(page)));
  }

  edit(change: Draft): void {
    const draft = { ...this.state.draft, ...change };
    this.#set({ draft });
    if (!this.state.isGone) this.change((page) => page.call('saveDraft', draft));
  }

  forgetSite(): Promise<void> {
    return this.attempt(async () => {
      await siteRecord(siteOf((this.state.openTab as OpenTab).tab.url ?? '')).remove();
      await this.read();
    });
  }

  /** Settles when the page has every choice made so far. */
  async settled(): Promise<void> {
    await this.#sending;
  }

  /** Runs work on the page, and shows a failure as a warning. */
  async attempt(work: (page: PageLink) => Promise<unknown>): Promise<void> {
    try {
      await work((this.state.openTab as OpenTab).page);
    } catch (error) {
      this.warn(faultOf(error));
    }
  }

  warn(...faults: Phrase[]): void {
    if (faults.length > 0) this.#set({ warnings: distinct([...this.state.warnings, ...faults]) });
  }

  showSaving(saving: Saving | undefined): void {
    this.#set({ saving });
  }

  dismiss(warning: Phrase): void {
    this.#set({ warnings: this.state.warnings.filter((shown) => shown !== warning) });
  }

  #set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange?.();
  }

  #show(view: View): void {
    this.#set({ view: { ...view, ...this.#unsent } });
    if (view.revision !== this.#previewedRevision) this.#pacer.request(this.state.preview?.cost ?? Infinity);
  }

  async #loadPreview(page: PageLink, view = this.state.view as View): Promise<void> {
    this.#previewedRevision = view.revision;
    this.#set({ preview: await page.call('preview') });
  }

  async #loadLastClip(): Promise<void> {
    const { openTab, settings } = this.state;
    if (!openTab || !settings.history) return;
    this.#set({ lastClip: await lastClipped(openTab.identified, openTab.tab.url ?? '') });
  }

  async #watch(page: PageLink, { reading, isStale }: View): Promise<void> {
    const isCurrent = (): boolean => this.state.openTab?.page === page;
    page.lost.then(() => isCurrent() && this.#set({ isGone: true }));
    while (isCurrent() && !this.state.isGone) {
      await pause(CATCH_UP_INTERVAL);
      const news = await page.call('catchUp', { reading, isStale }).catch(() => undefined);
      if (!news || !isCurrent()) continue;
      const { view, ...opened } = news;
      ({ reading, isStale } = view);
      this.#set({ openTab: { ...(this.state.openTab as OpenTab), ...opened, known: {} } });
      this.#show(view);
      await this.#loadLastClip();
    }
  }
}

/** The main button depends on these, so they are there before it is drawn. */
async function loadChoices(): Promise<Pick<State, 'templates' | 'recentDestinations' | 'recentTags'>> {
  const [templates, destinations, tags] = await Promise.all([
    templatesRecord.read(),
    destinationsRecord.read(),
    tagsRecord.read(),
  ]);
  return { templates: templates.value, recentDestinations: destinations.value, recentTags: tags.value };
}

/** The main button depends on this too. Without templates, its code is not loaded. */
async function fitTo({ tab, page, identified, known }: Omit<OpenTab, 'fit'>, templates: Template[]): Promise<Fit> {
  if (templates.length === 0) return { id: '', warnings: [] };
  const { fitTemplate } = await import('../save/fit-template.ts');
  const asked = { tabId: tab.id as number, pageUrl: tab.url ?? '', identity: identified.identity };
  return fitTemplate(templates, { ...asked, known, warnings: [] }, page);
}
