import { describeError, t } from '../../i18n/translate.ts';
import { hold } from '../../in-page/hold.ts';
import { isAlive } from '../../in-page/is-alive.ts';
import { isUndoKey } from '../../in-page/undo-key.ts';
import { callBackground } from '../../messaging/background-api.ts';
import { DESTINATIONS, type DestinationName } from '../../messaging/destinations.ts';
import type { RuleChange, View } from '../../messaging/page-api.ts';
import { inOneLine } from '../../save/report.ts';
import type { UserChoices } from '../choices.ts';
import { documentsOf } from '../in-view.ts';
import type { Chosen } from '../memory.ts';
import type { Session } from '../session.ts';
import { stayUntil } from '../stay.ts';
import { Bar } from './bar.ts';
import { blocksOfTarget, type Target, Targets } from './targets.ts';

const POINTER_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'auxclick', 'dblclick'] as const;
const EMBEDS = 'iframe, frame, embed, object';
const CATCH_UP_INTERVAL = 500;

let current: Adjuster | undefined;

/** Takes the session over, and closes it on leaving. */
export function startAdjusting(session: Session, destination: DestinationName): void {
  stopAdjusting();
  current = new Adjuster(session, destination);
}

export function stopAdjusting(): void {
  current?.close();
  current = undefined;
}

/** Turns the pointer and the keys into corrections while the bar is up. */
class Adjuster {
  readonly #session: Session;
  readonly #bar: Bar;
  readonly #lifetime = new AbortController();
  /** The choices before each step, and what the step stored. */
  readonly #undoStack: { chosen: Chosen; remembered?: RuleChange }[] = [];
  /** What the targets and the listeners were made for. */
  #followed: { choices: UserChoices; lifetime: AbortController } | undefined;
  #targets!: Targets;
  #drawn: View | undefined;
  /** Messages can no longer be looked up by the time that this one is needed. */
  readonly #updatedMessage = t('errorUpdated');
  /** From the target under the pointer to the widest that the keys have reached, which is the current one. */
  #chain: Target[] = [];

  constructor(session: Session, destination: DestinationName) {
    this.#session = session;
    this.#bar = new Bar(destination, {
      slide: (threshold, starts) => {
        if (starts) this.#undoStack.push({ chosen: session.choices.memory.chosen });
        session.choices.choose({ threshold });
        this.#draw();
      },
      reread: () => this.#report(async () => this.#reread()),
      undo: () => this.#report(() => this.#undo()),
      remember: () => this.#report(() => this.#remember()),
      save: (to) => this.#report(() => this.#save(to)),
      done: stopAdjusting,
    });
    const { signal } = this.#lifetime;
    stayUntil(signal);
    globalThis.pithIsAdjusting = true;
    addEventListener('pagehide', stopAdjusting, { signal });
    const watch = setInterval(() => this.#catchUp(), CATCH_UP_INTERVAL);
    signal.addEventListener('abort', () => clearInterval(watch));
    this.#draw();
  }

  close(): void {
    globalThis.pithIsAdjusting = false;
    this.#lifetime.abort();
    this.#followed?.lifetime.abort();
    this.#bar.host.remove();
    this.#session.close();
  }

  #catchUp(): void {
    if (isAlive()) {
      this.#bar.keepOnTop();
      this.#session.catchUp();
      if (this.#drawn && this.#session.hasOutrun(this.#drawn)) this.#draw();
    } else if (this.#bar.host.isConnected) this.#bar.say(this.#updatedMessage);
    // The updated extension's script has taken this bar away.
    else stopAdjusting();
  }

  /** Turns to the session's snapshot, if that is a new one. */
  #follow(): void {
    const { choices } = this.#session;
    if (choices === this.#followed?.choices) return;
    // The steps that were taken in one article cannot be undone in another.
    if (choices.memory !== this.#followed?.choices.memory) this.#undoStack.length = 0;
    this.#followed?.lifetime.abort();
    this.#followed = { choices, lifetime: new AbortController() };
    this.#targets = new Targets(choices.current.snapshot, choices.current.selection.discussion);
    this.#chain = this.#chain.flatMap((target) => this.#targets.again(target) ?? []);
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
      // A click in a frame from another site cannot be caught, so it must not land there.
      for (const embed of owner.querySelectorAll<HTMLIFrameElement>(EMBEDS)) {
        if (embed.contentDocument && documents.has(embed.contentDocument)) continue;
        const shield = hold(embed, { pointerEvents: ['none', 'none'] });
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
    // The page's own scripts may click things, and those clicks are no verdicts.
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
    if (key === 'Escape') return stopAdjusting;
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
    this.#undoStack.push({ chosen: this.#session.choices.memory.chosen });
    this.#session.choices.correct(blocksOfTarget(target), !this.#isKept(target));
    this.#bar.say(t('barHint'));
    this.#draw();
  }

  async #undo(): Promise<string> {
    const step = this.#undoStack.at(-1);
    if (step) await this.#session.undo(step.chosen, step.remembered);
    // A step whose rule could not be taken back stays, for another try.
    if (this.#undoStack.at(-1) === step) this.#undoStack.pop();
    return step?.remembered ? t('rememberUndone', this.#session.site) : t('barHint');
  }

  #reread(): string {
    this.#session.read();
    return t('barHint');
  }

  /** Whether most of its text is. */
  #isKept(target: Target): boolean {
    const { current } = this.#session.choices;
    const { kept } = current.selection;
    const weightOf = (block: number): number => (kept[block] ? 1 : -1) * (current.textOf(block).length + 1);
    return blocksOfTarget(target).reduce((sum, block) => sum + weightOf(block), 0) > 0;
  }

  async #remember(): Promise<string> {
    const { chosen } = this.#session.choices.memory;
    this.#undoStack.push({ chosen, remembered: await this.#session.remember() });
    return t('remembered', this.#session.site);
  }

  async #save(destination: DestinationName): Promise<string> {
    const capture = this.#session.capture(DESTINATIONS[destination].takesImages);
    this.#bar.say(t('saving'));
    return inOneLine(await callBackground('save', destination, capture));
  }

  async #report(work: () => Promise<string>): Promise<void> {
    if (!isAlive()) return this.#bar.say(this.#updatedMessage);
    const message = await work().catch(describeError);
    if (this.#lifetime.signal.aborted) return;
    this.#draw();
    this.#bar.say(message);
  }

  #draw(): void {
    this.#follow();
    const view = this.#session.view();
    if (view.isStale !== Boolean(this.#drawn?.isStale)) this.#bar.say(t(view.isStale ? 'pageChanged' : 'barHint'));
    this.#drawn = view;
    this.#bar.update(view, this.#undoStack.length > 0);
    this.#drawOutline();
  }

  #drawOutline(): void {
    const target = this.#chain.at(-1);
    this.#bar.outline(target && this.#targets.box(target), target !== undefined && this.#isKept(target));
  }
}
