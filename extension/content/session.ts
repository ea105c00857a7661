import type { Body, MarkdownStyle } from '../../src/markdown/types.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { Choice, Clip, Cut, Draft, Setup, View } from '../messaging/page-api.ts';
import { Clipping } from './clipping.ts';
import { Freshness } from './freshness.ts';
import { Highlighter } from './highlighter.ts';
import { blockKeys, memoryOf, type PageMemory } from './memory.ts';
import { selectedRange } from './selected-range.ts';
import { timed } from './timed.ts';

/** Counts across sessions, so that a fresh reading never looks like the one before. */
let revisions = 0;

/** One reading of the page with the user's choices. The highlight, preview and note all come from `clipping.kept`. */
export class Session {
  readonly meta: Metadata;
  readonly setup: Setup;
  /** The whole page, or the user's selection. */
  clipping: Clipping;
  readonly #page: Clipping;
  readonly #memory: PageMemory = memoryOf(location.href);
  readonly #range = selectedRange();
  readonly #freshness: Freshness;
  readonly #highlighter: Highlighter | undefined;
  #revision = 0;
  #body: { key: string; body: Body } | undefined;
  #blockKeys: string[] | undefined;
  /** Whether the site's stored cut would have left this page empty. */
  #cutFailed = false;

  constructor(setup: Setup, highlight: boolean, selectionOnly: boolean) {
    const snapshot = timed('snapshot', () => takeSnapshot(document));
    this.setup = setup;
    this.#freshness = new Freshness(snapshot);
    if (!snapshot.blocks.some((block) => block.text || block.media.length > 0)) {
      throw new Error(t(document.readyState === 'complete' ? 'errorNoText' : 'errorNoTextYet'));
    }
    this.#highlighter = highlight ? new Highlighter() : undefined;
    this.#page = new Clipping(snapshot, setup.defaults, setup.prints);
    this.meta = timed('metadata', () => this.#page.clipper.meta);
    this.clipping = this.#page;
    this.#recallCorrections();
    this.#applyRule();
    this.choose({ selectionOnly });
  }

  get draft(): Draft {
    return this.#memory.drafts.get(this.meta.title) ?? {};
  }

  set draft(draft: Draft) {
    this.#memory.drafts.set(this.meta.title, draft);
  }

  view(): View {
    const { cut, kept, scoring, corrections } = this.clipping;
    const { rule, defaults, site, isPrivate } = this.setup;
    const selectionOnly = this.clipping !== this.#page;
    const ruleFailed = this.#page.rulesFailed || this.#cutFailed;
    const stored = rule && !ruleFailed ? rule : defaults;
    const isChanged = corrections.size > 0 || cut.method !== stored.method || cut.threshold !== stored.threshold;
    const isEmpty = !kept.includes(1);
    return {
      ...cut,
      selectionOnly,
      revision: this.#revision,
      histogram: scoring.histogram,
      isEmpty,
      doubtful: scoring.scores.doubtful && !selectionOnly && !isChanged && stored !== rule,
      hasSelection: this.#range !== undefined,
      rule: !rule || selectionOnly ? 'none' : ruleFailed ? 'failed' : 'applied',
      ruleError: this.#page.ruleError,
      corrections: corrections.size,
      repeats: this.clipping.droppedRepeats().length,
      canRemember: site !== '' && !isPrivate && isChanged && !selectionOnly && !isEmpty,
    };
  }

  choose({ selectionOnly, ...cut }: Partial<Choice>): void {
    if (selectionOnly !== undefined) this.clipping = (selectionOnly && this.#clipSelection()) || this.#page;
    if (this.clipping === this.#page && (cut.method !== undefined || cut.threshold !== undefined)) {
      this.#page.cut = { ...this.#page.cut, ...cut };
      this.#memory.cut = this.#page.cut;
    }
    this.#refresh(selectionOnly !== undefined);
  }

  correct(blocks: number[], keep: boolean): void {
    this.setCorrections(this.clipping.corrected(blocks, keep));
  }

  setCorrections(corrections: Map<number, boolean>): void {
    this.clipping.corrections = corrections;
    if (this.clipping === this.#page) {
      const keys = this.#keys();
      this.#memory.corrections = new Map([...corrections].map(([block, keep]) => [keys[block] as string, keep]));
    } else this.#memory.selection = { text: String(this.#range), corrections };
    this.#refresh(true);
  }

  async remember(): Promise<void> {
    const { clipper, cut, corrections, kept, selection } = this.#page;
    const rules = clipper.deriveRules(document, corrections, selection);
    this.setup.rule = await callBackground('rememberSite', this.setup.site, { ...cut, ...rules });
    this.#memory.cut = undefined;
    this.#page.corrections = new Map();
    this.#applyRule();
    // Whatever the selectors fail to express stays a correction, so this clip does not change.
    const remaining = new Map<number, boolean>();
    kept.forEach((flag, block) => {
      if (flag !== this.#page.kept[block]) remaining.set(block, flag === 1);
    });
    this.setCorrections(remaining);
  }

  body(style: MarkdownStyle): Body {
    const key = `${this.#revision} ${style.links}`;
    if (this.#body?.key !== key) {
      const { clipper, selection } = this.clipping;
      this.#body = { key, body: timed('markdown', () => clipper.render(selection, style)) };
    }
    return this.#body.body;
  }

  clip(): Clip {
    const { markdown, text, images } = this.body(this.setup.style);
    const { draft, meta, setup } = this;
    const { snapshot, clipper, cut } = this.#page;
    if (!markdown && draft.note === undefined) throw new Error(t('errorNothingKept'));
    const isPrinted = setup.prints && this.clipping === this.#page;
    const print = isPrinted ? clipper.fingerprint(cut.method) : undefined;
    return { meta, pageUrl: snapshot.url, content: markdown, text, images, draft, print };
  }

  isStale(): boolean {
    return this.#freshness.isStale(this.#page.kept);
  }

  close(): void {
    this.#highlighter?.clear();
    // The last string that a pattern matched stays in memory, and that may be the whole note.
    /^/.test('');
  }

  #applyRule(): void {
    const { rule, defaults } = this.setup;
    const page = this.#page;
    page.cut = this.#memory.cut ?? cutOf(rule ?? defaults);
    if (rule) page.applyRules(rule);
    else page.select();
    const followsRule = rule !== undefined && !this.#memory.cut;
    this.#cutFailed = followsRule && !page.kept.includes(1) && page.corrections.size === 0;
    if (followsRule && (this.#cutFailed || page.rulesFailed)) {
      page.cut = defaults;
      page.select();
    }
  }

  #recallCorrections(): void {
    if (this.#memory.corrections.size === 0) return;
    this.#keys().forEach((key, block) => {
      const keep = this.#memory.corrections.get(key);
      if (keep !== undefined) this.#page.corrections.set(block, keep);
    });
  }

  #keys(): string[] {
    this.#blockKeys ??= blockKeys(this.#page.snapshot.blocks);
    return this.#blockKeys;
  }

  #clipSelection(): Clipping | undefined {
    const range = this.#range;
    if (!range) return undefined;
    const snapshot = takeSnapshot(range.startContainer.ownerDocument ?? document, { range });
    // Everything is kept, so the cheaper method will do.
    const clipping = new Clipping(snapshot, { method: 'density', threshold: 0 });
    const earlier = this.#memory.selection;
    if (earlier?.text === String(range)) clipping.corrections = earlier.corrections;
    return clipping;
  }

  #refresh(force: boolean): void {
    const before = this.clipping.kept;
    this.clipping.select();
    const { snapshot, kept } = this.clipping;
    if (!force && kept.every((flag, block) => flag === before[block])) return;
    this.#revision = ++revisions;
    const range = this.clipping === this.#page ? undefined : this.#range;
    timed('highlight', () => this.#highlighter?.show(snapshot, kept, range));
  }
}

function cutOf({ method, threshold }: Cut): Cut {
  return { method, threshold };
}
