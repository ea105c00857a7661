import type { Extent } from '../../src/select/select.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { Choice, Setup, SiteRule } from '../messaging/page-api.ts';
import { Clipping, type Corrections } from './clipping.ts';
import { blockKeys, type PageMemory } from './memory.ts';
import { AppliedRule } from './site-rule.ts';

/** What was read of a page. */
export interface PageSource {
  document: Document;
  snapshot: Snapshot;
  /** What the user has selected there. It is read only if it is asked for. */
  selected?: { text: string; read(): Snapshot };
}

/** Counts across snapshots, so that a fresh one never looks like the one before. */
let revisions = 0;

/** What the user chooses for a page: all of it or the selected text, the tuning and the corrections. */
export class UserChoices {
  readonly page: Clipping;
  readonly rule: AppliedRule;
  readonly selected: PageSource['selected'];
  /** The page, or the selected text. The highlight, preview and note all come from its selection. */
  current: Clipping;
  /** Changes whenever the note or its preview may have. */
  revision = ++revisions;
  /** Called after each new revision. */
  onRevision: (() => void) | undefined;
  readonly #memory: PageMemory;
  #blockKeys: string[] | undefined;

  constructor({ document, snapshot, selected }: PageSource, setup: Setup, memory: PageMemory) {
    this.page = new Clipping(snapshot, setup.defaults, setup.fingerprints);
    this.rule = new AppliedRule(this.page, document, setup.defaults);
    this.selected = selected;
    this.current = this.page;
    this.#memory = memory;
    this.page.change({ corrections: this.#recallCorrections() });
    this.rule.apply(setup.rule, memory.tuning);
    if (memory.comments !== undefined) this.page.change({ comments: memory.comments });
  }

  get selectionOnly(): boolean {
    return this.current !== this.page;
  }

  choose({ selectionOnly, comments, ...tuning }: Partial<Choice>): void {
    const before = this.current.selection;
    if (selectionOnly !== undefined) this.current = (selectionOnly && this.#clipSelected()) || this.page;
    if (!this.selectionOnly && (tuning.method !== undefined || tuning.threshold !== undefined)) {
      this.page.change(tuning);
      this.#memory.tuning = this.page.tuning;
    }
    if (comments !== undefined) {
      this.page.change({ comments });
      this.#memory.comments = comments;
    }
    if (selectionOnly !== undefined || !isSameExtent(before, this.current.selection)) this.#revise();
  }

  correct(blocks: readonly number[], keep: boolean): void {
    this.setCorrections(this.current.corrected(blocks, keep));
  }

  setCorrections(corrections: Corrections): void {
    if (this.selected && this.selectionOnly) {
      this.current.change({ corrections });
      this.#memory.selection = { text: this.selected.text, corrections };
    } else this.#correctPage(corrections);
    this.#revise();
  }

  /** Turns the tuning and the corrections into the site's rule. `store` gives the rule as it then stands. */
  async remember(store: (rule: SiteRule) => Promise<SiteRule>): Promise<void> {
    const { kept } = this.page.selection;
    const rule = await store(this.rule.derive());
    this.#memory.tuning = undefined;
    this.#memory.comments = undefined;
    this.page.change({ corrections: new Map() });
    this.rule.apply(rule);
    // Whatever the selectors fail to express stays a correction, so this clip does not change.
    const remaining = new Map<number, boolean>();
    this.page.selection.kept.forEach((flag, block) => {
      if (flag !== kept[block]) remaining.set(block, flag === 0);
    });
    this.#correctPage(remaining);
    this.#revise();
  }

  #correctPage(corrections: Corrections): void {
    const keys = this.#keys();
    this.page.change({ corrections });
    this.#memory.corrections = new Map([...corrections].map(([block, keep]) => [keys[block] as string, keep]));
  }

  #recallCorrections(): Corrections {
    const corrections = new Map<number, boolean>();
    if (this.#memory.corrections.size === 0) return corrections;
    this.#keys().forEach((key, block) => {
      const keep = this.#memory.corrections.get(key);
      if (keep !== undefined) corrections.set(block, keep);
    });
    return corrections;
  }

  #keys(): string[] {
    this.#blockKeys ??= blockKeys(this.page.snapshot.blocks);
    return this.#blockKeys;
  }

  #clipSelected(): Clipping | undefined {
    if (!this.selected) return undefined;
    // Everything is kept, so the cheaper method will do.
    const clipping = new Clipping(this.selected.read(), { method: 'density', threshold: 0 });
    const earlier = this.#memory.selection;
    if (earlier?.text === this.selected.text) clipping.change({ corrections: earlier.corrections });
    return clipping;
  }

  #revise(): void {
    this.revision = ++revisions;
    this.onRevision?.();
  }
}

function isSameExtent(one: Extent, other: Extent): boolean {
  return one.omitted === other.omitted && one.kept.every((flag, block) => flag === other.kept[block]);
}
