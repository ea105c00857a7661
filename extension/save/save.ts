import { pause } from '../../src/shared/pause.ts';
import { setUpOf } from '../destinations/kinds.ts';
import { findTarget, type Target } from '../destinations/targets.ts';
import { writerOf } from '../destinations/writers.ts';
import { CodedError, SetUpError, uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { SaveRequest, SaveStatus, TabCapture } from '../messaging/save-result.ts';
import { adoptDestinations } from '../storage/destinations.ts';
import { settingsRecord } from '../storage/settings.ts';
import { showBadge, showStatus } from './badge.ts';
import { saveBatch } from './batch.ts';
import { captureTab } from './capture.ts';
import { rememberPath } from './chosen-path.ts';
import { settleInterrupted } from './commit.ts';
import { type Delivery, deliver } from './deliver.ts';
import { type Commit, Journal } from './journal.ts';
import { saveManual } from './manual.ts';
import { recordSave } from './record-save.ts';
import { tabOrThrow } from './tabs.ts';
import { Cancelled } from './user.ts';
import { type Watched, Watchers } from './watchers.ts';

/** A clip that has just been added to a note is not added again within this time. */
const REPEAT_MS = 2000;
/** A window that watched the save has this long to connect to a background that has started again. */
const RECONNECT_MS = 1000;

/** How each current or very recent save ended, by its target and its note. */
const latest = new Map<string, Promise<SaveStatus>>();

/** One save, from the request to the report. It runs in the background, and outlives the window that started it. */
export class Save implements Watched {
  readonly id: string;
  request: SaveRequest;
  readonly watchers = new Watchers(this);
  /** Settles when the save ends or moves to a tab. */
  readonly status: Promise<SaveStatus>;
  readonly #journal: Journal;
  #settleStatus!: (status: SaveStatus) => void;
  #hasBadge: boolean;
  /** Where an error is shown beyond the badge: in a task tab, or in one only if the popup has closed. */
  #errorGoesTo: 'tab' | 'window' | undefined;

  /** Without `hasBadge`, the badge shows only a save that is slow, or whose popup has closed. */
  constructor(id: string, request: SaveRequest, hasBadge = true) {
    this.id = id;
    this.request = request;
    this.#journal = new Journal(id);
    this.#hasBadge = hasBadge;
    this.status = new Promise((resolve) => {
      this.#settleStatus = resolve;
    });
  }

  onMoved(): void {
    this.#settleStatus({ moved: true });
    void this.#showOnBadge({ moved: true });
  }

  async run(): Promise<void> {
    const status = await this.#attempt().catch((error: unknown): SaveStatus => {
      if (error instanceof SetUpError) this.#errorGoesTo = 'tab';
      return error instanceof Cancelled ? { cancelled: true } : { error: uiMessageOf(error) };
    });
    await this.#report(status);
  }

  /** Takes up a save that was under way when the background was stopped. `commit` is the write that it had begun. */
  async recover(commit: Commit | undefined): Promise<void> {
    const [isWhole] = await Promise.all([commit && settleInterrupted(commit), this.watchers.arrival(RECONNECT_MS)]);
    if (commit && isWhole && !this.request.manual?.asSet) {
      await Promise.all(commit.pages.map(recordSave));
      const left = this.request.tabIds.filter((id) => !commit.pages.some(({ tabId }) => tabId === id));
      if (left.length === 0) return this.#report({ result: commit.result });
      this.request = { ...this.request, tabIds: left };
    }
    this.#errorGoesTo = 'window';
    await this.#report({ error: await this.#interruption(commit, isWhole) });
  }

  async #interruption(commit: Commit | undefined, isWhole: boolean | undefined): Promise<UiMessage> {
    if (commit && isWhole === undefined) return uiMessage('saveInterruptedUnchecked', commit.fileName);
    if (this.request.manual?.asSet) return uiMessage('manualInterrupted');
    const target = await this.#target().catch(() => undefined);
    // Without a trace, nothing tells whether the note was handed over.
    if (!commit && !(target && writerOf(target.destination).settle)) return uiMessage('errorInterrupted');
    if (this.request.batch) return uiMessage('batchInterrupted', this.request.tabIds.length);
    return commit ? uiMessage('saveUndone', commit.fileName) : uiMessage('saveNotBegun');
  }

  async #attempt(): Promise<SaveStatus> {
    const { tabIds, batch, error, capture: given, ...rest } = this.request;
    const [named] = await Promise.all([this.#target(), this.#journal.hold({ ...rest, tabIds, batch })]);
    // Reading a folder's handle keeps its permission alive after the popup has closed.
    if (named) void setUpOf(named.destination)?.secret?.read(named.destination.id);
    if (rest.manual && named) return saveManual(tabIds[0] as number, rest.manual, this.#deliveryTo(named));
    if (batch && named) return saveBatch(tabIds, batch.tags, this.#deliveryTo(named));

    this.#hasBadge ||= named?.action.takesImages ?? false;
    if (this.#hasBadge && !this.watchers.hasTab) await showBadge(tabIds[0] as number, 'busy');
    const capture = given ?? (await this.watchers.capture());
    const read = named && capture ? { target: named, capture } : await this.#readTab(named);
    this.request = { ...this.request, target: read.target.name, capture: read.capture, error: undefined };
    const target = named ?? ((await this.#target()) as Target);
    if (error) throw new SetUpError(error.code, ...error.args);
    const earlier = await this.#earlierSave(target, read.capture);
    if (earlier) return earlier;
    void this.#journal.hold(this.request);
    if (setUpOf(target.destination)) this.#errorGoesTo = 'window';
    const result = await deliver([read.capture], this.#deliveryTo(target));
    // The note has arrived, whatever becomes of a suggestion.
    if (!read.capture.isPrivate) await rememberPath(read.capture.draft, target.name).catch(() => {});
    return { result };
  }

  /** Resolves to undefined if the request leaves the choice to the page's template and the last save. */
  async #target(): Promise<Target | undefined> {
    if (this.request.target === undefined) return undefined;
    const { value, error } = await settingsRecord.read();
    const target = findTarget(this.request.target, value.destinations);
    // The defaults that stand in for unreadable settings would put the note in the wrong place.
    if (error && (!target || setUpOf(target.destination))) throw CodedError.of(error);
    if (!target) throw new CodedError('errorNoDestination');
    return target;
  }

  async #readTab(named: Target | undefined): ReturnType<typeof captureTab> {
    const { tabIds, part } = this.request;
    return captureTab(await tabOrThrow(tabIds[0] as number), { part }, named);
  }

  /** A key or a button that is pressed twice starts two saves. The second resolves to how the first one ended. */
  async #earlierSave(
    { name, action }: Target,
    { pageUrl, text, images, draft }: TabCapture,
  ): Promise<SaveStatus | undefined> {
    const key = JSON.stringify([name, pageUrl, text, images, draft]);
    const earlier = latest.get(key);
    if (earlier) return earlier.then((status) => ('cancelled' in status ? undefined : status));
    latest.set(key, this.status);
    void this.status.then(async (status) => {
      if (action.adds && 'result' in status) await pause(REPEAT_MS);
      latest.delete(key);
    });
    return undefined;
  }

  #deliveryTo(target: Target): Delivery {
    const { batch, manual } = this.request;
    return {
      target,
      user: this.watchers.user,
      journal: this.#journal,
      isBatch: batch !== undefined || manual?.asSet === true,
      isManual: manual !== undefined,
      isUnwatched: !this.watchers.hasHadWindow,
      onSaved: async (tabId) => {
        if (batch) {
          this.request = { ...this.request, tabIds: this.request.tabIds.filter((id) => id !== tabId) };
          await this.#journal.hold(this.request);
        }
        await this.#journal.clearLog();
      },
    };
  }

  async #report(status: SaveStatus): Promise<void> {
    const goesTo = 'error' in status ? this.#errorGoesTo : undefined;
    let isTold = false;
    // A tab is given the request once more, since that says what is left to save.
    if (goesTo !== 'tab' && !this.watchers.hasTab) isTold = await this.watchers.end(status);
    if (!isTold && (goesTo || this.watchers.hasTab)) {
      await this.watchers.moveToTab().catch(() => {});
      await this.watchers.end(status);
    }
    this.#settleStatus(status);
    this.#hasBadge ||= !isTold && this.watchers.hasHadWindow;
    await Promise.all([this.#journal.close(), this.#showOnBadge(this.watchers.hasTab ? { moved: true } : status)]);
    if ('result' in status) await adoptDestinations();
  }

  async #showOnBadge(status: SaveStatus): Promise<void> {
    const [tabId] = this.request.tabIds;
    if (this.#hasBadge && tabId !== undefined && !this.request.batch) await showStatus(tabId, status);
  }
}
