import type { Tabs } from 'webextension-polyfill';
import { pause } from '../../src/shared/pause.ts';
import type { Target } from '../destinations/targets.ts';
import { uiMessageOf } from '../i18n/errors.ts';
import { distinct, type MessageKey, type UiMessage } from '../i18n/ui-message.ts';
import type { Draft } from '../messaging/draft.ts';
import type { Capture, ControlValues, Opened, PageConfig, Preview, Seen, View } from '../messaging/page-api.ts';
import { linkToMarker, linkToPage } from '../messaging/page-link.ts';
import type { PageLink } from '../messaging/page-port.ts';
import type { SaveStatus, TabCapture, TemplateMatch } from '../messaging/save-result.ts';
import type { Asked } from '../prompts/asked.ts';
import type { OpenQuestion, Progress } from '../save/watch.ts';
import { destinationsRecord, type LastClip, tagsRecord } from '../storage/history.ts';
import { loadPageConfig } from '../storage/page-config.ts';
import { DEFAULT_SETTINGS, type Settings } from '../storage/settings.ts';
import { siteOf, siteRecord } from '../storage/sites.ts';
import { type Template, templatesRecord } from '../storage/templates.ts';
import { PreviewPacer } from './preview-pacer.ts';

const CATCH_UP_MS = 700;

/** The tab whose page has been read. */
export interface OpenTab extends Omit<Opened, 'view' | 'draft'> {
  tab: Tabs.Tab;
  page: PageLink;
  config: PageConfig;
  templateMatch: TemplateMatch;
  /** The answers to template queries for the current snapshot. */
  pageAnswers: NonNullable<TabCapture['pageAnswers']>;
}

export interface Saving {
  target: Target;
  stage: Progress | OpenQuestion | SaveStatus;
}

export interface State<Shown extends Preview = Preview> {
  openTab?: OpenTab;
  /** The reason why the page cannot be clipped at all. */
  refusal?: UiMessage;
  view?: View;
  preview?: Shown;
  draft: Draft;
  settings: Settings;
  templates: Template[];
  /** Both lists have the newest first. The targets are read only on opening, so that the buttons stay put. */
  recentTargets: string[];
  recentTags: string[];
  lastClip?: LastClip;
  saving?: Saving;
  /** This is known only while the template has prompts. */
  asked?: Asked;
  /** Whether the page was closed or left. */
  isGone: boolean;
  /** The note as the page last gave it, which can be saved when the page is gone. The popup keeps none. */
  keptCapture?: Capture;
  warnings: UiMessage[];
}

/** A window's copy of the tab's state. The content script owns the original. */
export abstract class Presenter<Shown extends Preview = Preview> {
  state: State<Shown> = {
    draft: {},
    settings: DEFAULT_SETTINGS,
    templates: [],
    recentTargets: [],
    recentTags: [],
    isGone: false,
    warnings: [],
  };
  onChange: (() => void) | undefined;
  /** Whether `read` can turn to the tab's next page once this one is gone. */
  readonly readsNextPage: boolean = true;
  /** The changes made while the page was answering an earlier one. Only the last value of each is sent. */
  #unsent: Partial<ControlValues> | undefined;
  #sending: Promise<void> | undefined;
  readonly #pacer = new PreviewPacer(() => this.run((page) => this.#loadPreview(page)));
  #previewedRevision = 0;

  /** Ends the window's part, once the user has gone on to the page or to another tab. */
  abstract leave(): void;
  /** Opens the panel of marks. */
  abstract openMarks(method: 'startMarking' | 'editMarks'): Promise<void>;
  protected abstract findTab(): Promise<Tabs.Tab>;
  protected abstract open(page: PageLink, config: PageConfig): Promise<Opened>;
  protected abstract fetchPreview(page: PageLink): Promise<Shown>;
  protected abstract saveDraft(draft: Draft): void;

  async read(): Promise<void> {
    this.state.openTab?.page.close();
    try {
      // The benchmark reads these performance marks.
      performance.mark('start');
      const { tab, page, config, settings, errors } = await this.connect(await this.findTab());
      const opening = this.open(page, config);
      const loading = loadSaveOptions();
      const { view, draft, ...opened } = await opening;
      performance.mark('highlight');
      const preview = this.#loadPreview(page, view);
      const options = await loading;
      const read = { ...opened, tab, page, config, pageAnswers: {} };
      const openTab = { ...read, templateMatch: await matchTemplateFor(read, options.templates) };
      this.set({
        ...options,
        settings,
        openTab,
        view,
        draft,
        refusal: undefined,
        lastClip: undefined,
        isGone: false,
        warnings: errors,
      });
      this.#readDueFrames(view);
      await preview;
      // Its code and its database would compete with the preview.
      await this.loadLastClip();
      this.#watch(page, view);
    } catch (error) {
      await this.refuse(uiMessageOf(error));
    }
  }

  /** Does only the work that must precede reading the page, because the shading waits for it. */
  protected async connect(tab: Tabs.Tab): Promise<ConnectedTab> {
    const [page, stored] = await Promise.all([linkToPage(tab), loadPageConfig(tab)]);
    performance.mark('linked');
    if (stored.marks.value.length > 0) await linkToMarker(tab);
    return { ...stored, tab, page };
  }

  /** Settles when it is time to ask the page whether `_seen` is out of date. */
  protected waitForNews(_page: PageLink, _seen: Seen): Promise<void> {
    return pause(CATCH_UP_MS);
  }

  protected async refuse(refusal: UiMessage): Promise<void> {
    this.set({ refusal, openTab: undefined });
  }

  /** Shows the new values at once, without waiting for the page. */
  choose(values: Partial<ControlValues>): void {
    this.#pacer.sliderMoved();
    this.#unsent = { ...this.#unsent, ...values };
    this.set({ view: { ...(this.state.view as View), ...values } });
    this.#sending ??= this.run(async (page) => {
      while (this.#unsent) {
        const next = this.#unsent;
        this.#unsent = undefined;
        const sentAt = performance.now();
        const view = await page.call('choose', next);
        // The page has answered a template with the transcript that was chosen before.
        if (next.transcript) this.set({ openTab: { ...(this.state.openTab as OpenTab), pageAnswers: {} } });
        this.#show(view);
        performance.mark('chosen', { detail: sentAt });
      }
    }).finally(() => {
      this.#sending = undefined;
    });
  }

  /** Runs a call that changes the selection. */
  change(call: (page: PageLink) => Promise<View>): Promise<void> {
    return this.run(async (page) => this.#show(await call(page)));
  }

  /** Keeps or drops blocks of the preview that is `shown`. */
  correct(blocks: number[], keep: boolean, shown: Preview | undefined): void {
    void this.change((page) => page.call('correct', blocks, keep, shown?.snapshotId ?? 0));
  }

  edit(change: Draft): void {
    const draft = { ...this.state.draft, ...change };
    this.set({ draft });
    if (!this.state.isGone) this.saveDraft(draft);
  }

  forgetSite(): Promise<void> {
    return this.run(async () => {
      await siteRecord(siteOf((this.state.openTab as OpenTab).tab.url ?? '')).remove();
      await this.read();
    });
  }

  /** Settles when the page has every choice made so far. */
  async settled(): Promise<void> {
    await this.#sending;
  }

  /** Runs work on the page, and shows a failure as a warning. */
  async run(work: (page: PageLink) => Promise<unknown>): Promise<void> {
    try {
      await work((this.state.openTab as OpenTab).page);
    } catch (error) {
      this.warn(uiMessageOf(error));
    }
  }

  warn(...errors: UiMessage[]): void {
    if (errors.length > 0) this.set({ warnings: distinct([...this.state.warnings, ...errors]) });
  }

  showSaving(saving: Saving | undefined): void {
    this.set({ saving });
  }

  /** What a save has said of the earlier answers goes with them. */
  showAsked(asked: Asked): void {
    const outdated = ['promptsLeftEmpty', ...(this.state.asked?.request?.warnings ?? []).map(({ code }) => code)];
    this.set({ asked, warnings: this.state.warnings.filter(({ code }) => !outdated.includes(code)) });
  }

  dismiss(warning: UiMessage): void {
    this.set({ warnings: this.state.warnings.filter((shown) => shown !== warning) });
  }

  protected set(change: Partial<State<Shown>>): void {
    this.state = { ...this.state, ...change };
    this.onChange?.();
  }

  #show(view: View): void {
    // A save repeats the view's warnings, and these must go when the view's do.
    const isOwn = ({ code }: UiMessage): boolean => !this.state.view?.unread.some((shown) => shown.code === code);
    this.set({ view: { ...view, ...this.#unsent }, warnings: this.state.warnings.filter(isOwn) });
    if (view.revision !== this.#previewedRevision) this.#pacer.request(this.state.preview?.cost ?? Infinity);
    this.#readDueFrames(view);
  }

  #readDueFrames({ hasDueFrames }: View): void {
    if (hasDueFrames) void this.change((page) => page.call('readFrames', false));
  }

  async #loadPreview(page: PageLink, view = this.state.view as View): Promise<void> {
    this.#previewedRevision = view.revision;
    this.set({ preview: await this.fetchPreview(page) });
  }

  async loadLastClip(): Promise<void> {
    const { openTab, settings } = this.state;
    if (!openTab || !settings.history) return;
    const { lastClipped } = await import('../storage/last-clip.ts');
    this.set({ lastClip: await lastClipped(openTab.identified, openTab.tab.url ?? '') });
  }

  async #watch(page: PageLink, seen: Seen): Promise<void> {
    const isCurrent = (): boolean => this.state.openTab?.page === page;
    page.lost.then(() => isCurrent() && this.set({ isGone: true }));
    while (isCurrent() && !this.state.isGone) {
      await this.waitForNews(page, seen);
      const news = await page.call('catchUp', seen).catch(() => undefined);
      if (!news || !isCurrent()) continue;
      const { view, ...opened } = news;
      const isNewSnapshot = view.snapshotId !== seen.snapshotId;
      // The bar changes nothing that a template can ask the page.
      if (isNewSnapshot || !view.isAdjusting)
        this.set({ openTab: { ...(this.state.openTab as OpenTab), ...opened, pageAnswers: {} } });
      this.#show(view);
      if (isNewSnapshot) await this.loadLastClip();
      seen = view;
    }
  }
}

/** Loads the records that decide the main button, which must be known before it is drawn. */
export async function loadSaveOptions(): Promise<Pick<State, 'templates' | 'recentTargets' | 'recentTags'>> {
  const [templates, destinations, tags] = await Promise.all([
    templatesRecord.read(),
    destinationsRecord.read(),
    tagsRecord.read(),
  ]);
  return { templates: templates.value, recentTargets: destinations.value, recentTags: tags.value };
}

/** The matching template can decide the main button too. Its code is loaded only if there are templates. */
async function matchTemplateFor(
  { tab, page, identified, pageAnswers }: Omit<OpenTab, 'templateMatch'>,
  templates: Template[],
): Promise<TemplateMatch> {
  if (templates.length === 0) return { id: '', warnings: [] };
  const { matchTemplate } = await import('../save/match-template.ts');
  const asked = { tabId: tab.id as number, pageUrl: tab.url ?? '', identity: identified.identity };
  return matchTemplate(templates, { ...asked, pageAnswers, warnings: [] }, page);
}

export interface Notice {
  /** A notice whose text changes needs this, so that its button keeps the focus. */
  key?: string;
  text: string;
  /** The detail is shown in small print, on a line of its own. */
  detail?: string;
  isWarning?: boolean;
  /** A question shows its actions as answers, on a line of their own. */
  isQuestion?: boolean;
  /** Each key is the button's label and its name. */
  actions?: Partial<Record<MessageKey, (() => unknown) | false>>;
  /** The labels of the actions whose message has placeholders. */
  labels?: Partial<Record<string, string>>;
}

export type ConnectedTab = Awaited<ReturnType<typeof loadPageConfig>> & { tab: Tabs.Tab; page: PageLink };
