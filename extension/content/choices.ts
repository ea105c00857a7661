import type { CurrentPage } from '../../src/identity/identity.ts';
import type { Extent } from '../../src/select/select.ts';
import type { ClipMarks } from '../messaging/marker-api.ts';
import type { Choice, OpenOptions, Setup, SiteRule } from '../messaging/page-api.ts';
import { Clipping, type Corrections } from './clipping.ts';
import type { Part } from './drafts.ts';
import { type ArticleMemory, blockKeys, type Chosen } from './memory.ts';
import type { PageSource } from './page-source.ts';
import { AppliedRule } from './site-rule.ts';

/** Counts across snapshots and injections, so that a fresh snapshot never looks like one before. */
let revisions = Date.now();

/** What the user chooses for a page: all of it or the selected text, the tuning and the corrections. */
export class UserChoices {
  readonly page: Clipping;
  readonly rule: AppliedRule;
  readonly selected: PageSource['selected'];
  readonly memory: ArticleMemory;
  readonly marks: ClipMarks | undefined;
  readonly #marksRevision = globalThis.pithMarker?.revision();
  /** Tells this snapshot from every other. */
  readonly reading = ++revisions;
  /** The page, or the selected text. The highlight, preview and note all come from its selection. */
  current: Clipping;
  /** Changes whenever the note or its preview may have. */
  revision = this.reading;
  /** Called after each new revision. */
  onRevision: (() => void) | undefined;
  /** Whether the page or the selection was asked for by name, and so is not to be replaced by the marks. */
  readonly #isPartNamed: boolean;
  #blockKeys: string[] | undefined;

  constructor(
    { document, snapshot, selected }: PageSource,
    setup: Setup,
    memoryOf: (page: CurrentPage) => ArticleMemory,
    part?: OpenOptions['part'],
  ) {
    this.page = new Clipping(snapshot, setup.defaults, setup.fingerprints);
    this.marks = globalThis.pithMarker?.marksIn(snapshot);
    this.page.change({ marked: this.marks?.blocks });
    this.rule = new AppliedRule(this.page, document, setup.defaults);
    this.selected = selected;
    this.#isPartNamed = part !== undefined;
    this.memory = memoryOf(this.page.identified);
    this.#recall(setup.rule);
    const selectionOnly = part ? part === 'selection' : this.#earlierSelection?.isChosen;
    this.current = (selectionOnly && this.#clipSelected()) || this.page;
  }

  get selectionOnly(): boolean {
    return this.current !== this.page;
  }

  get marksOnly(): boolean {
    return Boolean(this.marks?.count && this.memory.chosen.marksOnly) && !this.selectionOnly && !this.#isPartNamed;
  }

  get hasOldMarks(): boolean {
    return this.#marksRevision !== globalThis.pithMarker?.revision();
  }

  /** What the note is made of. */
  get part(): Part {
    return { selected: this.selectionOnly ? this.selected?.text : undefined, marksOnly: this.marksOnly };
  }

  choose({ selectionOnly, marksOnly, comments, ...tuning }: Partial<Choice>): void {
    const before = this.current.selection;
    if (selectionOnly !== undefined) {
      this.current = (selectionOnly && this.#clipSelected()) || this.page;
      this.#noteSelection(this.#earlierSelection?.corrections ?? new Map());
    }
    if (!this.selectionOnly && (tuning.method !== undefined || tuning.threshold !== undefined)) {
      this.page.change(tuning);
      this.#note({ tuning: this.page.tuning });
    }
    if (comments !== undefined) {
      this.page.change({ comments });
      this.#note({ comments });
    }
    if (marksOnly !== undefined) this.#note({ marksOnly });
    if ((selectionOnly ?? marksOnly) !== undefined || !isSameExtent(before, this.current.selection)) this.#revise();
  }

  correct(blocks: readonly number[], keep: boolean): void {
    this.setCorrections(this.current.corrected(blocks, keep));
  }

  setCorrections(corrections: Corrections): void {
    if (this.selectionOnly) {
      this.current.change({ corrections });
      this.#noteSelection(corrections);
    } else this.#correctPage(corrections);
    this.#revise();
  }

  /** Lets the rule that was made from these choices stand in for them. */
  takeRule(rule: SiteRule): void {
    const { kept } = this.page.selection;
    this.#note({ tuning: undefined, comments: undefined, corrections: new Map() });
    this.#recall(rule);
    // Whatever the rule does not express stays a correction, so this clip does not change.
    const remaining = new Map<number, boolean>();
    this.page.selection.kept.forEach((flag, block) => {
      if (flag !== kept[block]) remaining.set(block, flag === 0);
    });
    this.#correctPage(remaining);
    this.#revise();
  }

  restore(chosen: Chosen, rule: SiteRule | undefined): void {
    this.memory.chosen = chosen;
    this.#recall(rule);
    if (this.selectionOnly) this.current.change({ corrections: this.#earlierSelection?.corrections ?? new Map() });
    this.#revise();
  }

  get #earlierSelection(): Chosen['selection'] {
    const { selection } = this.memory.chosen;
    return selection?.text === this.selected?.text ? selection : undefined;
  }

  #note(change: Partial<Chosen>): void {
    this.memory.chosen = { ...this.memory.chosen, ...change };
  }

  #noteSelection(corrections: Corrections): void {
    if (this.selected)
      this.#note({ selection: { text: this.selected.text, isChosen: this.selectionOnly, corrections } });
  }

  #correctPage(corrections: Corrections): void {
    const keys = this.#keys();
    this.page.change({ corrections });
    this.#note({ corrections: new Map([...corrections].map(([block, keep]) => [keys[block] as string, keep])) });
  }

  /** Puts the rule on the page, and over it what is in the memory. */
  #recall(rule: SiteRule | undefined): void {
    const { tuning, comments, corrections: byKey } = this.memory.chosen;
    const corrections = new Map<number, boolean>();
    for (const [block, key] of byKey.size > 0 ? this.#keys().entries() : []) {
      const keep = byKey.get(key);
      if (keep !== undefined) corrections.set(block, keep);
    }
    this.page.change({ corrections });
    this.rule.apply(rule, tuning);
    if (comments !== undefined) this.page.change({ comments });
  }

  #keys(): string[] {
    this.#blockKeys ??= blockKeys(this.page.snapshot.blocks);
    return this.#blockKeys;
  }

  #clipSelected(): Clipping | undefined {
    if (!this.selected) return undefined;
    // Everything is kept, so the cheaper method will do.
    const clipping = new Clipping(this.selected.read(), { method: 'density', threshold: 0 });
    clipping.change({ corrections: this.#earlierSelection?.corrections ?? new Map() });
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
