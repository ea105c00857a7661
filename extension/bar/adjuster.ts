import type { Clipping } from '../content/clipping.ts';
import { documentsOf } from '../content/in-view.ts';
import type { ArticleMemory, SavedChoices } from '../content/memory.ts';
import type { Session } from '../content/session.ts';
import { CodedError } from '../i18n/errors.ts';
import { describeError, t } from '../i18n/translate.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import { holdStyle, isUndoKey } from '../in-page/controls.ts';
import { isAlive } from '../in-page/lifetime.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { BarTarget, RuleChange, View } from '../messaging/page-api.ts';
import { describeStatus } from '../save/report.ts';
import { Bar } from './bar.ts';
import { blocksOfTarget, type Target, Targets } from './targets.ts';

const POINTER_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'auxclick', 'dblclick'] as const;
const EMBEDS = 'iframe, frame, embed, object';
const CATCH_UP_MS = 500;

/** Turns the pointer and the keys into corrections while the bar is up. */
export class Adjuster {
  readonly #session: Session;
  readonly #bar: Bar;
  readonly #lifetime = new AbortController();
  /** This aborts when the bar closes. */
  readonly closed = this.#lifetime.signal;
  /** Each entry has the choices from before a step, and the rule change that the step stored. */
  readonly #undoStack: { saved: SavedChoices; remembered?: RuleChange }[] = [];
  /** The clipping whose snapshot the targets and listeners belong to. */
  #followed: { clipping: Clipping; memory: ArticleMemory; lifetime: AbortController } | undefined;
  #targets!: Targets;
  #drawn: View | undefined;
  /** This is translated early, because `i18n` stops working once the extension has been updated. */
  readonly #updatedMessage = t('errorUpdated');
  /** Runs from the target under the pointer to the widest one reached by arrow keys. The last is the current one. */
  #chain: Target[] = [];

  constructor(session: Session, offered: BarTarget[]) {
    this.#session = session;
    this.#bar = new Bar(offered, {
      slide: (threshold, starts) => {
        if (starts) this.#undoStack.push({ saved: session.choices.memory.saved });
        session.choices.choose({ threshold });
        this.#publish();
      },
      reread: () =>
        this.#report(async () => {
          session.read();
          return t('barHint');
        }),
      getRest: () => {
        session.getRest();
        this.#bar.releaseFocus();
        this.#publish();
      },
      stopGetting: () => {
        this.#bar.releaseFocus();
        void session.stopGetting();
      },
      undo: () => this.#report(() => this.#undo()),
      remember: () => this.#report(() => this.#remember()),
      save: (to) => this.#report(() => this.#save(to)),
      done: () => this.close(),
    });
    const { signal } = this.#lifetime;
    globalThis.pithIsAdjusting = true;
    addEventListener('pagehide', () => this.close(), { signal });
    const watch = setInterval(() => this.#catchUp(), CATCH_UP_MS);
    signal.addEventListener('abort', () => clearInterval(watch));
    this.#publish();
  }

  close(): void {
    if (this.closed.aborted) return;
    globalThis.pithIsAdjusting = false;
    this.#lifetime.abort();
    this.#followed?.lifetime.abort();
    this.#bar.host.remove();
    if (this.#session.staysOpen) this.#session.actions.add();
    else this.#session.close();
  }

  #catchUp(): void {
    if (isAlive()) {
      this.#bar.keepOnTop();
      this.#session.catchUp();
      void this.#session.readFrames();
      this.#session.settleShading();
      const isRevised = this.#drawn?.revision !== this.#session.choices.revision;
      if (this.#drawn && (isRevised || this.#session.isNewerThan(this.#drawn))) this.#publish();
    } else if (this.#bar.host.isConnected) this.#bar.say(this.#updatedMessage);
    // The updated extension's script has taken this bar away.
    else this.close();
  }

  /** Rebuilds the targets and listeners if the session has a new snapshot. */
  #follow(): void {
    const { current: clipping, memory } = this.#session.choices;
    if (clipping === this.#followed?.clipping) return;
    // The steps that were taken in one article cannot be undone in another.
    if (memory !== this.#followed?.memory) this.#undoStack.length = 0;
    this.#followed?.lifetime.abort();
    this.#followed = { clipping, memory, lifetime: new AbortController() };
    this.#targets = new Targets(clipping.snapshot, clipping.selection.discussion);
    this.#chain = this.#chain.flatMap((target) => this.#targets.relocate(target) ?? []);
    this.#listen(this.#followed.lifetime.signal);
  }

  #listen(signal: AbortSignal): void {
    const options = { capture: true, signal };
    const documents = documentsOf(this.#session.choices.current.snapshot.blocks);
    for (const owner of documents) {
      const view = owner.defaultView;
      for (const type of POINTER_EVENTS) view?.addEventListener(type, (event) => this.#onPress(event), options);
      view?.addEventListener('mousemove', (event) => this.#onHover(event), options);
      view?.addEventListener('keydown', (event) => this.#onKey(event), options);
      view?.addEventListener('scroll', () => this.#drawOutline(), options);
      // Clicks inside a cross-origin iframe cannot be intercepted, so the iframe is made to ignore the pointer.
      for (const embed of owner.querySelectorAll<HTMLIFrameElement>(EMBEDS)) {
        if (embed.contentDocument && documents.has(embed.contentDocument)) continue;
        const shield = holdStyle(embed, { pointerEvents: ['none', 'none'] });
        signal.addEventListener('abort', () => shield.cancel());
      }
    }
  }

  #onHover(event: MouseEvent): void {
    const target = event.target === this.#bar.host ? undefined : this.#targets.under(event);
    const [innermost] = this.#chain;
    if (target?.firstBlock === innermost?.firstBlock && target?.endBlock === innermost?.endBlock) return;
    this.#chain = target ? [target] : [];
    this.#drawOutline();
  }

  #onPress(event: MouseEvent): void {
    // Clicks made by the page's own scripts must not count as corrections.
    if (event.target === this.#bar.host || !event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type !== 'click') return;
    this.#onHover(event);
    this.#bar.releaseFocus();
    this.#toggle();
  }

  #onKey(event: KeyboardEvent): void {
    const action = event.isTrusted ? this.#actionFor(event) : undefined;
    if (!action) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    action();
  }

  #actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (isUndoKey(event)) return () => this.#report(() => this.#undo());
    if (ctrlKey || metaKey || altKey) return undefined;
    if (key === 'Escape') return () => this.close();
    if (this.#bar.isChoosingDestination()) return undefined;
    if (key === 'ArrowUp' && this.#chain.length > 0) return () => this.#widen();
    if (key === 'ArrowDown' && this.#chain.length > 0) return () => this.#narrow();
    if (this.#bar.hasFocusedControl()) return undefined;
    if (key === 'ArrowLeft' || key === 'ArrowRight') return () => this.#step(key === 'ArrowRight');
    return key === 'Enter' ? () => this.#toggle() : undefined;
  }

  #widen(): void {
    const wider = this.#targets.wider(this.#chain.at(-1) as Target);
    if (wider) this.#chain.push(wider);
    this.#drawOutline();
  }

  #narrow(): void {
    const { firstBlock, endBlock } = this.#chain.at(-1) as Target;
    if (this.#chain.length > 1) this.#chain.pop();
    else if (endBlock - firstBlock > 1) this.#chain = [this.#targets.ofBlock(firstBlock) as Target];
    this.#drawOutline();
  }

  #step(forward: boolean): void {
    const from = this.#chain.at(-1);
    const firstKept = Math.max(0, this.#session.choices.current.selection.kept.indexOf(1));
    const next = from ? (forward ? from.endBlock : from.firstBlock - 1) : firstKept;
    const target = this.#targets.after(from, next);
    if (!target) return;
    this.#chain = [target];
    const { top, bottom } = this.#targets.box(target);
    if (top < 0 || bottom > innerHeight * 0.8) target.element.source.scrollIntoView({ block: 'center' });
    this.#drawOutline();
    const text = this.#session.choices.current.textOf(target.post?.body[0] ?? target.firstBlock);
    this.#bar.say(t(this.#isKept(target) ? 'barOnKept' : 'barOnDropped', text.slice(0, 40)));
  }

  #toggle(): void {
    const target = this.#chain.at(-1);
    if (!target) return;
    this.#undoStack.push({ saved: this.#session.choices.memory.saved });
    this.#session.choices.correct(blocksOfTarget(target), !this.#isKept(target));
    this.#bar.say(t('barHint'));
    this.#publish();
  }

  async #undo(): Promise<string> {
    const step = this.#undoStack.at(-1);
    if (step) await this.#session.undo(step.saved, step.remembered);
    // If undoing the rule throws, the step stays on the stack for another try.
    if (this.#undoStack.at(-1) === step) this.#undoStack.pop();
    return step?.remembered ? t('rememberUndone', this.#session.site) : t('barHint');
  }

  /** A target counts as kept if most of its text is kept. */
  #isKept(target: Target): boolean {
    const { current } = this.#session.choices;
    const { kept } = current.selection;
    const weightOf = (block: number): number => (kept[block] ? 1 : -1) * (current.textOf(block).length + 1);
    return blocksOfTarget(target).reduce((sum, block) => sum + weightOf(block), 0) > 0;
  }

  async #remember(): Promise<string> {
    const { saved } = this.#session.choices.memory;
    this.#undoStack.push({ saved, remembered: await this.#session.remember() });
    return t('remembered', this.#session.site);
  }

  async #save({ name, takesImages }: BarTarget): Promise<string> {
    this.#bar.say(t('saving'));
    const capture = await this.#session.capture(takesImages);
    // The browser gives an error of its own when it stops the background, which then reports in a tab.
    const status = await callBackground('save', name, capture).catch((error: unknown) => ({
      error: error instanceof CodedError ? error.reason : uiMessage('errorInterrupted'),
    }));
    return describeStatus(status);
  }

  async #report(work: () => Promise<string>): Promise<void> {
    if (!isAlive()) return this.#bar.say(this.#updatedMessage);
    const message = await work().catch(describeError);
    if (this.closed.aborted) return;
    this.#publish();
    this.#bar.say(message);
  }

  /** Shows a change in the bar and in the side panel. */
  #publish(): void {
    this.#session.actions.add();
    this.draw();
  }

  draw(): void {
    this.#follow();
    const view = this.#session.view();
    if (view.isStale !== Boolean(this.#drawn?.isStale)) this.#bar.say(t(view.isStale ? 'pageChanged' : 'barHint'));
    this.#drawn = view;
    // Reading again may turn to another article, so beside the side panel that is left to the panel's own button.
    this.#bar.update(view, this.#undoStack.length > 0, !this.#session.staysOpen);
    this.#drawOutline();
  }

  #drawOutline(): void {
    const target = this.#chain.at(-1);
    this.#bar.outline(target && this.#targets.box(target), target !== undefined && this.#isKept(target));
  }
}
