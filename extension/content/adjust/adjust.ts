import browser from 'webextension-polyfill';
import { describeError, t } from '../../i18n/translate.ts';
import { callBackground, type MainDestination } from '../../messaging/background-api.ts';
import { inOneLine } from '../../save/report.ts';
import type { Corrections } from '../clipping.ts';
import { hold } from '../highlighter.ts';
import { documentsOf } from '../in-view.ts';
import type { Session } from '../session.ts';
import { Bar } from './bar.ts';
import { blocksOfTarget, type Target, Targets } from './targets.ts';

const POINTER_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'auxclick', 'dblclick'] as const;
const EMBEDS = 'iframe, frame, embed, object';
const STALE_CHECK_INTERVAL = 1000;

let current: Adjuster | undefined;

/** Takes the session over, and closes it on leaving. */
export function startAdjusting(session: Session): void {
  stopAdjusting();
  current = new Adjuster(session);
}

export function stopAdjusting(): void {
  current?.close();
  current = undefined;
}

/** Turns the pointer and the keys into corrections while the bar is up. */
class Adjuster {
  readonly #session: Session;
  readonly #targets: Targets;
  readonly #bar: Bar;
  readonly #lifetime = new AbortController();
  readonly #undoStack: Corrections[] = [];
  /** Messages can no longer be looked up by the time that this one is needed. */
  readonly #updatedMessage = t('errorUpdated');
  /** From the target under the pointer to the widest that the keys have reached, which is the current one. */
  #chain: Target[] = [];

  constructor(session: Session) {
    this.#session = session;
    this.#targets = new Targets(session.choices.current.snapshot, session.choices.current.selection.discussion);
    this.#bar = new Bar({
      slide: (threshold) => {
        session.choices.choose({ threshold });
        this.#draw();
      },
      undo: () => this.#undo(),
      remember: () => this.#report(() => this.#remember()),
      copy: () => this.#report(() => this.#save('copy')),
      download: () => this.#report(() => this.#save('download')),
      done: stopAdjusting,
    });
    this.#listen();
    this.#draw();
  }

  close(): void {
    this.#lifetime.abort();
    this.#bar.host.remove();
    this.#session.close();
  }

  #listen(): void {
    const { signal } = this.#lifetime;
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
    addEventListener('pagehide', stopAdjusting, { signal });
    const watch = setInterval(() => {
      if (!this.#bar.host.isConnected) stopAdjusting();
      else if (!browser.runtime?.id) this.#bar.say(this.#updatedMessage);
      else if (this.#session.isStale()) this.#bar.say(t('barStale'));
    }, STALE_CHECK_INTERVAL);
    signal.addEventListener('abort', () => clearInterval(watch));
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

  #actionFor({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined {
    if (ctrlKey || metaKey || altKey) return key === 'z' && !altKey ? () => this.#undo() : undefined;
    if (key === 'Escape') return stopAdjusting;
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
    this.#undoStack.push(this.#session.choices.current.corrections);
    this.#session.choices.correct(blocksOfTarget(target), !this.#isKept(target));
    this.#bar.say(t('barHint'));
    this.#draw();
  }

  #undo(): void {
    const corrections = this.#undoStack.pop();
    if (corrections) this.#session.choices.setCorrections(corrections);
    this.#draw();
  }

  /** Whether most of its text is. */
  #isKept(target: Target): boolean {
    const { current } = this.#session.choices;
    const { kept } = current.selection;
    const weightOf = (block: number): number => (kept[block] ? 1 : -1) * (current.textOf(block).length + 1);
    return blocksOfTarget(target).reduce((sum, block) => sum + weightOf(block), 0) > 0;
  }

  async #remember(): Promise<string> {
    await this.#session.remember();
    this.#undoStack.length = 0;
    this.#draw();
    return t('remembered', this.#session.setup.site);
  }

  async #save(destination: MainDestination): Promise<string> {
    return inOneLine(await callBackground('save', destination, this.#session.capture()));
  }

  async #report(work: () => Promise<string>): Promise<void> {
    this.#bar.say(browser.runtime?.id ? await work().catch(describeError) : this.#updatedMessage);
  }

  #draw(): void {
    this.#bar.update(this.#session.view(), this.#undoStack.length > 0);
    this.#drawOutline();
  }

  #drawOutline(): void {
    const target = this.#chain.at(-1);
    this.#bar.outline(target && this.#targets.box(target), target !== undefined && this.#isKept(target));
  }
}
