import type { Body, MarkdownStyle } from '../../src/markdown/types.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { CodedError } from '../i18n/errors.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { Capture, Choice, Draft, Setup, Tuning, View } from '../messaging/page-api.ts';
import { Clipping } from './clipping.ts';
import { Freshness } from './freshness.ts';
import { Highlighter } from './highlighter.ts';
import { blockKeys, memoryOf, type PageMemory } from './memory.ts';
import { selectedRange } from './selected-range.ts';
import { timed } from './timed.ts';

/** Counts across sessions, so that a fresh snapshot never looks like the one before. */
let revisions = 0;

/** One snapshot of the page with the user's choices. The highlight, preview and note all come from `clipping.kept`. */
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
  /** Whether the site's stored tuning would have left this page empty. */
  #tuningFailed = false;

  constructor(setup: Setup, highlight: boolean, selectionOnly: boolean) {
    const snapshot = timed('snapshot', () => takeSnapshot(document));
    this.setup = setup;
    this.#freshness = new Freshness(snapshot);
    if (!snapshot.blocks.some((block) => block.text || block.media.length > 0)) {
      throw new CodedError(document.readyState === 'complete' ? 'errorNoText' : 'errorNoTextYet');
    }
    this.#highlighter = highlight ? new Highlighter() : undefined;
    this.#page = new Clipping(snapshot, setup.defaults, setup.fingerprints);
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
    const { tuning, kept, scoring, corrections } = this.clipping;
    const { rule, defaults, site, isPrivate } = this.setup;
    const selectionOnly = this.clipping !== this.#page;
    const ruleFailed = this.#page.rulesFailed || this.#tuningFailed;
    const stored = rule && !ruleFailed ? rule : defaults;
    const isChanged = corrections.size > 0 || tuning.method !== stored.method || tuning.threshold !== stored.threshold;
    const isEmpty = !kept.includes(1);
    return {
      ...tuning,
      selectionOnly,
      revision: this.#revision,
      histogram: scoring.histogram,
      isEmpty,
      doubtful: scoring.scores.doubtful && !selectionOnly && !isChanged && stored !== rule,
      hasSelection: this.#range !== undefined,
      rule: !rule || selectionOnly ? 'none' : ruleFailed ? 'failed' : 'applied',
      ruleFault: this.#page.ruleFault,
      corrections: corrections.size,
      repeats: this.clipping.droppedRepeats().length,
      canRemember: site !== '' && !isPrivate && isChanged && !selectionOnly && !isEmpty,
    };
  }

  choose({ selectionOnly, ...tuning }: Partial<Choice>): void {
    if (selectionOnly !== undefined) this.clipping = (selectionOnly && this.#clipSelection()) || this.#page;
    if (this.clipping === this.#page && (tuning.method !== undefined || tuning.threshold !== undefined)) {
      this.#page.tuning = { ...this.#page.tuning, ...tuning };
      this.#memory.tuning = this.#page.tuning;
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
    const { clipper, tuning, corrections, kept, selection } = this.#page;
    const rules = clipper.deriveRules(document, corrections, selection);
    this.setup.rule = await callBackground('rememberSite', { ...tuning, ...rules });
    this.#memory.tuning = undefined;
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

  capture(): Capture {
    const { markdown, text, images } = this.body(this.setup.style);
    const { draft, meta, setup } = this;
    const { snapshot, clipper, tuning } = this.#page;
    if (!markdown && draft.note === undefined) throw new CodedError('errorNothingKept');
    const isFingerprinted = setup.fingerprints && this.clipping === this.#page;
    const fingerprint = isFingerprinted ? clipper.fingerprint(tuning.method) : undefined;
    return {
      meta,
      pageUrl: snapshot.url,
      content: markdown,
      text,
      images,
      draft,
      fingerprint,
      isPrivate: setup.isPrivate,
    };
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
    page.tuning = this.#memory.tuning ?? tuningOf(rule ?? defaults);
    if (rule) page.applyRules(rule);
    else page.select();
    const followsRule = rule !== undefined && !this.#memory.tuning;
    this.#tuningFailed = followsRule && !page.kept.includes(1) && page.corrections.size === 0;
    if (followsRule && (this.#tuningFailed || page.rulesFailed)) {
      page.tuning = defaults;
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

function tuningOf({ method, threshold }: Tuning): Tuning {
  return { method, threshold };
}
